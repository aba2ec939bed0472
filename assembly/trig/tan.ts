/**
 * The tangent. Within an eighth of a turn of the axis it is a fraction, and a quarter turn on it is minus the
 * inverse of that fraction, so one division serves both.
 */
import { INVERSE_PI, cotangentRatio, stepTangentExcess, tangentSteps } from "../fitted/trig";
// prettier-ignore
import {
  ROUNDER, abs, add, and, any, bitsOf, choose, div, eq, gatherPair, gt, highRow, lowRow, mul, mulAdd, neg, or,
  orderedSumError, quotientOfSums, rowOffsets, signBit, splat, sub, vdouble, vmask, vrounded, vwide, xor,
} from "../lanes";
// prettier-ignore
import {
  HALF_TURN_LIMIT, QUARTER_TURN, STEP_BITS, lessHalfTurns, needsPayneHanek, stepsOn, trigRemainder, trigStep,
} from "./core";
import { remainderOfTurns, stepOfTurns, turnsRare } from "./payne-hanek";

function hasBit(a: vrounded, bit: i64): vmask {
  return i64x2.eq(and(a, i64x2.splat(bit)), i64x2.splat(bit));
}

/** b and a where the mask is set, and elsewhere a and b. */
export function swapped(mask: vmask, a: v128, b: v128): [v128, v128] {
  const difference = and(xor(a, b), mask);
  return [xor(a, difference), xor(b, difference)];
}

/**
 * tan(k·π/64 + rHead + rTail), and the numerator, which vanishes at zeros and poles alike. With T the tangent of the
 * step and t that of r, the fraction is (T + t)/(1 - T·t).
 */
export function tangentOfSteps(step: vrounded, rHead: vdouble, rTail: vdouble): [vdouble, vdouble] {
  const offsets = rowOffsets(step, <i32>QUARTER_TURN, 16);
  const [tangent, tangentTail] = gatherPair(
    lowRow(tangentSteps(), offsets),
    highRow(tangentSteps(), offsets),
    0,
  );
  const r = add(rHead, rTail);
  const square = mul(r, r);
  const excess = mul(mul(square, r), stepTangentExcess(square));

  const sum = add(tangent, rHead);
  const sumTail = add(add(orderedSumError<f64>(tangent, rHead, sum), add(tangentTail, rTail)), excess);
  const inverted = hasBit(stepsOn(step, QUARTER_TURN / 2), QUARTER_TURN);
  const [top, bottom] = swapped(inverted, sum, splat(1.0));
  const [topTail, bottomTail] = swapped(inverted, sumTail, mul(neg(tangent), add(r, excess)));
  return [xor(quotientOfSums(top, topTail, bottom, bottomTail), signBit(bitsOf(inverted))), sum];
}

/**
 * y, with the `rare` lanes replaced by the tangent of x.
 * @noinline
 */
function tangentRare(x: vdouble, y: vdouble, rare: vmask): vdouble {
  const [high, low] = turnsRare(x);
  const [rHead, rTail] = remainderOfTurns(high, low, STEP_BITS);
  const ofSize = tangentOfSteps(stepOfTurns(high, STEP_BITS), rHead, rTail)[0];
  return choose(rare, or(xor(ofSize, signBit(x)), eq(abs(x), Infinity)), y);
}

/**
 * The reduction is that of the sine.
 * Worst error: 0.57 ULP at -101.2918328555013 (sampled).
 * @interleave 4
 */
export function tan(x: vdouble): vdouble {
  const size = abs(x);
  const step = trigStep(size);
  const [tangent, nearZero] = tangentOfSteps(step, ...trigRemainder(size, step));
  const y = xor(tangent, signBit(x));
  const rare = needsPayneHanek(x, nearZero);
  return any(rare) ? tangentRare(x, y, rare) : y;
}

/** tan(k·π/2 + r) for f32 results, with abs(r) <= π/4 and k in the low bits of `quarterTurns`. */
export function tangentOfQuarterTurns(quarterTurns: vrounded, r: vdouble): vdouble {
  const [top, bottom] = swapped(hasBit(quarterTurns, 1), r, cotangentRatio(mul(r, r)));
  return xor(div(top, bottom), i64x2.shl(quarterTurns, 63));
}

/**
 * r over r/tan r, in f64 lanes.
 * Worst error: 0.586 ULP at 125.90865325927734 (exhaustive).
 * @interleave 4
 */
export function tanf(x: vwide): vwide {
  const quarterTurns = mulAdd(x, INVERSE_PI, ROUNDER / 2.0);
  const y = tangentOfQuarterTurns(quarterTurns, lessHalfTurns(x, sub(quarterTurns, ROUNDER / 2.0)));
  const rare = gt(abs(x), HALF_TURN_LIMIT);
  return any(rare) ? tangentRare(x, y, rare) : y;
}
