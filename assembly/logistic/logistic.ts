/** The logistic function, its inverse and its logarithm in f64. All but the inverse start from e^-abs(x). */
import { EXP_SATURATED, expOfSteps, expParts, expRemainderOfSum, expStep } from "../exp/core";
import { liftedStep } from "../exp/product";
// prettier-ignore
import {
  abs, add, all, and, andNot, any, atLeast, atMost, choose, div, eq, isPositiveNormal, lt, mul, mulAdd, neg,
  or, orderedSumError, quotientOfSums, signBit, splat, sub, sumError, twoTo, vdouble,
} from "../lanes";
import { logParts, normalized, withLogRules } from "../log/core";
import { correctedLog } from "../log/quick";

/** Below this, e^t is also e^t/(1 + e^t) and ln(1 + e^t). Above it, no term is subnormal, which would be slow. */
const VANISHING: f64 = -256.0;

/** e^(t + tTail), rounded, and what that rounding lost, for t <= 0. A t below VANISHING counts as that. */
function exponentialParts(t: vdouble, tTail: vdouble): [vdouble, vdouble] {
  const bounded = atLeast(t, VANISHING);
  const step = expStep(bounded);
  const [scale, excess] = expParts(step, expRemainderOfSum(bounded, tTail, step));
  const rest = mul(scale, excess);
  const sum = add(scale, rest);
  return [sum, orderedSumError<f64>(scale, rest, sum)];
}

/**
 * base + e^(t + tTail), for t below VANISHING. The sum is taken 2^128 times too large, so that it underflows last.
 * @noinline
 */
function plusVanishingRare(base: vdouble, t: vdouble, tTail: vdouble): vdouble {
  const vanished = lt(t, -EXP_SATURATED);
  const bounded = andNot(t, vanished);
  const step = expStep(bounded);
  const lifted = expOfSteps(liftedStep(step, 128), expRemainderOfSum(bounded, tTail, step));
  const y = mul(mulAdd(base, twoTo(128), andNot(lifted, vanished)), twoTo(-128));
  return choose(lt(abs(base), 1.0), y, base);
}

/**
 * With e = e^-abs(x), it is 1/(1 + e) or e/(1 + e). Neither e nor the sum is rounded.
 * Worst error: 0.751 ULP at -708.4329027111497 (sampled).
 * @interleave 4
 */
export function expit(x: vdouble): vdouble {
  const [e, eTail] = exponentialParts(neg(abs(x)), splat(0.0));
  const negative = lt(x, 0.0);
  const bottom = add(e, 1.0);
  const bottomTail = add(orderedSumError<f64>(splat(1.0), e, bottom), eTail);
  const y = quotientOfSums(choose(negative, e, splat(1.0)), and(negative, eTail), bottom, bottomTail);
  const vanishing = lt(x, VANISHING);
  return any(vanishing) ? choose(vanishing, plusVanishingRare(splat(0.0), x, splat(0.0)), y) : y;
}

/** base + ln(1 + e^(t + tTail)) for t <= 0. The logarithm stays in two parts, since `base` may cancel its head. */
function plusSoftplus(base: vdouble, t: vdouble, tTail: vdouble): vdouble {
  const [e, eTail] = exponentialParts(t, tTail);
  const u = add(e, 1.0);
  const [logHead, logTail] = logParts(u);
  const lost = div(add(orderedSumError<f64>(splat(1.0), e, u), eTail), u);
  const small = lt(e, twoTo(-30));
  const head = choose(small, e, logHead);
  const tail = choose(small, mulAdd(mul(e, -0.5), e, eTail), add(logTail, lost));
  const sum = add(base, head);
  const y = add(sum, add(sumError<f64>(base, head, sum), tail));
  const vanishing = lt(t, VANISHING);
  return any(vanishing) ? choose(vanishing, plusVanishingRare(base, t, tTail), y) : y;
}

/**
 * max(x, 0) + ln(1 + e^-abs(x))
 * Worst error: 0.75 ULP at -708.3999867543135 (sampled).
 * @interleave 4
 */
export function softplus(x: vdouble): vdouble {
  return plusSoftplus(atLeast(x, 0.0), neg(abs(x)), splat(0.0));
}

/**
 * -softplus(-x)
 * Worst error: 0.751 ULP at 708.4064090976456 (sampled).
 * @interleave 4
 */
export function log_expit(x: vdouble): vdouble {
  return neg(softplus(neg(x)));
}

/**
 * The larger, plus softplus of the gap, which is taken exactly. Equal infinities have no gap, and give themselves.
 * Worst error: 1.506 ULP at -4.3014781975538836e-281, -644.4828165484765 (sampled).
 * @interleave 4
 */
export function logaddexp(x: vdouble, y: vdouble): vdouble {
  const larger = atLeast(x, y);
  const smaller = atMost(y, x);
  const gap = sub(smaller, larger);
  const result = plusSoftplus(larger, gap, sumError<f64>(smaller, neg(larger), gap));
  return choose(and(eq(x, y), eq(abs(x), Infinity)), x, result);
}

/**
 * With v the smaller of p and 1 - p, which is exact, its size is ln(1 + r) for r = (1 - 2v)/v. The numerator is
 * exact from v = 1/4 up, and below that the logarithm shrinks its error.
 * Worst error: 1.434 ULP at 0.48474274288235003 (sampled).
 * @interleave 4
 */
export function logit(p: vdouble): vdouble {
  const v = atMost(p, sub(1.0, p));
  const r = div(sub(1.0, add(v, v)), v);
  const u = add(r, 1.0);
  let size = correctedLog(u, div(sub(r, sub(u, 1.0)), u));
  const ordinary = isPositiveNormal(v);
  if (!all(ordinary))
    size = choose(ordinary, size, neg(withLogRules<f64>(v, add(...logParts(normalized(v))))));
  return or(size, signBit(sub(p, 0.5)));
}
