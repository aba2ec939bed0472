/** Sine and cosine, by the reductions of core.ts, and by Payne-Hanek in the lanes where those will not do. */
import { abs, any, choose, eq, gt, or, signBit, vdouble, vmask, vrounded, vwide, xor } from "../lanes";
// prettier-ignore
import {
  HALF_TURN_LIMIT, QUARTER_TURN, STEP_BITS, cosWide, isClearOfPayneHanek, needsPayneHanek, quickSine, sinWide,
  sineOfSteps, stepsOn, trigRemainder, trigStep,
} from "./core";
import { remainderOfTurns, stepOfTurns, turnsRare } from "./payne-hanek";

/**
 * y, with the `rare` lanes replaced by the sine of x plus `ahead` steps, which is none or a quarter turn.
 * @noinline
 */
function sineRare(x: vdouble, ahead: i64, y: vdouble, rare: vmask): vdouble {
  const [high, low] = turnsRare(x);
  const [rHead, rTail] = remainderOfTurns(high, low, STEP_BITS);
  const ofSize = sineOfSteps(stepsOn(stepOfTurns(high, STEP_BITS), ahead), rHead, rTail);
  const signed = ahead == 0 ? xor(ofSize, signBit(x)) : ofSize;
  return choose(rare, or(signed, eq(abs(x), Infinity)), y);
}

function mended(x: vdouble, ahead: i64, y: vdouble, rare: vmask): vdouble {
  return any(rare) ? sineRare(x, ahead, y, rare) : y;
}

/** The sine of x plus `ahead` steps, given the reduction of x. */
function sineOfReduced(x: vdouble, ahead: i64, step: vrounded, rHead: vdouble, rTail: vdouble): vdouble {
  const y = quickSine(ahead == 0 ? step : stepsOn(step, ahead), rHead, rTail);
  if (isClearOfPayneHanek(x, step, y)) return y;
  return mended(x, ahead, ahead == 0 ? choose(eq(x, 0.0), x, y) : y, needsPayneHanek(x, y));
}

/**
 * Angle addition on the nearest step.
 * Worst error: 0.751 ULP at 0.03233373164769518 (sampled).
 * @interleave 2
 */
export function sin(x: vdouble): vdouble {
  const step = trigStep(x);
  return sineOfReduced(x, 0, step, ...trigRemainder(x, step));
}

/**
 * The sine, a quarter turn on.
 * Worst error: 0.751 ULP at 58.152454618308674 (sampled).
 * @interleave 2
 */
export function cos(x: vdouble): vdouble {
  const step = trigStep(x);
  return sineOfReduced(x, QUARTER_TURN, step, ...trigRemainder(x, step));
}

/**
 * One reduction serves both.
 * Worst error: 0.751 ULP at -0.03167652349854747 (sampled).
 */
export function sincos(x: vdouble): [vdouble, vdouble] {
  const step = trigStep(x);
  const [rHead, rTail] = trigRemainder(x, step);
  return [sineOfReduced(x, 0, step, rHead, rTail), sineOfReduced(x, QUARTER_TURN, step, rHead, rTail)];
}

/**
 * One polynomial over the half turn, in f64 lanes.
 * Worst error: 0.602 ULP at 14.210214614868164 (exhaustive).
 * @interleave 4
 */
export function sinf(x: vwide): vwide {
  return mended(x, 0, sinWide(x), gt(abs(x), HALF_TURN_LIMIT));
}

/**
 * The same polynomial, about the nearest zero of the cosine.
 * Worst error: 0.602 ULP at 0.072401262819767 (exhaustive).
 * @interleave 4
 */
export function cosf(x: vwide): vwide {
  return mended(x, QUARTER_TURN, cosWide(x), gt(abs(x), HALF_TURN_LIMIT));
}

/**
 * The two reductions differ, so little is shared.
 * Worst error: 0.602 ULP at 0.072401262819767 (exhaustive).
 * @interleave 2
 */
export function sincosf(x: vwide): [vwide, vwide] {
  return [sinf(x), cosf(x)];
}
