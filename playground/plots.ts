/** Draws at the container's own width, so that labels keep their size, with margins that fit the labels. */
import * as Plot from "@observablehq/plot";
import type { Curve } from "./curve.ts";
import type { Rounding } from "./rounding.ts";
import type { View } from "./view.ts";

/** With every digit that tells a tick from the next. */
function tickFormat(tick: number): string {
  const value = Number(tick.toPrecision(15));
  const isPlain = value === 0 || (Math.abs(value) >= 1e-4 && Math.abs(value) < 1e6);
  return (isPlain ? String(value) : value.toExponential()).replace("e+", "e").replaceAll("-", "−");
}

/** Plot cannot divide a span near the least f64 into ticks, so that gets its two ends. */
const axisOver = (domain: [number, number]): Plot.ScaleOptions => ({
  domain,
  tickFormat,
  ticks: domain[1] - domain[0] < 1e-300 ? [...new Set(domain)] : undefined,
});

function draw(container: HTMLElement, { from, to }: View, options: Plot.PlotOptions): void {
  const drawWithRoomFor = (xLabel: number, yLabel: number, marks?: Plot.Markish[]): void =>
    container.replaceChildren(
      Plot.plot({
        ...options,
        marks,
        width: container.clientWidth,
        marginLeft: Math.max(yLabel + 12, xLabel / 2, 44),
        marginRight: xLabel / 2 + 8,
        marginTop: 28,
        marginBottom: 40,
        grid: true,
        style: { fontSize: "12px" },
        x: { ...axisOver([from, to]), label: "x", tickSpacing: Math.max(70, 2 * xLabel) },
        y: { ...options.y, inset: 4 },
      }),
    );
  function widestLabel(axis: "x" | "y"): number {
    const labels = container.querySelectorAll<SVGTextElement>(`[aria-label="${axis}-axis tick label"] text`);
    return Math.max(0, ...Array.from(labels, (label) => label.getBBox().width));
  }
  drawWithRoomFor(0, 0); // The axes alone, to be measured.
  drawWithRoomFor(widestLabel("x"), widestLabel("y"), options.marks);
}

export function plotCurve(container: HTMLElement, view: View, { points, gaps, extent }: Curve): void {
  if (!extent) return container.replaceChildren();
  // A browser cannot draw to a point that is very far outside the frame.
  const [low, high] = extent;
  const within = (y: number): number => Math.min(Math.max(y, low - (high - low)), high + (high - low));
  const line = points.map(([x, y]) => [x, Number.isFinite(y) ? within(y) : NaN]);
  draw(container, view, {
    height: 300,
    y: axisOver(extent),
    marks: [
      Plot.rect(gaps, { x1: "from", x2: "to", fill: "currentColor", fillOpacity: 0.1 }),
      Plot.line(line, { stroke: "#2f74d0", strokeWidth: 2, clip: true }),
    ],
  });
}

export function plotRounding(container: HTMLElement, view: View, { points, worst }: Rounding): void {
  if (points.length === 0) return container.replaceChildren();
  const reach = Math.max(worst, 1);
  draw(container, view, {
    height: 220,
    y: { ...axisOver([-reach, reach]), label: "ULP", nice: true },
    marks: [Plot.dot(points, { r: 1.2, fill: "#d9772b" })],
  });
}
