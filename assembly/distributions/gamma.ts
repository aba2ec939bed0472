/** The gamma distribution, and the chi-squared, which is that with shape df/2 and scale 2. */
import { anyGammaTail, gammaExponent } from "../incomplete/gamma";
import { Unknown } from "../incomplete/guess";
import { anyQuantile } from "../incomplete/inverse";
import { isPositiveFinite } from "../incomplete/parts";
import { Side, logProbability, probability } from "../incomplete/tail";
import { all, and, atMost, div, eq, ge, gt, mul, not, or, splat, vdouble, vmask } from "../lanes";
import { Form, density, densityAtEnd, halfOf, withEdgesRare } from "./density";

function areValid(shape: vdouble, scale: vdouble): vmask {
  return and(gt(shape, 0.0), gt(scale, 0.0));
}

function gammaDensity(form: Form, x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  const z = div(x, scale);
  const divisor = atMost(mul(z, scale), f64.MAX_VALUE);
  const y = density(form, divisor, ...gammaExponent(shape, splat(0.0), z));
  const ordinary = and(and(isPositiveFinite(shape), isPositiveFinite(z)), gt(scale, 0.0));
  if (all(ordinary)) return y;
  const atZero = and(and(eq(z, 0.0), ge(x, 0.0)), densityAtEnd(shape, div(1.0, scale)));
  return withEdgesRare(form, ordinary, and(areValid(shape, scale), eq(z, z)), y, atZero);
}

function tailAt(x: vdouble, shape: vdouble, scale: vdouble): [vdouble, vdouble] {
  return anyGammaTail(shape, div(x, scale), areValid(shape, scale));
}

function gammaQuantile(side: Side, p: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return or(anyQuantile(Unknown.GAMMA, side, shape, shape, p, scale), not(areValid(shape, scale)));
}

/** @interleave 2 */
export function gamma_pdf(x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return gammaDensity(Form.PLAIN, x, shape, scale);
}

/** @interleave 2 */
export function gamma_logpdf(x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return gammaDensity(Form.LOG, x, shape, scale);
}

export function gamma_cdf(x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return probability(Side.LOWER, ...tailAt(x, shape, scale));
}

export function gamma_sf(x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return probability(Side.UPPER, ...tailAt(x, shape, scale));
}

export function gamma_logcdf(x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return logProbability(Side.LOWER, ...tailAt(x, shape, scale));
}

export function gamma_logsf(x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return logProbability(Side.UPPER, ...tailAt(x, shape, scale));
}

export function gamma_ppf(p: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return gammaQuantile(Side.LOWER, p, shape, scale);
}

export function gamma_isf(p: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return gammaQuantile(Side.UPPER, p, shape, scale);
}

/** @interleave 2 */
export function chi2_pdf(x: vdouble, df: vdouble): vdouble {
  return gammaDensity(Form.PLAIN, x, halfOf(df), splat(2.0));
}

/** @interleave 2 */
export function chi2_logpdf(x: vdouble, df: vdouble): vdouble {
  return gammaDensity(Form.LOG, x, halfOf(df), splat(2.0));
}

export function chi2_cdf(x: vdouble, df: vdouble): vdouble {
  return probability(Side.LOWER, ...tailAt(x, halfOf(df), splat(2.0)));
}

export function chi2_sf(x: vdouble, df: vdouble): vdouble {
  return probability(Side.UPPER, ...tailAt(x, halfOf(df), splat(2.0)));
}

export function chi2_logcdf(x: vdouble, df: vdouble): vdouble {
  return logProbability(Side.LOWER, ...tailAt(x, halfOf(df), splat(2.0)));
}

export function chi2_logsf(x: vdouble, df: vdouble): vdouble {
  return logProbability(Side.UPPER, ...tailAt(x, halfOf(df), splat(2.0)));
}

export function chi2_ppf(p: vdouble, df: vdouble): vdouble {
  return gammaQuantile(Side.LOWER, p, halfOf(df), splat(2.0));
}

export function chi2_isf(p: vdouble, df: vdouble): vdouble {
  return gammaQuantile(Side.UPPER, p, halfOf(df), splat(2.0));
}
