/**
 * The tangent. Within an eighth of a turn of the axis it is a fraction, and a quarter turn on it is minus the
 * inverse of that fraction, so one division serves both. `tan` has a quicker way, which fails beside the poles.
 */
// prettier-ignore
import {
  INVERSE_PI, LEAST_PIVOT, STEPS_PER_RADIAN, cotangentRatio, pivotTangentExcess, pivotTangents,
  stepTangentExcess, tangentSteps,
} from "../fitted/trig";
// prettier-ignore
import {
  ROUNDER, abs, add, and, any, atLeast, bitsOf, choose, div, eq, gatherPair, gt, highRow, lowRow, mul, mulAdd,
  neg, or, orderedSumError, quotientOfSums, rowOffsets, signBit, splat, sub, vdouble, vmask, vrounded, vwide,
  xor,
} from "../lanes";
// prettier-ignore
import {
  HALF_TURN_LIMIT, QUARTER_TURN, STEP_BITS, lessHalfTurns, lessSteps, needsPayneHanek, stepsOn,
} from "./core";
import { remainderOfTurns, stepOfTurns, turnsRare } from "./payne-hanek";
import { nearestPivot, pivotOffsets } from "./pivots";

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
 * tan(k·π/2 + head + tail), for a head within ±π/4 and k in the low bits of `quarterTurns`. With T the tangent at
 * the nearest pivot and t that of the rest, it is T + t·(1 + T²)/(1 - T·t), whose second term is at most 1/14 of
 * the first. Within LEAST_PIVOT of a pole the result is NaN.
 */
function tangentOfPivots(quarterTurns: vrounded, head: vdouble, tail: vdouble): vdouble {
  const sign = signBit(head);
  const size = xor(head, sign);
  const pivot = nearestPivot(size, 4);
  // The mask keeps the row of a huge argument, whose head is not small, near the table.
  const row = and(pivotOffsets(pivot, LEAST_PIVOT, 4, 32), i64x2.splat(127 * 32));
  const offsets = or(row, rowOffsets(quarterTurns, 2, 16));
  const [tangent, tangentTail] = gatherPair(
    lowRow(pivotTangents(), offsets),
    highRow(pivotTangents(), offsets),
    0,
  );

  const rHead = sub(size, and(pivot, gt(pivot, LEAST_PIVOT)));
  const rTail = xor(tail, sign);
  const r = add(rHead, rTail);
  const square = mul(r, r);
  const t = add(rHead, mulAdd(mul(square, r), pivotTangentExcess(square), rTail));
  const rise = div(mul(t, mulAdd(tangent, tangent, 1.0)), sub(1.0, mul(tangent, t)));
  return xor(add(tangent, add(tangentTail, rise)), sign);
}

/**
 * The reduction is that of the sine, by 32 steps at a time. Lanes beside a pole are rare.
 * Worst error: 0.804 ULP at 0.7812500000138315 (sampled).
 * @interleave 4
 */
export function tan(x: vdouble): vdouble {
  const quarterTurns = mulAdd(x, STEPS_PER_RADIAN, 32.0 * ROUNDER);
  const y = tangentOfPivots(quarterTurns, ...lessSteps(x, sub(quarterTurns, 32.0 * ROUNDER)));
  const rare = needsPayneHanek(x, atLeast(0.0, abs(y)));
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
