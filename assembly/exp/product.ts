/** An exponential times a slowly varying factor, which is how the error functions' tails and I0 and I1 are built. */
import { add, mul, mulAdd, vdouble, vrounded } from "../lanes";
import { expParts } from "./core";

/** The step of 2^exponent times as much. */
export function liftedStep(step: vrounded, exponent: i32): vrounded {
  return i64x2.add(step, i64x2.splat(128 * exponent));
}

/**
 * 2^(k/128)·e^r·(head + tail), in two roundings, for k/128 in the normal range. A caller whose exponential would leave
 * that range lifts the step, and keeps the factor smaller by as much. Then only the last product can leave it.
 */
export function expTimes(step: vrounded, r: vdouble, head: vdouble, tail: vdouble): vdouble {
  const [scale, excess] = expParts(step, r);
  return mul(scale, add(head, mulAdd(add(head, tail), excess, tail)));
}
