/**
 * Γ(x) as the exponential of core.ts's logarithm, whose absolute error becomes the relative error of the result.
 * Where a factorial is representable that error is far below half an ULP, so the factorial comes out exact.
 */
import { EXP_SATURATED, exp2Wide, expOfAnySteps, expOfSteps, expRemainderOfSum, expStep } from "../exp/core";
import { LOG2E } from "../fitted/gamma";
// prettier-ignore
import {
  abs, add, all, and, choose, clamp, eq, ge, isNan, lt, mul, or, orderedSumError, splat, vdouble, vrounded,
  vwide,
} from "../lanes";
// prettier-ignore
import {
  gammaSignBit, isInTable, isPole, logGammaInTable, logGammaRare, logGammaWideInTable, logGammaWideAnywhere,
} from "./core";

/** Below this the logarithm is under 700. */
const ORDINARY_END: f64 = 169.0;

/** Γ(x), given its size wherever x is below 200 and no pole. */
function withGammaRules(x: vdouble, size: vdouble): vdouble {
  const infinite = or(eq(x, 0.0), ge(x, 200.0));
  const invalid = or(and(isPole(x), lt(x, 0.0)), isNan(x));
  return or(or(choose(infinite, splat(Infinity), size), gammaSignBit(x)), invalid);
}

/** The step and the remainder of an exponent whose tail need not be small. */
function reduced(head: vdouble, tail: vdouble): [vrounded, vdouble] {
  const sum = add(head, tail);
  const step = expStep(sum);
  return [step, expRemainderOfSum(sum, orderedSumError<f64>(head, tail, sum), step)];
}

/**
 * Worst error: 1.019 ULP at -128.67283814565812 (sampled).
 * @interleave 4
 */
export function tgamma(x: vdouble): vdouble {
  if (!all(isInTable(x, ORDINARY_END))) return tgammaRare(x);
  const [step, r] = reduced(...logGammaInTable(x));
  return expOfSteps(step, r);
}

/** @noinline */
function tgammaRare(x: vdouble): vdouble {
  const [head, headTail] = logGammaRare(x);
  const tail = and(headTail, lt(abs(head), EXP_SATURATED));
  const [step, r] = reduced(clamp(head, -EXP_SATURATED, EXP_SATURATED), tail);
  return withGammaRules(x, expOfAnySteps(step, r));
}

/**
 * Worst error: 0.536 ULP at -29.169950485229492 (exhaustive).
 * @interleave 4
 */
export function tgammaf(x: vwide): vwide {
  return all(isInTable(x, ORDINARY_END - 1.0))
    ? exp2Wide(mul(logGammaWideInTable(x), LOG2E))
    : tgammaRaref(x);
}

/** @noinline */
function tgammaRaref(x: vwide): vwide {
  return withGammaRules(x, exp2Wide(clamp(mul(logGammaWideAnywhere(x), LOG2E), -1000.0, 1000.0)));
}
