/** Sine and cosine, by the reductions of core.ts, and by Payne-Hanek in the lanes where those will not do. */
import {
  Both,
  abs,
  any,
  both,
  choose,
  eq,
  gt,
  or,
  second,
  signBit,
  vdouble,
  vmask,
  vwide,
  xor,
} from "../lanes";
import {
  HALF_TURN_LIMIT,
  QUARTER_TURN,
  STEP_BITS,
  cosWide,
  needsPayneHanek,
  sinWide,
  sineOfSteps,
  stepsOn,
  trigRemainder,
  trigStep,
} from "./core";
import { remainderOfTurns, stepOfTurns, turnsRare } from "./payne-hanek";

/** y, with the `rare` lanes replaced by the sine of x plus `ahead` steps, which is none or a quarter turn. */
function sineRare(x: vdouble, ahead: i64, y: vdouble, rare: vmask): vdouble {
  const high = turnsRare(x);
  const rHead = remainderOfTurns(high, second(), STEP_BITS);
  const ofSize = sineOfSteps(stepsOn(stepOfTurns(high, STEP_BITS), ahead), rHead, second());
  const signed = ahead == 0 ? xor(ofSize, signBit(x)) : ofSize;
  return choose(rare, or(signed, eq(abs(x), Infinity)), y);
}

function mended(x: vdouble, ahead: i64, y: vdouble, rare: vmask): vdouble {
  return any(rare) ? sineRare(x, ahead, y, rare) : y;
}

/**
 * Angle addition on the nearest step.
 * @interleave 4
 */
export function sin(x: vdouble): vdouble {
  const step = trigStep(x);
  const y = sineOfSteps(step, trigRemainder(x, step), second());
  return mended(x, 0, y, needsPayneHanek(x, y));
}

/**
 * The sine, a quarter turn on.
 * @interleave 4
 */
export function cos(x: vdouble): vdouble {
  const step = trigStep(x);
  const y = sineOfSteps(stepsOn(step, QUARTER_TURN), trigRemainder(x, step), second());
  return mended(x, QUARTER_TURN, y, needsPayneHanek(x, y));
}

/** One reduction serves both. */
export function sincos(x: vdouble): Both<vdouble, vdouble> {
  const step = trigStep(x);
  const rHead = trigRemainder(x, step);
  const rTail = second();
  const s = sineOfSteps(step, rHead, rTail);
  const c = sineOfSteps(stepsOn(step, QUARTER_TURN), rHead, rTail);
  return both(mended(x, 0, s, needsPayneHanek(x, s)), mended(x, QUARTER_TURN, c, needsPayneHanek(x, c)));
}

/**
 * One polynomial over the half turn, in f64 lanes.
 * @interleave 4
 */
export function sinf(x: vwide): vwide {
  return mended(x, 0, sinWide(x), gt(abs(x), HALF_TURN_LIMIT));
}

/**
 * The same polynomial, about the nearest zero of the cosine.
 * @interleave 4
 */
export function cosf(x: vwide): vwide {
  return mended(x, QUARTER_TURN, cosWide(x), gt(abs(x), HALF_TURN_LIMIT));
}

/** The two reductions differ, so little is shared. */
export function sincosf(x: vwide): Both<vwide, vwide> {
  return both(sinf(x), cosf(x));
}
