/**
 * The values of a narrow format, for the few kernels whose results depend on which format it is. They compute in
 * f64, and the engine calls `useGrid` before each of their loops.
 */
// prettier-ignore
import {
  abs, and, choose, clamp, div, gt, mul, nearest, or, signBit, splat, twoTo, vdouble,
} from "../lanes";

/** The spacing of the values just above 1. */
export let epsilon: f64 = 0.0;
export let minNormal: f64 = 0.0;
export let largest: f64 = 0.0;

/** What a size beyond the largest becomes: infinity, or the largest if the format saturates. */
let overflow: f64 = 0.0;

export function useGrid(newEpsilon: f64, newMinNormal: f64, newLargest: f64, newOverflow: f64): void {
  epsilon = newEpsilon;
  minNormal = newMinNormal;
  largest = newLargest;
  overflow = newOverflow;
}

/** The leading power of two of x, with subnormals in the first binade. */
export function binadeOf(x: vdouble): vdouble {
  return clamp(and(x, splat(Infinity)), minNormal, twoTo(128));
}

export function spacingAt(x: vdouble): vdouble {
  return mul(binadeOf(x), epsilon);
}

/** The nearest value of the format, ties to even. */
export function roundToGrid(x: vdouble): vdouble {
  const size = mul(nearest(div(abs(x), spacingAt(x))), spacingAt(x));
  return or(choose(gt(size, largest), splat(overflow), size), signBit(x));
}
