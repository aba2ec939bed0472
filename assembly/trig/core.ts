/**
 * The reduction and the sine behind the trigonometric family.
 *
 * In f64 an angle is k·π/64 + r, and angle addition joins a table of the 128 steps to two short polynomials. A
 * "step" holds k in its low bits; a cosine is the sine 32 steps on. In f32, which is computed in f64 lanes, an
 * angle is k·π + r, and one polynomial covers the half turn.
 */
// prettier-ignore
import {
  INVERSE_PI, SHORT_PI_HI, SHORT_PI_LO, STEPS_PER_RADIAN, STEP_1, STEP_2, STEP_3, sineExcess, sineSteps,
  stepCosineExcess, stepSineExcess,
} from "../fitted/trig";
// prettier-ignore
import {
  ROUNDER, abs, add, all, andNot, atMost, gatherPair, gatherPairAt, gt, highRow, lowRow, lt, mul, mulAdd,
  rowOffsets, splat, sub, twoTo, vdouble, vmask, vrounded, xor,
} from "../lanes";

/** A turn has 2^STEP_BITS steps. */
export const STEP_BITS: i32 = 7;
export const QUARTER_TURN: i64 = 32;

/** Up to here k has at most 25 bits. */
const CODY_WAITE_LIMIT: f64 = 1600000.0;

/** Up to here the half-turn reduction leaves 28 good bits of any f32 angle. */
export const HALF_TURN_LIMIT: f64 = 16777216.0;

export function trigStep(x: vdouble): vrounded {
  return mulAdd(x, STEPS_PER_RADIAN, ROUNDER);
}

export function stepsOn(step: vrounded, count: i64): vrounded {
  return i64x2.add(step, i64x2.splat(count));
}

/**
 * Cody-Waite: x - k·π/64 as a head and a tail. The head is exact: both products fit in 53 bits, and it is a
 * multiple of 2^-58 below 2^-5. So it is for the nearest multiple of 32 steps, with both figures 32 times larger.
 * The tail is below abs(x)·2^-54 and has the only rounding.
 */
export function lessSteps(x: vdouble, k: vdouble): [vdouble, vdouble] {
  return [sub(sub(x, mul(k, STEP_1)), mul(k, STEP_2)), mul(k, -STEP_3)];
}

export function trigRemainder(x: vdouble, step: vrounded): [vdouble, vdouble] {
  return lessSteps(x, sub(step, ROUNDER));
}

/** The lanes where Cody-Waite will not do: x is too large, or its sine or cosine y is as small as that tail. */
export function needsPayneHanek(x: vdouble, y: vdouble): vmask {
  return gt(abs(x), atMost(CODY_WAITE_LIMIT, mul(abs(y), twoTo(48))));
}

/**
 * A test in three operations that rules `needsPayneHanek` out for nearly all ordinary data. The product, about
 * (x/40000)², outgrows a sine y well before the limit. Dropping the top bit of y's exponent, with its sign, keeps
 * the meaningless y of a huge x below 2. A zero never passes.
 */
export function isClearOfPayneHanek(x: vdouble, step: vrounded, y: vdouble): bool {
  return all(lt(mul(x, mul(sub(step, ROUNDER), STEP_2)), andNot(y, splat(-2.0))));
}

/**
 * sin(k·π/64 + rHead + rTail) as head - deficit, good to 2^-57.
 *
 * With S and C the sine and cosine of the step, it is S + C·r + S·(cos r - 1) + C·(sin r - r). The table splits C
 * into a multiple of 1/2 and the rest, so S + unit·rHead is an exact sum of exact terms, and all else is small.
 * At a zero angle the deficit is +0, so subtracting it keeps the sign of the head.
 */
export function sineParts(step: vrounded, rHead: vdouble, rTail: vdouble): [vdouble, vdouble] {
  const offsets = rowOffsets(step, 1 << STEP_BITS, 32);
  const low = lowRow(sineSteps(), offsets);
  const high = highRow(sineSteps(), offsets);
  const [sine, unit] = gatherPair(low, high, 0);
  const [sineTail, cosineRest] = gatherPair(low, high, 2);

  const r = add(rHead, rTail);
  const square = mul(r, r);
  const bend = mulAdd(
    mul(add(unit, cosineRest), r),
    stepSineExcess(square),
    mul(sine, stepCosineExcess(square)),
  );
  const small = mulAdd(cosineRest, r, mulAdd(unit, rTail, sineTail));
  const linear = mul(unit, rHead);
  const head = add(sine, linear);
  return [head, sub(sub(sub(sub(head, sine), linear), small), mul(square, bend))];
}

export function sineOfSteps(step: vrounded, rHead: vdouble, rTail: vdouble): vdouble {
  const [head, deficit] = sineParts(step, rHead, rTail);
  return sub(head, deficit);
}

/**
 * The same sine, rounded, and quicker for leaving out the exact sum. That costs up to 0.3 ULP in the steps beside
 * a zero. Every zero comes out as +0.
 */
export function quickSine(step: vrounded, rHead: vdouble, rTail: vdouble): vdouble {
  const [sine, unit] = gatherPairAt(sineSteps(), step, 1 << STEP_BITS, 32, 0);
  const [sineTail, cosineRest] = gatherPairAt(sineSteps(), step, 1 << STEP_BITS, 32, 2);

  const r = add(rHead, rTail);
  const square = mul(r, r);
  const beyondHead = mulAdd(mul(square, r), stepSineExcess(square), rTail);
  const even = mulAdd(mul(sine, square), stepCosineExcess(square), mulAdd(cosineRest, rHead, sineTail));
  return add(sine, mulAdd(unit, rHead, mulAdd(add(unit, cosineRest), beyondHead, even)));
}

/** (-1)^k·sin r to 2^-27.3, for abs(r) <= π/2 and k in the low bits of `halfTurns`. */
export function sineOfHalfTurns(halfTurns: vrounded, r: vdouble): vdouble {
  const square = mul(r, r);
  return mul(xor(r, i64x2.shl(halfTurns, 63)), mulAdd(square, sineExcess(square), 1.0));
}

/** x - k·π, for k a multiple of 1/2 below 2^24. The first product and difference are exact. */
export function lessHalfTurns(x: vdouble, k: vdouble): vdouble {
  return sub(sub(x, mul(k, SHORT_PI_HI)), mul(k, SHORT_PI_LO));
}

export function sinWide(x: vdouble): vdouble {
  const halfTurns = mulAdd(x, INVERSE_PI, ROUNDER);
  return sineOfHalfTurns(halfTurns, lessHalfTurns(x, sub(halfTurns, ROUNDER)));
}

/** cos x = (-1)^k·sin(x - (k - 1/2)·π) */
export function cosWide(x: vdouble): vdouble {
  const halfTurns = add(mulAdd(x, INVERSE_PI, 0.5), ROUNDER);
  return sineOfHalfTurns(halfTurns, lessHalfTurns(x, sub(sub(halfTurns, ROUNDER), 0.5)));
}
