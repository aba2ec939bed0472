/** The sum of squares of an array of any length, to about 2^-75, and its root. The engine feeds it tile by tile. */
// prettier-ignore
import {
  abs, add, all, atLeast, eq, leadingBits, mul, orderedSumError, splat, sqrt, sumError, twoTo, vdouble,
} from "../lanes";
import { GREATEST_ORDINARY, LEAST_ORDINARY, SHRINK_EXPONENT, inverseRoot, squareTail } from "./lengths";

// The state of a reduction. Each lane sums every other element.
let scale: f64 = 1.0;
let heads: vdouble = f64x2(0.0, 0.0);
let tails: vdouble = f64x2(0.0, 0.0);
let largest: vdouble = f64x2(0.0, 0.0);

export function startSquares(factor: f64): void {
  scale = factor;
  heads = tails = largest = splat(0.0);
}

/** The tail goes back into the head after each block of 8 elements, so its own errors stay small at any length. */
export function addSquares(count: usize, tile: usize): void {
  const factor = splat(scale);
  let head = heads;
  let tail = tails;
  let size = largest;
  for (let block = tile; block < tile + 8 * count; block += 64) {
    for (let at = block; at < block + 64; at += 16) {
      const x = mul(v128.load(at), factor);
      const short = leadingBits<f64>(x, 26);
      const square = mul(short, short);
      const sum = add(head, square);
      tail = add(tail, add(sumError<f64>(head, square, sum), squareTail(x, short)));
      head = sum;
      size = atLeast(size, abs(x));
    }
    const sum = add(head, tail);
    tail = orderedSumError<f64>(head, tail, sum);
    head = sum;
  }
  heads = head;
  tails = tail;
  largest = size;
}

function swapped(x: vdouble): vdouble {
  return v128.shuffle<f64>(x, x, 1, 0);
}

function largestElement(): f64 {
  return f64x2.extract_lane(atLeast(largest, swapped(largest)), 0);
}

/** The factor with which the array must be summed again, or 1. */
export function neededScale(): f64 {
  const size = largestElement();
  if (size > GREATEST_ORDINARY) return twoTo(SHRINK_EXPONENT);
  return size < LEAST_ORDINARY && size > 0.0 ? twoTo(-SHRINK_EXPONENT) : 1.0;
}

export function rootOfSquares(inverse: bool): f64 {
  if (largestElement() == Infinity) return inverse ? 0.0 : Infinity;
  const head = add(heads, swapped(heads));
  const tail = add(sumError<f64>(heads, swapped(heads), head), add(tails, swapped(tails)));
  if (!inverse) return f64x2.extract_lane(sqrt(add(head, tail)), 0) / scale;
  return all(eq(head, 0.0)) ? Infinity : f64x2.extract_lane(inverseRoot(head, tail), 0) * scale;
}
