/** x^y as e^(y·ln x), with the logarithm and the product in extended precision. */
import { EXP_ORDINARY, expOfAnySteps, expOfSteps, expRemainderOfSum, expStep } from "../exp/core";
import { abs, add, and, isPositiveNormal, le, leadingBits, mul, mulAdd, sub, vdouble, vmask } from "../lanes";

/** Up to this abs(y·log2 x), f64 lanes hold the power, and leave overflow and underflow to the rounding to f32. */
export const WIDE_ORDINARY: f64 = 1000.0;

/** (logarithm + tail)·y as a head and a tail. The head, a product of 27 bits by at most 26, is exact. */
export function exponentOf(
  logarithm: vdouble,
  tail: vdouble,
  y: vdouble,
  yHead: vdouble,
  yTail: vdouble,
): [vdouble, vdouble] {
  const logHead = leadingBits<f64>(logarithm, 27);
  const logTail = add(sub(logarithm, logHead), tail);
  return [mul(yHead, logHead), mulAdd(y, logTail, mul(yTail, logHead))];
}

/** e^(head + tail). `anySize` admits results that overflow or underflow. */
export function expOfSum(head: vdouble, tail: vdouble, anySize: bool): vdouble {
  const step = expStep(add(head, tail));
  const r = expRemainderOfSum(head, tail, step);
  return anySize ? expOfAnySteps(step, r) : expOfSteps(step, r);
}

export function isOrdinaryPower(x: vdouble, exponent: vdouble): vmask {
  return and(isPositiveNormal(x), le(abs(exponent), EXP_ORDINARY));
}

export function isOrdinaryPowerf(x: vdouble, exponent: vdouble): vmask {
  return and(isPositiveNormal(x), le(abs(exponent), WIDE_ORDINARY));
}
