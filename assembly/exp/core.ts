/**
 * The exponential behind every base and every power.
 *
 * In f64, a result is 2^(k/128)·e^r with abs(r) <= ln 2/256. A table gives the first factor and a polynomial the
 * second. A "step" is k as ROUNDER leaves it. In f32 there is no table: a result is 2^k·e^r, abs(r) <= ln 2/2.
 */
import { STEPS_PER_UNIT, STEP_HI, STEP_LO, exp2Even, expExcess, expExcessf, expSteps } from "../fitted/exp";
// prettier-ignore
import {
  ROUNDER, add, addf, div, gatherPairAt, mul, mulAdd, mulAddf, mulf, orderedSumError, powerOfTwo, powerOfTwof,
  splat, sub, sumError, vdouble, vfloat, vrounded, vroundedf,
} from "../lanes";

/** Up to this abs(x), e^x and every term of it are normal numbers. */
export const EXP_ORDINARY: f64 = 700.0;

/** Beyond this abs(x), e^x is 0 or infinite. */
export const EXP_SATURATED: f64 = 750.0;

/** Beyond this abs(x), even 2^x is 0 or infinite in f32. */
export const EXP_SATURATEDF: f32 = 160.0;

export function expStep(x: vdouble): vrounded {
  return mulAdd(x, STEPS_PER_UNIT, ROUNDER);
}

/** x - k·ln 2/128. The first product is exact for k below 2^18, and the first difference by cancellation. */
export function expRemainder(x: vdouble, step: vrounded): vdouble {
  const k = sub(step, ROUNDER);
  return sub(sub(x, mul(k, STEP_HI)), mul(k, STEP_LO));
}

/** The same for an argument in two parts, the tail below 2^-6. */
export function expRemainderOfSum(head: vdouble, tail: vdouble, step: vrounded): vdouble {
  const k = sub(step, ROUNDER);
  return add(sub(head, mul(k, STEP_HI)), sub(tail, mul(k, STEP_LO)));
}

/** 2^(k/128) as scale·(1 + residue), for k/128 in the normal range. */
function stepScale(step: vrounded): [vdouble, vdouble] {
  const [stored, residue] = gatherPairAt(expSteps(), step, 128, 16, 0);
  return [i64x2.add(stored, i64x2.shl(step, 45)), residue];
}

/** 2^(k/128)·e^r as scale·(1 + excess), good to 2^-60. */
export function expParts(step: vrounded, r: vdouble): [vdouble, vdouble] {
  const [scale, residue] = stepScale(step);
  return [scale, mulAdd(mul(r, r), expExcess(r), add(r, residue))];
}

/** 2^(k/128)·e^r. The scale is exact and the rest is 2^-8 of it, so only the last addition's error counts. */
export function expOfSteps(step: vrounded, r: vdouble): vdouble {
  const [scale, excess] = expParts(step, r);
  return mulAdd(scale, excess, scale);
}

/** The same for k/128 within ±2000: half of the exponent goes on last, and overflows or underflows as it should. */
export function expOfAnySteps(step: vrounded, r: vdouble): vdouble {
  const half = mulAdd(sub(step, ROUNDER), 1.0 / 256.0, ROUNDER);
  return mul(expOfSteps(sub(step, mul(sub(half, ROUNDER), 128.0)), r), powerOfTwo(half));
}

/**
 * e^x - 1 as a head and a tail below 2^-8 of it, for abs(x) <= EXP_ORDINARY. With m = scale - 1 and p = e^r - 1 it
 * is m + p + m·p, and the head is the sum of m and the exact part of r. m itself is exact for x in [-0.69, 36];
 * `anySize` keeps its rounding error elsewhere.
 */
export function expm1Parts(x: vdouble, anySize: bool): [vdouble, vdouble] {
  const step = expStep(x);
  const k = sub(step, ROUNDER);
  const [scale, residue] = stepScale(step);
  const rHead = sub(x, mul(k, STEP_HI));
  const rTail = sub(residue, mul(k, STEP_LO));
  const r = add(rHead, rTail);
  const pTail = mulAdd(mul(r, r), expExcess(r), rTail);

  const m = sub(scale, 1.0);
  const head = add(m, rHead);
  let lost = orderedSumError<f64>(m, rHead, head);
  if (anySize) lost = add(lost, sumError<f64>(scale, splat(-1.0), m));
  return [head, mulAdd(m, add(rHead, pTail), add(lost, pTail))];
}

/** 2^t to 2^-30, for f32 results, where abs(t) <= 1000. Exact at integers, as 2^r = (even + r)/(even - r). */
export function exp2Wide(t: vdouble): vdouble {
  const k = add(t, ROUNDER);
  const r = sub(t, sub(k, ROUNDER));
  const even = exp2Even(mul(r, r));
  return i64x2.add(div(add(even, r), sub(even, r)), i64x2.shl(k, 52));
}

/** 2^t - 1 to 2^-27 as a numerator and a denominator, so that a function of it needs one division. -0 stays. */
export function exp2m1Fraction(t: vdouble): [vdouble, vdouble] {
  const k = add(t, ROUNDER);
  const r = sub(t, sub(k, ROUNDER));
  const scale = powerOfTwo(k);
  const bottom = sub(exp2Even(mul(r, r)), r);
  return [sub(mul(add(r, r), scale), mul(sub(1.0, scale), bottom)), bottom];
}

/** e^(head + tail) for a sum within ±ln 2/2. The exact head joins last, so the rounding of the sum barely shows. */
export function expNearZerof(head: vfloat, tail: vfloat): vfloat {
  const r = addf(head, tail);
  return addf(addf(head, mulAddf(mulf(r, r), expExcessf(r), tail)), 1.0);
}

/** y·2^k for k as ROUNDERF leaves it, where the result is normal. */
export function scaleNormalf(y: vfloat, k: vroundedf): vfloat {
  return i32x4.add(y, i32x4.shl(k, 23));
}

/** y·2^k for y near 1 and k within ±240, in two factors. */
export function scaleAnyf(y: vfloat, k: vroundedf): vfloat {
  const half = i32x4.shr_s(k, 1); // Only the low bits matter, and those of ROUNDERF are zero.
  return mulf(scaleNormalf(y, half), powerOfTwof(i32x4.sub(k, half)));
}
