/** Integer arithmetic. Results wrap, as on a GPU. */
import { and, choose, or, topWords, vint, vlong, vmask, vuint, vulong, xor } from "../lanes";
import { lowWords } from "./counts";

/** @interleave 2 */
export function abs(x: vint): vint {
  return i32x4.abs(x);
}

/** @interleave 4 */
export function llabs(x: vlong): vlong {
  return i64x2.abs(x);
}

/** @interleave 2 */
export function max(x: vint, y: vint): vint {
  return i32x4.max_s(x, y);
}

/** @interleave 2 */
export function min(x: vint, y: vint): vint {
  return i32x4.min_s(x, y);
}

/** @interleave 2 */
export function umax(x: vuint, y: vuint): vuint {
  return i32x4.max_u(x, y);
}

/** @interleave 2 */
export function umin(x: vuint, y: vuint): vuint {
  return i32x4.min_u(x, y);
}

/** @interleave 4 */
export function llmax(x: vlong, y: vlong): vlong {
  return choose(i64x2.gt_s(x, y), x, y);
}

/** @interleave 4 */
export function llmin(x: vlong, y: vlong): vlong {
  return choose(i64x2.gt_s(x, y), y, x);
}

/** Wasm compares 64-bit lanes only as signed. Flipping the top bits gives the unsigned order. */
function isAbove(x: vulong, y: vulong): vmask {
  return i64x2.gt_s(xor(x, i64x2.splat(i64.MIN_VALUE)), xor(y, i64x2.splat(i64.MIN_VALUE)));
}

/** @interleave 4 */
export function ullmax(x: vulong, y: vulong): vulong {
  return choose(isAbove(x, y), x, y);
}

/** @interleave 4 */
export function ullmin(x: vulong, y: vulong): vulong {
  return choose(isAbove(x, y), y, x);
}

/** @interleave 2 */
export function sad(x: vint, y: vint, z: vuint): vuint {
  return i32x4.add(i32x4.sub(max(x, y), min(x, y)), z);
}

/** @interleave 2 */
export function usad(x: vuint, y: vuint, z: vuint): vuint {
  return i32x4.add(i32x4.sub(umax(x, y), umin(x, y)), z);
}

// x + y is 2(x & y) + (x ^ y), and also 2(x | y) - (x ^ y). Halving those cannot overflow.

/** @interleave 2 */
export function hadd(x: vint, y: vint): vint {
  return i32x4.add(and(x, y), i32x4.shr_s(xor(x, y), 1));
}

/** @interleave 2 */
export function uhadd(x: vuint, y: vuint): vuint {
  return i32x4.add(and(x, y), i32x4.shr_u(xor(x, y), 1));
}

/** @interleave 2 */
export function rhadd(x: vint, y: vint): vint {
  return i32x4.sub(or(x, y), i32x4.shr_s(xor(x, y), 1));
}

/** @interleave 2 */
export function urhadd(x: vuint, y: vuint): vuint {
  return i32x4.sub(or(x, y), i32x4.shr_u(xor(x, y), 1));
}

/** @interleave 2 */
export function mul24(x: vint, y: vint): vint {
  return i32x4.mul(i32x4.shr_s(i32x4.shl(x, 8), 8), i32x4.shr_s(i32x4.shl(y, 8), 8));
}

/** @interleave 2 */
export function umul24(x: vuint, y: vuint): vuint {
  return i32x4.mul(and(x, i32x4.splat(0xffffff)), and(y, i32x4.splat(0xffffff)));
}

/** @interleave 2 */
export function mulhi(x: vint, y: vint): vint {
  return v128.shuffle<i32>(i64x2.extmul_low_i32x4_s(x, y), i64x2.extmul_high_i32x4_s(x, y), 1, 3, 5, 7);
}

/** @interleave 2 */
export function umulhi(x: vuint, y: vuint): vuint {
  return v128.shuffle<i32>(i64x2.extmul_low_i32x4_u(x, y), i64x2.extmul_high_i32x4_u(x, y), 1, 3, 5, 7);
}

/** Long multiplication in 32-bit words. No partial sum overflows. */
export function umul64hi(x: vulong, y: vulong): vulong {
  const xHigh = topWords<f64>(x);
  const yHigh = topWords<f64>(y);
  const lowest = i64x2.extmul_low_i32x4_u(lowWords(x), lowWords(y));
  const inner = i64x2.add(i64x2.extmul_low_i32x4_u(lowWords(x), yHigh), i64x2.shr_u(lowest, 32));
  const middle = i64x2.add(i64x2.extmul_low_i32x4_u(xHigh, lowWords(y)), and(inner, i64x2.splat(0xffffffff)));
  const carries = i64x2.add(i64x2.shr_u(inner, 32), i64x2.shr_u(middle, 32));
  return i64x2.add(i64x2.extmul_low_i32x4_u(xHigh, yHigh), carries);
}

/** Read as unsigned, a negative factor is 2^64 too large, which adds the other factor to the high half. */
export function mul64hi(x: vlong, y: vlong): vlong {
  const zero = i64x2.splat(0);
  return i64x2.sub(umul64hi(x, y), i64x2.add(and(i64x2.lt_s(x, zero), y), and(i64x2.lt_s(y, zero), x)));
}
