/** The pictures of the README, the speed page and the accuracy page. */
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { ratioOf } from "../../bench/report.ts";
import { selectFacts } from "../facts/index.ts";
import { functionOf } from "../facts/library.ts";
import { measure } from "../facts/measure.ts";
import { range } from "../fit/emit.ts";
import { FLOATS } from "../reference/floats.ts";
import { Random } from "../reference/random.ts";
import { timings } from "./data.ts";

const COLORS = { domain: ["f32", "f64"], range: ["#d9772b", "#2f74d0"] };

function svg(options: Plot.PlotOptions): string {
  const { document } = parseHTML("<html></html>");
  const plot = Plot.plot({
    document,
    color: COLORS,
    style: { background: "white", color: "black", fontSize: "12px" },
    ...options,
  });
  plot.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  return `${plot.outerHTML.replace(/(\.\d\d)\d+/g, "$1")}\n`;
}

/** The two widths' names, each in its colour. */
const legend = (place?: Plot.TextOptions): Plot.Markish[] =>
  COLORS.domain.map((width, k) =>
    Plot.text([width], {
      frameAnchor: "top-right",
      fill: () => width,
      fontWeight: "bold",
      dx: 32 * k - 32,
      dy: -22,
      ...place,
    }),
  );

/** Doublings, from a tie or the worst loss up to the greatest gain. */
function ratioAxis(label: string, rows: { ratio: number }[]): Plot.ScaleOptions {
  const doublings = rows.map(({ ratio }) => Math.log2(ratio));
  const [least, most] = [Math.floor(Math.min(0, ...doublings)), Math.ceil(Math.max(...doublings))];
  const ticks = range(most - least + 1).map((k) => 2 ** (least + k));
  const domain = [ticks[0], ticks.at(-1)];
  return {
    type: "log",
    base: 2,
    label,
    domain,
    ticks,
    tickFormat: (t) => `${t}×`,
    grid: true,
    insetBottom: 8,
  };
}

export function speedChart(): string {
  const rows = timings[0].rows
    .filter(({ table }) => /^(elementary|(other )?special) /.test(table))
    .map((row) => ({ name: row.name, width: row.table.slice(-3), ratio: ratioOf(row) }));
  return svg({
    width: 900,
    height: 340,
    marginTop: 30,
    marginBottom: 80,
    x: { label: null, tickRotate: -60, grid: true },
    y: ratioAxis("Speed, in times the fastest peer's", rows),
    marks: [
      Plot.ruleY([1]),
      Plot.dot(rows, { x: "name", y: "ratio", fill: "width", r: 4, sort: { x: "-y", reduce: "mean" } }),
      ...legend(),
    ],
  });
}

/** A panel for each job of the suite "rows", whose cases are named like "layer norm, 400 × 1000". */
export function rowsChart(): string {
  const rows = timings[0].rows
    .filter(({ table }) => /^rows f(32|64)/.test(table))
    .map((row) => {
      const [, job, columns] = /(.+), \d+ × (\d+)/.exec(row.name)!;
      return { job, columns: Number(columns), width: row.table.slice(-3), ratio: ratioOf(row) };
    });
  const place = { fx: "job", x: "columns", y: "ratio" };
  return svg({
    width: 900,
    height: 290,
    marginTop: 50,
    marginBottom: 40,
    fx: { label: null, padding: 0.15 },
    x: {
      type: "log",
      label: "Columns",
      labelAnchor: "center",
      ticks: [10, 1000, 100_000],
      tickFormat: "~s",
      grid: true,
    },
    y: ratioAxis("Speed, in times a hand-written loop's", rows),
    marks: [
      Plot.ruleY([1]),
      Plot.line(rows, { ...place, stroke: "width", marker: true }),
      ...legend({
        fx: () =>
          rows
            .map(({ job }) => job)
            .toSorted()
            .at(-1),
        dy: -42,
      }),
    ],
  });
}

export const ERROR_PLOTS: [name: string, from: number, to: number][] = [
  ["exp", -20, 20],
  ["log", 0.5, 2],
  ["sin", -10, 10],
  ["erfinv", -1, 1],
  ["lgamma", -6, 6],
  ["j0", 0, 40],
];

const BINS = 100;
const PER_BIN = 100;

/** The worst error in each of many narrow bins, against MPFR. */
export async function errorPlot([name, from, to]: (typeof ERROR_PLOTS)[0]): Promise<string> {
  const [fact] = selectFacts([name]);
  const fn = await functionOf(fact);
  const random = new Random(1);
  const edge = (bin: number): number => from + ((to - from) * bin) / BINS;
  const points = (["f32", "f64"] as const).flatMap((width) =>
    range(BINS).map((bin) => {
      const inputs = range(PER_BIN).map(() => [
        FLOATS[width].round(random.uniform(edge(bin), edge(bin + 1))),
      ]);
      return {
        width,
        x: edge(bin + 0.5),
        error: Math.max(...measure(fn, fact, width, inputs).map(({ error }) => error)),
      };
    }),
  );
  return svg({
    width: 420,
    height: 220,
    marginTop: 30,
    marginBottom: 36,
    x: { label: "x" },
    y: {
      label: `Error of ${name}, in ULP`,
      domain: [0, Math.ceil(Math.max(...points.map(({ error }) => error)))],
      grid: true,
    },
    marks: [Plot.line(points, { x: "x", y: "error", stroke: "width" }), ...legend()],
  });
}
