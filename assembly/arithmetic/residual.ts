/**
 * What lies behind every rounding but the nearest. A "residual" has the sign of the exact value less the rounded
 * one, and any size. It is zero or NaN where nothing was rounded, and points back toward zero after an overflow.
 */
// prettier-ignore
import {
  abs, add, gt, lt, or, orderedSumError, productError, signBit, signBitOf, splatOf, subBits, vdouble, xor,
} from "../lanes";

/**
 * The residual of sum = x + y. The term that starts from the larger operand is the exact error. Rounding is
 * monotonic, so the other never has the opposite sign, even if it overflows.
 */
export function sumResidual<T extends number>(x: v128, y: v128, sum: v128): v128 {
  return v128.add<T>(orderedSumError<T>(x, y, sum), orderedSumError<T>(y, x, sum));
}

/** x - quotient·y, exact under the terms of productError. The first difference is exact by cancellation. */
export function quotientRest<T extends number>(x: v128, y: v128, quotient: v128): v128 {
  const product = v128.mul<T>(quotient, y);
  return v128.sub<T>(v128.sub<T>(x, product), productError<T>(quotient, y, product));
}

/** What to add to the bits of x to reach its neighbour on the side of the residual: -1, 0 or 1. */
export function stepToward<T extends number>(x: v128, residual: v128): v128 {
  const outward = xor(residual, signBitOf<T>(x));
  const zero = splatOf<T>(0.0);
  return subBits<T>(v128.lt<T>(outward, zero), v128.gt<T>(outward, zero));
}

/** Of the two values around an inexact result, the odd one. Rounding it to 51 bits or fewer is one rounding. */
export function toOdd(rounded: vdouble, residual: vdouble): vdouble {
  const truncated = i64x2.add(rounded, lt(xor(residual, signBit(rounded)), 0.0));
  return or(truncated, i64x2.shr_u(gt(abs(residual), 0.0), 63));
}

export function oddSum(x: vdouble, y: vdouble): vdouble {
  const sum = add(x, y);
  return toOdd(sum, sumResidual<f64>(x, y, sum));
}
