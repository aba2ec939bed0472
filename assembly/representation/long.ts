/** Conversions between f64 and 64-bit integers, which wasm has only for one value at a time. */
// prettier-ignore
import {
  ROUNDER, abs, add, all, and, atLeast, lt, or, splat, sub, twoTo, vdouble, vlong, xor,
} from "../lanes";

/** A whole number as an integer, clamped. NaN gives -2^63. */
export function toLong(whole: vdouble): vlong {
  if (all(lt(abs(whole), twoTo(51)))) return i64x2.sub(add(whole, ROUNDER), splat(ROUNDER));
  const bounded = atLeast(-twoTo(63), whole);
  return i64x2(<i64>f64x2.extract_lane(bounded, 0), <i64>f64x2.extract_lane(bounded, 1));
}

/** An integer as the exact sum of its high and low words. Each is read as the last bits of a large float. */
export function wordsOf(n: v128, isSigned: bool): [vdouble, vdouble] {
  // Flipping the top bit of a signed word adds 2^31 to it.
  const highBase = splat(isSigned ? twoTo(84) + twoTo(63) : twoTo(84));
  const lowBase = splat(twoTo(52));
  return [
    sub(xor(i64x2.shr_u(n, 32), highBase), highBase),
    sub(or(and(n, i64x2.splat(0xffffffff)), lowBase), lowBase),
  ];
}
