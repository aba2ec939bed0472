/** x^y as e^(y·ln x), with the logarithm and the product in extended precision. */
// prettier-ignore
import {
  EXP_ORDINARY, EXP_SATURATED, expOfAnySteps, expOfSteps, expRemainderOfSum, expStep,
} from "../exp/core";
// prettier-ignore
import {
  abs, add, and, gt, isPositiveNormal, le, leadingBits, mul, mulAdd, sub, vdouble, vmask,
} from "../lanes";
import { logExtended, normalized } from "../log/core";
import { withPowRules } from "./rules";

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

/** y·ln x as a head and a tail. */
export function powerExponent(x: vdouble, y: vdouble): [vdouble, vdouble] {
  const yHead = leadingBits<f64>(y, 26);
  return exponentOf(...logExtended(x), y, yHead, sub(y, yHead));
}

/** e^(head + tail). `anySize` admits results that overflow or underflow. */
export function expOfSum(head: vdouble, tail: vdouble, anySize: bool): vdouble {
  const step = expStep(add(head, tail));
  const r = expRemainderOfSum(head, tail, step);
  return anySize ? expOfAnySteps(step, r) : expOfSteps(step, r);
}

/**
 * x^y for any operands.
 * @noinline
 */
export function anyPowerRare(x: vdouble, y: vdouble): vdouble {
  const [head, tail] = powerExponent(normalized(abs(x)), y);
  return withPowRules(x, y, expOfSum(head, tail, true), gt(abs(head), EXP_SATURATED));
}

export function isOrdinaryPower(x: vdouble, exponent: vdouble): vmask {
  return and(isPositiveNormal(x), le(abs(exponent), EXP_ORDINARY));
}

export function isOrdinaryPowerf(x: vdouble, exponent: vdouble): vmask {
  return and(isPositiveNormal(x), le(abs(exponent), WIDE_ORDINARY));
}
