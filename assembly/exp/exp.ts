/** e^x, 2^x, 10^x and e^x - 1, by the reductions of core.ts. */
// prettier-ignore
import {
  DECIMAL_STEP_HI, DECIMAL_STEP_LO, LN10, LN2F_HI, LN2F_LO, LOG2E, LOG2EF, STEPS_PER_UNIT, exp2Excessf,
} from "../fitted/exp";
import { LN2 } from "../fitted/log";
// prettier-ignore
import {
  ROUNDER, ROUNDERF, abs, absf, add, addf, all, any, choose, clamp, clampf, div, gt, isNanf, lef, mul, mulAdd,
  mulAddf, mulf, or, signBit, sub, subf, vdouble, vfloat, vrounded, vroundedf, vwide,
} from "../lanes";
import { Base } from "./base";
// prettier-ignore
import {
  EXP_ORDINARY, EXP_SATURATED, EXP_SATURATEDF, exp2Wide, exp2m1Fraction, expNearZerof, expOfAnySteps,
  expOfSteps, expRemainder, expStep, expm1Parts, scaleAnyf, scaleNormalf,
} from "./core";

function logOf(base: Base): f64 {
  return base == Base.E ? 1.0 : base == Base.TWO ? LN2 : LN10;
}

/** The step and the remainder. The steps come off in the base's own unit, so only the small remainder is rounded. */
function reduced(x: vdouble, base: Base): [vrounded, vdouble] {
  if (base == Base.E) return [expStep(x), expRemainder(x, expStep(x))];
  const step = mulAdd(x, base == Base.TWO ? 128.0 : STEPS_PER_UNIT * LN10, ROUNDER);
  const k = sub(step, ROUNDER);
  if (base == Base.TWO) return [step, mul(sub(x, mul(k, 1.0 / 128.0)), LN2)];
  return [step, mul(sub(sub(x, mul(k, DECIMAL_STEP_HI)), mul(k, DECIMAL_STEP_LO)), LN10)];
}

function exponential(x: vdouble, base: Base): vdouble {
  const y = expOfSteps(...reduced(x, base));
  const rare = gt(abs(x), EXP_ORDINARY / logOf(base));
  return any(rare) ? choose(rare, exponentialRare(x, base), y) : y;
}

/**
 * A subnormal result is rounded twice, which adds at most 0.26 ULP.
 * @noinline
 */
function exponentialRare(x: vdouble, base: Base): vdouble {
  const limit = EXP_SATURATED / logOf(base);
  return expOfAnySteps(...reduced(clamp(x, -limit, limit), base));
}

/**
 * The table times a polynomial.
 * Worst error: 0.751 ULP at -708.6053794838714 (sampled).
 * @interleave 2
 */
export function exp(x: vdouble): vdouble {
  return exponential(x, Base.E);
}

/**
 * Every step is a multiple of 1/128, so an integer x leaves no remainder.
 * Worst error: 0.75 ULP at -1022.0006265186283 (sampled).
 * @interleave 2
 */
export function exp2(x: vdouble): vdouble {
  return exponential(x, Base.TWO);
}

/**
 * The steps of log10(2)/128 come off in two parts.
 * Worst error: 0.753 ULP at -307.69147873049354 (sampled).
 * @interleave 2
 */
export function exp10(x: vdouble): vdouble {
  return exponential(x, Base.TEN);
}

/**
 * The result has the sign of x, which only -0 needs to be told.
 * Worst error: 0.621 ULP at -0.000976906418718728 (sampled).
 * @interleave 2
 */
export function expm1(x: vdouble): vdouble {
  const y = or(add(...expm1Parts(x, true)), signBit(x));
  const rare = gt(abs(x), EXP_ORDINARY);
  return any(rare) ? choose(rare, sub(exponentialRare(x, Base.E), 1.0), y) : y;
}

/**
 * e^x or 2^x as a mantissa and an exponent. The head of ln 2 has 16 bits, so the head of the remainder is exact.
 * In base 2 the exact r/2 plays the part of that head.
 */
function exponentialPartsf(x: vfloat, base: Base): [vfloat, vroundedf] {
  const exponent = addf(base == Base.E ? mulf(x, LOG2EF) : x, ROUNDERF);
  const k = subf(exponent, ROUNDERF);
  if (base == Base.E) return [expNearZerof(subf(x, mulf(k, LN2F_HI)), mulf(k, -LN2F_LO)), exponent];
  const r = subf(x, k);
  return [addf(mulAddf(r, exp2Excessf(r), mulf(r, 0.5)), 1.0), exponent];
}

function exponentialf(x: vfloat, base: Base): vfloat {
  if (!all(lef(absf(x), base == Base.E ? 87.0 : 125.0))) return exponentialRaref(x, base);
  return scaleNormalf(...exponentialPartsf(x, base));
}

/**
 * Ordinary lanes get their ordinary bits, since both scalings are exact there.
 * @noinline
 */
function exponentialRaref(x: vfloat, base: Base): vfloat {
  const [mantissa, exponent] = exponentialPartsf(clampf(x, -EXP_SATURATEDF, EXP_SATURATEDF), base);
  return or(scaleAnyf(mantissa, exponent), isNanf(x));
}

/**
 * A polynomial, scaled by a power of two.
 * Worst error: 0.923 ULP at 4.506433486938477 (exhaustive).
 * @interleave 2
 */
export function expf(x: vfloat): vfloat {
  return exponentialf(x, Base.E);
}

/**
 * The remainder is exact, and 0 for an integer x.
 * Worst error: 0.883 ULP at 0.434040367603302 (exhaustive).
 * @interleave 2
 */
export function exp2f(x: vfloat): vfloat {
  return exponentialf(x, Base.TWO);
}

/**
 * In f64 lanes, which round the powers of ten correctly. Four f32 lanes would miss 1e-22 and 1e-18.
 * Worst error: 0.508 ULP at 0.45154353976249695 (exhaustive).
 * @interleave 4
 */
export function exp10f(x: vwide): vwide {
  return exp2Wide(mul(clamp(x, -EXP_SATURATEDF, EXP_SATURATEDF), LN10 * LOG2E));
}

/**
 * The fraction keeps its relative accuracy near 0.
 * Worst error: 0.53 ULP at 0.0019509120611473918 (exhaustive).
 * @interleave 4
 */
export function expm1f(x: vwide): vwide {
  return div(...exp2m1Fraction(mul(clamp(x, -EXP_SATURATEDF, EXP_SATURATEDF), LOG2E)));
}
