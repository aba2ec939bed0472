/** e^x, by the reductions of core.ts. */
import { LN2F_HI, LN2F_LO, LOG2EF } from "../fitted/exp";
import {
  Both,
  ROUNDERF,
  abs,
  absf,
  all,
  any,
  both,
  choose,
  clamp,
  clampf,
  gt,
  isNanf,
  lef,
  mulAddf,
  mulf,
  or,
  second,
  subf,
  vdouble,
  vfloat,
  vint,
} from "../lanes";
import {
  EXP_ORDINARY,
  EXP_SATURATED,
  expNearZerof,
  expOfAnySteps,
  expOfSteps,
  expRemainder,
  expStep,
  scaleAnyf,
  scaleNormalf,
} from "./core";

export function exp(x: vdouble): vdouble {
  const step = expStep(x);
  const y = expOfSteps(step, expRemainder(x, step));
  const rare = gt(abs(x), EXP_ORDINARY);
  return any(rare) ? choose(rare, expRare(x), y) : y;
}

/** A subnormal result is rounded twice, which adds at most 0.26 ULP. */
function expRare(x: vdouble): vdouble {
  const bounded = clamp(x, -EXP_SATURATED, EXP_SATURATED);
  const step = expStep(bounded);
  return expOfAnySteps(step, expRemainder(bounded, step));
}

/** e^x as a mantissa and an exponent. The head of ln 2 has 16 bits, so the head of the remainder is exact. */
function expPartsf(x: vfloat): Both<vfloat, vint> {
  const exponent = mulAddf(x, LOG2EF, ROUNDERF);
  const k = subf(exponent, ROUNDERF);
  return both(expNearZerof(subf(x, mulf(k, LN2F_HI)), mulf(k, -LN2F_LO)), exponent);
}

export function expf(x: vfloat): vfloat {
  if (!all(lef(absf(x), 87.0))) return expRaref(x);
  const mantissa = expPartsf(x);
  return scaleNormalf(mantissa, second());
}

/** Ordinary lanes get their ordinary bits, since both scalings are exact there. */
function expRaref(x: vfloat): vfloat {
  const mantissa = expPartsf(clampf(x, -105.0, 89.0));
  return or(scaleAnyf(mantissa, second()), isNanf(x));
}
