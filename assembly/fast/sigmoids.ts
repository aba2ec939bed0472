/** tanh and erf, each by one formula that keeps its relative accuracy near 0 and needs no second branch. */
import { LOG2EF } from "../fitted/exp";
import { erfTangentExcess, expm1Excess } from "../fitted/fast";
import { LN2 } from "../fitted/log";
// prettier-ignore
import {
  ROUNDERF, absf, addf, atMostf, clampf, divf, mulAddf, mulf, or, powerOfTwof, signBitf, sqrtf, subf, vfloat,
} from "../lanes";

/** One piece of ln 2 is enough: where k is large, tanh is too near 1 to notice. */
function expm1(t: vfloat): vfloat {
  const exponent = mulAddf(t, LOG2EF, ROUNDERF);
  const r = mulAddf(subf(exponent, ROUNDERF), -LN2, t);
  const scale = powerOfTwof(exponent);
  return mulAddf(scale, mulAddf(mulf(r, r), expm1Excess(r), r), subf(scale, 1.0));
}

/**
 * E/(E + 2), with E = e^2x - 1. It rounds to 1 before 10.
 * Worst error: 2.518 ULP at 0.06235358491539955 (exhaustive).
 * @interleave 2
 */
export function tanh(x: vfloat): vfloat {
  const size = atMostf(absf(x), 10.0);
  const rise = expm1(addf(size, size));
  return or(divf(rise, addf(rise, 2.0)), signBitf(x));
}

/**
 * u/√(1 + u²) for an odd polynomial u, whose errors matter less and less as it grows. It rounds to 1 before 5.
 * Worst error: 3.138 ULP at 0.05533819645643234 (exhaustive).
 * @interleave 2
 */
export function erf(x: vfloat): vfloat {
  const bounded = clampf(x, -5.0, 5.0);
  const u = mulAddf(bounded, erfTangentExcess(mulf(bounded, bounded)), bounded);
  return divf(u, sqrtf(mulAddf(u, u, 1.0)));
}
