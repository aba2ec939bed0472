/** Quotients and products whose singularity at 0 is removable. */
import { EXP_ORDINARY, EXP_SATURATED, expOfSteps, expRemainder, expStep, expm1Parts } from "../exp/core";
import { liftedStep } from "../exp/product";
import { sincCell } from "../fitted/logistic";
// prettier-ignore
import {
  abs, add, all, and, andNot, any, atMost, choose, div, eq, floor, gt, isPositiveNormal, leadingBits, lt, mul,
  mulAdd, nearest, or, orderedSumError, signBit, splat, sub, twoTo, vdouble,
} from "../lanes";
import { logParts, normalized, withLogRules } from "../log/core";
import { sixteenthCell } from "./cells";

/**
 * (e^x - 1)/x, in two roundings.
 * Worst error: 1.539 ULP at -0.00024511832079177276 (sampled).
 * @interleave 2
 */
export function exprel(x: vdouble): vdouble {
  const y = choose(eq(x, 0.0), splat(1.0), div(add(...expm1Parts(x, true)), x));
  const rare = gt(abs(x), EXP_ORDINARY);
  return any(rare) ? choose(rare, exprelRare(x), y) : y;
}

/**
 * The exponential overflows before the result does, so it is taken 2^64 times too small.
 * @noinline
 */
function exprelRare(x: vdouble): vdouble {
  const size = atMost(x, EXP_SATURATED);
  const step = expStep(size);
  const lowered = expOfSteps(liftedStep(step, -64), expRemainder(size, step));
  return choose(lt(x, 0.0), div(-1.0, x), mul(div(lowered, size), twoTo(64)));
}

/**
 * With r the distance from x to the nearest integer, which is exact, it is ±r·sinc(r)/x. The leading product is
 * exact, so there are two roundings.
 * Worst error: 1.465 ULP at 2.4474082042732687e-7 (sampled).
 * @interleave 2
 */
export function sinc(x: vdouble): vdouble {
  const size = abs(x);
  const r = abs(sub(size, nearest(size)));
  const [head, tail] = sincCell(sixteenthCell(r), r);
  const short = leadingBits<f64>(head, 26);
  const rHead = leadingBits<f64>(r, 27);
  const small = mulAdd(r, add(sub(head, short), tail), mul(sub(r, rHead), short));
  const y = div(mulAdd(rHead, short, small), size);
  const half = mul(size, 0.5);
  const isNegative = and(gt(sub(half, floor(half)), 0.5), gt(r, 0.0));
  return choose(lt(size, twoTo(-30)), splat(1.0), or(y, signBit(isNegative)));
}

/**
 * x·(head + tail), where that sum is the logarithm of u, or 0 if x is 0 and u is not NaN. The logarithm's rounding
 * error is kept, so there are two roundings, both of the result's size.
 */
function timesLog(x: vdouble, u: vdouble, head: vdouble, tail: vdouble): vdouble {
  const logarithm = add(head, tail);
  const product = mul(x, logarithm);
  const y = mulAdd(x, orderedSumError<f64>(head, tail, logarithm), product);
  const ordinary = and(isPositiveNormal(u), isPositiveNormal(abs(product)));
  if (all(ordinary)) return y;
  return andNot(choose(ordinary, y, mul(x, withLogRules<f64>(u, logarithm))), and(eq(x, 0.0), eq(u, u)));
}

/**
 * x times ln y in two parts.
 * Worst error: 1 ULP at -5.327557217386499e-277, 2.1171627682267938e+61 (sampled).
 * @interleave 4
 */
export function xlogy(x: vdouble, y: vdouble): vdouble {
  return timesLog(x, y, ...logParts(all(isPositiveNormal(y)) ? y : normalized(y)));
}

/**
 * With u = 1 + y rounded, and e the error of that, ln(1 + y) = ln u + e/u. The logarithm of -0 keeps its sign.
 * Worst error: 1.155 ULP at 0.12508041357381922, 1.796789444768074e-16 (sampled).
 * @interleave 4
 */
export function xlog1py(x: vdouble, y: vdouble): vdouble {
  const u = add(y, 1.0);
  const [head, tail] = logParts(u);
  const zero = and(eq(y, 0.0), y);
  return timesLog(x, u, or(head, zero), or(add(tail, div(sub(y, sub(u, 1.0)), u)), zero));
}
