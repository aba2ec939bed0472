/** An exponential times a slowly varying factor, which is how the error functions' tails and I0 and I1 are built. */
import { add, mul, mulAdd, second, twoTo, vdouble, vlong } from "../lanes";
import { expParts } from "./core";

/** The step of 2^exponent times as much. */
export function liftedStep(step: vlong, exponent: i32): vlong {
  return i64x2.add(step, i64x2.splat(128 * exponent));
}

/**
 * 2^(k/128)·e^r·(head + tail), in two roundings. 2^lift moves from the factor to the exponential, to keep that in
 * the normal range, so only the last product can overflow or underflow.
 */
export function expTimes(step: vlong, r: vdouble, head: vdouble, tail: vdouble, lift: i32): vdouble {
  const scale = expParts(liftedStep(step, lift), r);
  const factor = add(head, mulAdd(add(head, tail), second(), tail));
  return mul(scale, mul(factor, twoTo(-lift)));
}
