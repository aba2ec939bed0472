/** sinh, cosh and tanh, each from one exponential and one division. */
// prettier-ignore
import {
  EXP_ORDINARY, EXP_SATURATED, exp2Wide, exp2m1Fraction, expOfAnySteps, expParts, expRemainder, expStep,
  expm1Parts,
} from "../exp/core";
import { LOG2E } from "../fitted/exp";
import { SINH_SERIES_END, sinhExcess } from "../fitted/hyperbolic";
// prettier-ignore
import {
  abs, add, any, atLeast, atMost, choose, clamp, div, gt, lt, mul, mulAdd, or, orderedSumError,
  quotientOfSums, signBit, sub, vdouble, vrounded, vwide,
} from "../lanes";

/** From here on tanh rounds to 1. */
const TANH_SATURATED: f64 = 20.0;

/** From here on sinh and cosh overflow in f32. */
const SATURATEDF: f64 = 90.0;

/** The step of e^x/2, given that of e^x. */
function halved(step: vrounded): vrounded {
  return sub(step, 128.0);
}

/** (e^x + sign·e^-x)/2 for x >= 0. The falling term meets the exact scale of the rising one in an exact sum. */
function meanOfExponentials(x: vdouble, sign: f64): vdouble {
  const step = expStep(x);
  const [scale, excess] = expParts(halved(step), expRemainder(x, step));
  const rest = mul(scale, excess);
  const falling = div(0.25 * sign, add(scale, rest));
  const head = add(scale, falling);
  return add(head, add(orderedSumError<f64>(scale, falling, head), rest));
}

/** y, or e^x/2 where x is so large that the exponential alone might overflow. */
function withLargeLanes(x: vdouble, y: vdouble): vdouble {
  const large = gt(x, EXP_ORDINARY);
  return any(large) ? choose(large, halfExpRare(x), y) : y;
}

/** @noinline */
function halfExpRare(x: vdouble): vdouble {
  const bounded = atMost(x, EXP_SATURATED);
  const step = expStep(bounded);
  return expOfAnySteps(halved(step), expRemainder(bounded, step));
}

/**
 * Near 0, where the exponentials cancel, a polynomial takes over.
 * Worst error: 0.844 ULP at 0.7510063753642898 (sampled).
 * @interleave 4
 */
export function sinh(x: vdouble): vdouble {
  const size = abs(x);
  const square = mul(x, x);
  const series = mulAdd(mul(square, size), sinhExcess(square), size);
  const y = choose(lt(size, SINH_SERIES_END), series, meanOfExponentials(size, -1.0));
  return or(withLargeLanes(size, y), signBit(x));
}

/**
 * Both terms are positive, so nothing cancels.
 * Worst error: 0.838 ULP at 0.000641930857013536 (sampled).
 * @interleave 4
 */
export function cosh(x: vdouble): vdouble {
  const size = abs(x);
  return withLargeLanes(size, meanOfExponentials(size, 1.0));
}

/**
 * E/(E + 2), with E = e^2x - 1 in two parts. The denominator's tail takes in the rounding of its head.
 * Worst error: 0.621 ULP at 0.00048639791811227464 (sampled).
 * @interleave 4
 */
export function tanh(x: vdouble): vdouble {
  const size = atMost(abs(x), TANH_SATURATED);
  const [top, topTail] = expm1Parts(add(size, size), false);
  const bottom = add(top, 2.0);
  const lost = orderedSumError<f64>(atLeast(top, 2.0), atMost(top, 2.0), bottom);
  return or(quotientOfSums(top, topTail, bottom, add(lost, topTail)), signBit(x));
}

/**
 * With e^x - 1 = n/d, it is n·(n + 2d)/(2d·(n + d)).
 * Worst error: 0.53 ULP at 0.003902062075212598 (exhaustive).
 * @interleave 4
 */
export function sinhf(x: vwide): vwide {
  const [n, d] = exp2m1Fraction(mul(atMost(abs(x), SATURATEDF), LOG2E));
  const sum = add(n, d);
  return or(div(mul(n, add(sum, d)), mul(add(d, d), sum)), signBit(x));
}

/**
 * With e = e^x/2, it is e + 1/4e.
 * Worst error: 0.508 ULP at 3.119138479232788 (exhaustive).
 * @interleave 4
 */
export function coshf(x: vwide): vwide {
  const rising = exp2Wide(mulAdd(atMost(abs(x), SATURATEDF), LOG2E, -1.0));
  return add(rising, div(0.25, rising));
}

/**
 * With e^2x - 1 = n/d, it is n/(n + 2d).
 * Worst error: 0.53 ULP at 0.0038930498994886875 (exhaustive).
 * @interleave 4
 */
export function tanhf(x: vwide): vwide {
  const [n, d] = exp2m1Fraction(mul(clamp(x, -TANH_SATURATED, TANH_SATURATED), 2.0 * LOG2E));
  return div(n, add(n, add(d, d)));
}
