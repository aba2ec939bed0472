/** The normal distribution, as functions of z = (x - mean)/sd. */
import { normcdf } from "../erf/erfc";
import { normcdfinv } from "../erfinv/erfinv";
import { EXP_ORDINARY, expOfSteps, expRemainder, expStep } from "../exp/core";
import { exp } from "../exp/exp";
import { HALF_LOG_TWO_PI, INVERSE_ROOT_TWO_PI } from "../fitted/incomplete";
// prettier-ignore
import {
  MIN_NORMAL, abs, add, all, and, choose, div, eq, ge, gt, le, lt, mul, mulAdd, neg, not, or, sub, vdouble,
} from "../lanes";
import { log } from "../log/log";
import { log_ndtr } from "./log-ndtr";

/** NaN unless sd > 0. */
function standardized(x: vdouble, mean: vdouble, sd: vdouble): vdouble {
  return or(div(sub(x, mean), sd), le(sd, 0.0));
}

/**
 * -z²/2 - ln(sd·√(2π))
 * Worst error: 1.5e-13 at -2.0437560893231403e-274, -3.23223e-319, 5.746113919370815e-276 (sampled).
 * @interleave 4
 */
export function norm_logpdf(x: vdouble, mean: vdouble, sd: vdouble): vdouble {
  const z = standardized(x, mean, sd);
  return sub(mul(mul(z, -0.5), z), add(log(sd), HALF_LOG_TWO_PI));
}

/**
 * Rounding z²/2 costs up to 6e-14, which a density can spare.
 * Worst error: 2.1e-13 at -7.618077489007456e-298, 4.983147635221193e-300, 1.5835696301086293e-299 (sampled).
 * @interleave 4
 */
export function norm_pdf(x: vdouble, mean: vdouble, sd: vdouble): vdouble {
  const z = div(sub(x, mean), sd);
  const exponent = mul(mul(z, -0.5), z);
  const step = expStep(exponent);
  const y = mul(expOfSteps(step, expRemainder(exponent, step)), div(INVERSE_ROOT_TWO_PI, sd));
  const ordinary = and(ge(exponent, -EXP_ORDINARY), ge(sd, MIN_NORMAL));
  return all(ordinary) ? y : choose(ordinary, y, densityRare(x, mean, sd));
}

/**
 * A small sd can bring back what the exponential alone would lose.
 * @noinline
 */
function densityRare(x: vdouble, mean: vdouble, sd: vdouble): vdouble {
  return exp(norm_logpdf(x, mean, sd));
}

/**
 * Worst error: 1.8e-16 at -793667.4245483136, -793667.5571738703, 108.6047469739744 (sampled).
 * @interleave 4
 */
export function norm_cdf(x: vdouble, mean: vdouble, sd: vdouble): vdouble {
  return normcdf(standardized(x, mean, sd));
}

/**
 * Worst error: 2.0e-16 at 10706966223974314000, -268637531427421700, 1016240623478008800 (sampled).
 * @interleave 4
 */
export function norm_sf(x: vdouble, mean: vdouble, sd: vdouble): vdouble {
  return normcdf(neg(standardized(x, mean, sd)));
}

/**
 * Worst error: 2.2e-16 at 37.09682911678804, 19.03820367585764, 11.868167061851752 (sampled).
 * @interleave 4
 */
export function norm_logcdf(x: vdouble, mean: vdouble, sd: vdouble): vdouble {
  return log_ndtr(standardized(x, mean, sd));
}

/**
 * Worst error: 2.0e-16 at 4206.121286436162, -3.72355463568e-312, 0.9999999999999994 (sampled).
 * @interleave 4
 */
export function norm_logsf(x: vdouble, mean: vdouble, sd: vdouble): vdouble {
  return log_ndtr(neg(standardized(x, mean, sd)));
}

/** mean + sd·z. Halves keep the product from overflowing where the sum does not. */
function located(z: vdouble, mean: vdouble, sd: vdouble): vdouble {
  const x = mulAdd(sd, z, mean);
  const ordinary = and(lt(abs(x), Infinity), gt(sd, 0.0));
  if (all(ordinary)) return x;
  const halved = mul(mulAdd(sd, mul(z, 0.5), mul(mean, 0.5)), 2.0);
  const y = choose(eq(abs(z), Infinity), z, choose(eq(z, 0.0), mean, halved));
  return choose(ordinary, x, or(y, not(and(gt(sd, 0.0), eq(mean, mean)))));
}

/**
 * Worst error: 2.4e-15 at 0.9999998590157324, -5.329080747862206, 1.0000245083472783 (sampled).
 * @interleave 4
 */
export function norm_ppf(p: vdouble, mean: vdouble, sd: vdouble): vdouble {
  return located(normcdfinv(p), mean, sd);
}

/**
 * Worst error: 1.1e-13 at 1.0014394559072681e-225, -8.762589961524945e-29, 2.7325322778768406e-30 (sampled).
 * @interleave 4
 */
export function norm_isf(p: vdouble, mean: vdouble, sd: vdouble): vdouble {
  return located(neg(normcdfinv(p)), mean, sd);
}
