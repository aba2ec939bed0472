/** What the plots cannot show, in words. */
import type { Curve, Gap } from "./curve.ts";
import type { Rounding } from "./rounding.ts";
import type { View } from "./view.ts";

const LISTED = 6;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

function listOf(items: string[]): string {
  const rest = items.length > LISTED ? [`${items.length - LISTED} more`] : [];
  return new Intl.ListFormat("en-GB").format([...items.slice(0, LISTED), ...rest]);
}

/** To about the spacing of the samples. */
function placeIn({ from, to }: View, x: number): string {
  const digits = Math.floor(Math.log10(Math.abs(x))) - Math.floor(Math.log10(to - from)) + 5;
  return digits < 1 ? "0" : String(Number(x.toPrecision(Math.min(digits, 17))));
}

export function describeCurve(view: View, { points, poles, gaps, extent }: Curve): string {
  const short = (x: number): string => placeIn(view, x);
  const placeOf = ({ from, to }: Gap): string =>
    from === to ? `at ${short(from)}` : `from ${short(from)} to ${short(to)}`;
  const notes = [...Map.groupBy(gaps, ({ value }) => value)].map(
    ([value, stretches]) => `It is ${value} ${listOf(stretches.map(placeOf))}.`,
  );
  if (!extent) return ["There is nothing to plot.", ...notes].join(" ");
  if (poles.length > 0)
    notes.push(`It has ${counted(poles.length, "pole")}, near ${listOf(poles.map(short))}.`);
  if (points.some(([, y]) => Number.isFinite(y) && (y < extent[0] || y > extent[1])))
    notes.push("Its most extreme values lie outside the frame.");
  return notes.join(" ");
}

export function describeRounding({ points, worst, beyond, lost }: Rounding): string {
  return [
    points.length > 0
      ? `The worst of ${counted(points.length, "point")} is ${worst.toPrecision(3)} ULP.`
      : "There is nothing to measure.",
    beyond > 0 && `Left out: ${counted(beyond, "point")} where x or the value is NaN or beyond f32's range.`,
    lost > 0 && `At ${counted(lost, "other point")}, f32 gives NaN or an infinity and f64 does not.`,
  ]
    .filter(Boolean)
    .join(" ");
}
