/** A formula's values over a range, with a gap at each pole, and the stretches where it has no finite value. */
import { REFERENCES } from "./catalogue.ts";
import { findExtremes } from "./extremes.ts";
import { compile, hasReduction, type Floats, type View } from "./view.ts";

const SAMPLES = 2001;

/** The values within this share of the range from a pole would flatten the rest, so they may leave the frame. */
const NEAR_POLE = 0.015;

/** A wider frame's own height would overflow. */
const LARGEST_SHOWN = Number.MAX_VALUE / 2;

/** Neighbouring samples that are all NaN, or all the same infinity. */
export interface Gap {
  from: number;
  to: number;
  value: number;
}

export interface Curve {
  /** Where y is not finite, the line breaks. */
  points: [x: number, y: number][];
  poles: number[];
  gaps: Gap[];
  /** The values to frame, unless none is finite. */
  extent?: [low: number, high: number];
}

export const samplesOf = ({ from, to }: View): Float64Array =>
  Float64Array.from({ length: SAMPLES }, (_, i) => Math.min(from + (to - from) * (i / (SAMPLES - 1)), to));

function gapsOf(x: Float64Array, y: Floats): Gap[] {
  const gaps: Gap[] = [];
  y.forEach((value, i) => {
    if (Number.isFinite(value)) return;
    if (Object.is(value, y[i - 1])) gaps.at(-1)!.to = x[i];
    else gaps.push({ from: x[i], to: x[i], value });
  });
  return gaps;
}

const rangeOf = (points: Curve["points"]): number[] =>
  [Math.min, Math.max].map((extreme) => extreme(...points.map(([, y]) => y)));

/** Holds all the values that are clear of the breaks and every peak, and as much of the rest as costs little room. */
function extentOf(
  view: View,
  points: Curve["points"],
  breaks: number[],
  peaks: Set<number>,
): Curve["extent"] {
  const finite = points.filter(([, y]) => Number.isFinite(y));
  if (finite.length === 0) return undefined;
  const reach = (view.to - view.from) * Math.min(NEAR_POLE, 1 / (8 * breaks.length));
  const clear = finite.filter(([x]) => peaks.has(x) || breaks.every((at) => Math.abs(x - at) > reach));
  const [least, most] = rangeOf(finite);
  const [low, high] = clear.length > 0 ? rangeOf(clear) : [least, most];
  const margin = (high - low) / 4;
  return [Math.max(least, low - margin, -LARGEST_SHOWN), Math.min(most, high + margin, LARGEST_SHOWN)];
}

export function traceCurve(view: View): Curve {
  const [f, reference] = [compile(view), compile(view, REFERENCES)];
  const samples = samplesOf(view);
  // A reduction would give other values on the few points of a search.
  const extremes = hasReduction(view.formula) ? [] : findExtremes(reference, samples, reference(samples));
  const peaks = new Set(extremes.filter(({ isPole }) => !isPole).map(({ x }) => x));
  // A pole that changes sign is found from both sides.
  const poles = extremes
    .filter(({ isPole }) => isPole)
    .map(({ x }) => x)
    .filter((x, k, all) => k === 0 || x - all[k - 1] > (samples[1] - samples[0]) / 2);

  const x = Float64Array.from([...samples, ...peaks, ...poles]).sort();
  const points = Array.from(f(x), (y, i): [number, number] => [x[i], poles.includes(x[i]) ? NaN : y]);
  const gaps = gapsOf(samples, f(samples));
  const breaks = new Set([...poles, ...gaps.flatMap(({ from, to }) => [from, to])]);
  return { points, poles, gaps, extent: extentOf(view, points, [...breaks], peaks) };
}
