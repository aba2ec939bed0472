/**
 * J and Y of orders 0 and 1 for large x, as amplitude·sin(x + lead + lag)/√x. The lead is an odd multiple of π/4,
 * and the amplitude and the lag are short series in 1/x. Both join the phase after x has been reduced.
 */
import { AMPLITUDE_HI, AMPLITUDE_LO, amplitude0, amplitude1, phase0, phase1 } from "../fitted/bessel";
// prettier-ignore
import {
  add, and, any, choose, div, leadingBits, lt, mul, mulAdd, splat, sqrt, sub, vdouble,
} from "../lanes";
// prettier-ignore
import {
  QUARTER_TURN, STEP_BITS, needsPayneHanek, sineParts, stepsOn, trigRemainder, trigStep,
} from "../trig/core";
import { remainderOfTurns, stepOfTurns, turnsRare } from "../trig/payne-hanek";

/** sin(x + lag + `ahead` steps) as head - deficit. Where Payne-Hanek is needed, the lag is too small to change the step. */
function laggedSine(x: vdouble, lag: vdouble, ahead: i64): [vdouble, vdouble] {
  let step = trigStep(add(x, lag));
  let [rHead, rTail] = trigRemainder(x, step);
  const huge = needsPayneHanek(x, splat(1.0));
  if (any(huge)) {
    const [high, low] = turnsRare(x);
    const [hugeHead, hugeTail] = remainderOfTurns(high, low, STEP_BITS);
    rHead = choose(huge, hugeHead, rHead);
    rTail = choose(huge, hugeTail, rTail);
    step = choose(huge, stepOfTurns(high, STEP_BITS), step);
  }
  return sineParts(stepsOn(step, ahead), rHead, add(rTail, lag));
}

/**
 * `lead` is in half turns. The leading product is exact, which leaves three roundings: a sum, a root and a quotient.
 * @noinline
 */
export function farRare(x: vdouble, order: i32, lead: f64): vdouble {
  const inverse = div(1.0, x);
  const z = mul(inverse, inverse);
  const [head, deficit] = laggedSine(
    x,
    mul(inverse, order == 0 ? phase0(z) : phase1(z)),
    <i64>(lead * 2.0 * <f64>QUARTER_TURN),
  );
  const excess = mulAdd(z, order == 0 ? amplitude0(z) : amplitude1(z), AMPLITUDE_LO);
  const short = leadingBits<f64>(head, 27);
  const small = mulAdd(sub(sub(head, short), deficit), AMPLITUDE_HI, mul(sub(head, deficit), excess));
  return and(div(mulAdd(short, AMPLITUDE_HI, small), sqrt(x)), lt(x, Infinity));
}
