/**
 * The ratio of a tail to the density, in the two regions where continued fractions do not serve. Both methods are
 * written for the beta distribution, and take the gamma distribution as its limit for an infinite b.
 *
 * Throughout, the offset of x is λ = a - (a + b)·x, or a - x, and its variance is σ² = 1/(1/a + 1/b).
 */
import { erfcx } from "../erf/erfc";
import { CENTRAL_PAIRS, ROOT_HALF_PI, centralTerms } from "../fitted/incomplete";
// prettier-ignore
import {
  abs, add, and, any, div, ge, gt, le, mul, mulAdd, neg, or, signBit, splat, sqrt, sub, twoTo, vdouble, vmask,
  xor,
} from "../lanes";
import { exprel } from "../logistic/removable";
import { devianceExcess } from "./stirling";

/** A continued fraction stops at a step this small. Taking 1 less its tail may magnify that 24 times. */
export const TOLERANCE: f64 = 5e-16;

/** No fraction takes more than 100 steps where it is used, and no series more than 60. This only bounds a loop. */
export const MOST_STEPS: i32 = 200;

/** Below this shape, a lower tail can be too near 1 for the upper to be taken from it. */
export const SMALL: f64 = 0.25;

/** A power of two that brings the terms of a fraction, which start at `first`, near 1. */
export function termScale(first: vdouble): vdouble {
  return i64x2.sub(splat(Infinity), and(add(first, 32.0), splat(Infinity)));
}

/** Within 3.5σ of the mean, the steps of a fraction grow with σ. From this σ² on, `centralRatio` takes over. */
export const CENTRAL_VARIANCE: f64 = 64.0;

export function isCentral(variance: vdouble, offset: vdouble): vmask {
  return and(ge(variance, CENTRAL_VARIANCE), le(mul(mul(offset, 1.0 / 12.25), offset), variance));
}

/**
 * Temme's uniform expansion. With w²/2 the deviance, the density is e^(-w²/2)·g(w/σ)/σ times its peak, where g is a
 * power series whose coefficients are polynomials in m = (b - a)/(a + b). Term by term, the tail is then a sum of
 * Gaussian moments, which follow from erfcx by a recurrence with no cancellation.
 * @noinline
 */
export function centralRatio(a: vdouble, b: vdouble, offset: vdouble): vdouble {
  const inverseA = div(1.0, a);
  const inverseB = div(1.0, b);
  const precision = add(inverseA, inverseB);
  const ofA = mul(inverseA, devianceExcess(neg(mul(offset, inverseA))));
  const ofB = mul(inverseB, devianceExcess(mul(offset, inverseB)));
  const w = mul(abs(offset), sqrt(add(precision, add(ofA, ofB))));
  const skew = xor(div(sub(inverseB, inverseA), precision), signBit(offset));
  const skewSquared = mul(skew, skew);
  const inverseSigma = sqrt(precision);
  const reach = mul(w, inverseSigma);

  // Moment k is e^(w²/2)·∫ (t/σ)^k·e^(-t²/2) dt from w on, and `power` is w^(k - 1)/σ^k.
  let evenMoment = mul(erfcx(mul(w, 0.7071067811865476)), ROOT_HALF_PI);
  let oddMoment = inverseSigma;
  let power = inverseSigma;
  let sum = splat(0.0);
  let row = centralTerms();
  for (let pair = 0; pair < CENTRAL_PAIRS; pair++) {
    let even = splat(0.0);
    let odd = splat(0.0);
    for (let i = 0; i <= pair; i++, row += 16) {
      even = mulAdd(even, skewSquared, v128.load64_splat(row));
      odd = mulAdd(odd, skewSquared, v128.load64_splat(row, 8));
    }
    sum = add(sum, mulAdd(even, evenMoment, mul(mul(odd, skew), oddMoment)));
    power = mul(power, reach);
    evenMoment = mulAdd(evenMoment, mul(precision, <f64>(2 * pair + 1)), power);
    power = mul(power, reach);
    oddMoment = mulAdd(oddMoment, mul(precision, <f64>(2 * pair + 2)), power);
  }
  return or(mul(sum, inverseSigma), signBit(offset));
}

/**
 * For a < SMALL, the lower tail is e^(a·slope)·(1 + a·Σ), where Σ = Σ (1 - b)(2 - b)...(k - b)·x^k/(k!·(a + k)).
 * So the upper is a·e^(a·slope) times what this returns, in which nothing cancels as a goes to 0. `bx` is b·x, and
 * the gamma distribution has x = 0. Only the `active` lanes are computed.
 * @noinline
 */
export function smallShapeRatio(a: vdouble, slope: vdouble, x: vdouble, bx: vdouble, active: vmask): vdouble {
  let term = splat(1.0);
  let sum = splat(0.0);
  for (let k = 1.0; k < MOST_STEPS && any(active); k++) {
    term = and(active, mul(term, sub(x, div(bx, k))));
    sum = add(sum, div(term, add(a, k)));
    active = gt(abs(term), twoTo(-54));
  }
  return sub(mul(neg(slope), exprel(neg(mul(a, slope)))), sum);
}

/** Whether a lower tail that is about e^(a·slope) should give way to the upper. */
export function isNearOne(a: vdouble, slope: vdouble): vmask {
  return gt(mul(a, slope), -0.5);
}
