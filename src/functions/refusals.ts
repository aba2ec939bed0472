/** Arguments that mean something else in `Math`, Python or MATLAB, each with its cure. Every spelling shares these. */
import type { Refusals } from "../engine/routine.ts";

export const BASE: Refusals = { secondNumber: "for another base, write log(x) / log(base), log2 or log10" };
export const ABSCISSA: Refusals = { secondNumber: "for the angle of a point, call atan2(y, x)" };
export const DIGITS: Refusals = { secondNumber: "for decimal places, scale first: round(x * 100) / 100" };
export const MEAN: Refusals = {
  secondNumber: "for another mean and sd, use (x - mean) / sd, or norm_cdf and norm_ppf of lanemath/stats",
};
export const THIRD_COORDINATE: Refusals = { thirdOperand: "call norm3d for three coordinates" };
export const THIRD_EXTREME: Refusals = { thirdOperand: "nest two calls for three operands" };
