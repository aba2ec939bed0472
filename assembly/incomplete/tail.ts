/**
 * How both tails of a distribution travel as one tuple, and what is made from it.
 *
 * A tail is [exponent, ratio]: whichever of the two can be computed without cancellation, as e^exponent·abs(ratio).
 * The ratio is positive for the lower tail and negative for the upper. That tail is at most 0.96, so the other is 1
 * less it, and its logarithm needs no exponential. e^exponent is the density in ln x, or in the log-odds of x.
 */
import { EXP_ORDINARY, expOfSteps, expRemainder, expStep } from "../exp/core";
import { exp } from "../exp/exp";
// prettier-ignore
import {
  abs, add, all, and, andNot, choose, div, ge, gt, lt, mul, mulAdd, neg, not, or, orderedSumError, signBit,
  splat, sub, twoTo, vdouble, vmask,
} from "../lanes";
import { quickLog, unlessSpoilt } from "./parts";

export enum Side {
  LOWER,
  UPPER,
}

/** The rounding error of the exponent goes into the ratio, unless the tail is too small for that to matter. */
export function tailOf(head: vdouble, tail: vdouble, ratio: vdouble): [vdouble, vdouble] {
  const exponent = add(head, unlessSpoilt(tail));
  const lost = orderedSumError<f64>(head, unlessSpoilt(tail), exponent);
  return [exponent, mulAdd(ratio, and(lost, gt(exponent, -twoTo(20))), ratio)];
}

/**
 * The tail, but for lanes where all the mass is `above` x or `below` it. Lanes that are not `valid` give NaN.
 */
export function withEnds(
  above: vmask,
  below: vmask,
  valid: vmask,
  exponent: vdouble,
  ratio: vdouble,
): [vdouble, vdouble] {
  const end = or(above, below);
  const endRatio = or(splat(1.0), signBit(andNot(below, above)));
  return [or(choose(end, splat(-Infinity), exponent), not(valid)), choose(end, endRatio, ratio)];
}

/** The tail of -X. */
export function mirrored(exponent: vdouble, ratio: vdouble): [vdouble, vdouble] {
  return [exponent, neg(ratio)];
}

/** Whether the tail that was computed is the one on this side. */
export function isOn(side: Side, ratio: vdouble): vmask {
  return side == Side.LOWER ? gt(ratio, 0.0) : lt(ratio, 0.0);
}

/** The value of the tail that was computed. In two halves, the exponential cannot underflow before the product. */
export function sizeOf(exponent: vdouble, ratio: vdouble): vdouble {
  const step = expStep(exponent);
  const y = mul(expOfSteps(step, expRemainder(exponent, step)), abs(ratio));
  const ordinary = ge(exponent, -EXP_ORDINARY);
  if (all(ordinary)) return y;
  const half = exp(mul(exponent, 0.5));
  return choose(ordinary, y, mul(mul(half, abs(ratio)), half));
}

export function probability(side: Side, exponent: vdouble, ratio: vdouble): vdouble {
  const size = sizeOf(exponent, ratio);
  return choose(isOn(side, ratio), size, sub(1.0, size));
}

/**
 * One logarithm serves both cases: that of the ratio, or that of 1 less the other tail.
 * @noinline
 */
export function logProbability(side: Side, exponent: vdouble, ratio: vdouble): vdouble {
  const size = sizeOf(exponent, ratio);
  const direct = isOn(side, ratio);
  const rest = sub(1.0, size);
  const [head, tail] = quickLog(choose(direct, abs(ratio), rest));
  const lost = andNot(div(sub(sub(1.0, rest), size), rest), direct);
  return add(add(and(direct, exponent), head), add(tail, lost));
}
