/** Finds the peaks and poles that lie between a curve's samples. */
import type { Evaluate, Floats } from "./view.ts";

const STEPS = 16;
const ZOOMS = 12;

/** A logarithm's pole makes half of its rise in the later zooms, and a peak none. */
const LATE_SHARE = 0.2;

/** A pole sets a new height at nearly every zoom, and rounding noise at few. */
const LEAST_RECORDS = 6;

export interface Extreme {
  x: number;
  isPole: boolean;
}

/** Closes in on the highest point of sign·f between `left` and `right`. At a pole, it never stops rising. */
function zoomIn(f: Evaluate, left: number, right: number, sign: number, foot: number): Extreme {
  const heights: number[] = [];
  let [top, shoulder] = [left, foot];
  for (let zoom = 0; zoom < ZOOMS; zoom++) {
    const x = Float64Array.from({ length: STEPS + 1 }, (_, k) => left + ((right - left) / STEPS) * k);
    const y = f(x).map((value) => (Number.isNaN(value) ? -Infinity : sign * value));
    const highest = y.indexOf(Math.max(...y));
    [left, top, right] = [x[highest - 1] ?? left, x[highest], x[highest + 1] ?? right];
    heights.push(y[highest]);
    shoulder = Math.max(y[highest - 1] ?? -Infinity, y[highest + 1] ?? -Infinity);
  }
  const [halfway, height] = [heights[ZOOMS / 2 - 1], Math.max(...heights)];
  const records = heights.filter((each, k) => each > Math.max(...heights.slice(0, k))).length;
  // Beside a pole the values are high too, which they are not beside a spike of noise.
  const isSteady = records >= LEAST_RECORDS && shoulder > halfway;
  const keepsRising = isSteady && height - halfway > LATE_SHARE * (height - foot);
  return { x: top, isPole: height === Infinity || keepsRising };
}

/** One for each sample that stands above or below both of its neighbours. */
export function findExtremes(f: Evaluate, x: Float64Array, y: Floats): Extreme[] {
  const extremes: Extreme[] = [];
  for (let i = 1; i < x.length - 1; i++) {
    if (!y.subarray(i - 1, i + 2).every(Number.isFinite)) continue;
    for (const sign of [1, -1]) {
      const [before, here, after] = [sign * y[i - 1], sign * y[i], sign * y[i + 1]];
      if (here > before && here >= after)
        extremes.push(zoomIn(f, x[i - 1], x[i + 1], sign, Math.min(before, after)));
    }
  }
  return extremes;
}
