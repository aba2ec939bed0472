import { FLOATS, roundTo, ulpExponent, type Precision } from "./floats.ts";
import { real, type Real } from "./real.ts";

/**
 * The distance from `got` to the exact value, in fractions of the exact value's ULP, or of `unit`'s if that is
 * larger. Special values and the signs of zeros must be right, or the error is infinite. An infinity counts as
 * the first value past the largest finite one.
 */
export function ulpError(got: number, exact: Real, precision: Precision, unit?: Real): number {
  const nearest = roundTo(exact, precision);
  if (!exact.isRegular() || Number.isNaN(got)) return Object.is(got, nearest) ? 0 : Infinity;
  if (got === 0 && nearest === 0 && !Object.is(got, nearest)) return Infinity;
  const beyond = real(Math.sign(got)).scale(FLOATS[precision].maxExponent + 1);
  if (got === nearest && !Number.isFinite(got)) return 0;
  const distance = (Number.isFinite(got) ? real(got) : beyond).sub(exact).abs();
  const measure = unit?.abs().gt(exact.abs()) ? unit : exact;
  return distance.scale(-ulpExponent(measure, precision)).toNumber();
}
