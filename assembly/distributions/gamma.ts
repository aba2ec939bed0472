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

/**
 * Worst error: 1.2e-13 at 0.5000000000000284, 2.1952551439025764e-308, 0.9999987745440085 (sampled).
 * @interleave 2
 */
export function gamma_pdf(x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return gammaDensity(Form.PLAIN, x, shape, scale);
}

/**
 * Worst error: 5.9e-16 at 960.5715377533011, 963.135849496964, 0.9904612829449987 (sampled).
 * @interleave 2
 */
export function gamma_logpdf(x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return gammaDensity(Form.LOG, x, shape, scale);
}

/** Worst error: 1.6e-15 at 54868270403409010, 1023.9979925841121, 54301840634154.484 (sampled). */
export function gamma_cdf(x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return probability(Side.LOWER, ...tailAt(x, shape, scale));
}

/** Worst error: 7.1e-15 at 2.433355716633582, 0.25155440152443537, 2.5628264608848483 (sampled). */
export function gamma_sf(x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return probability(Side.UPPER, ...tailAt(x, shape, scale));
}

/** Worst error: 3.3e-15 at 0.017696281357389168, 0.01834800178693021, 0.014127425902424497 (sampled). */
export function gamma_logcdf(x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return logProbability(Side.LOWER, ...tailAt(x, shape, scale));
}

/** Worst error: 1.9e-15 at 55594555695412720, 1023.9983648489468, 54276022650248.28 (sampled). */
export function gamma_logsf(x: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return logProbability(Side.UPPER, ...tailAt(x, shape, scale));
}

/** Worst error: 2.9e-14 at 5.2802411948314865e-23, 0.05712395436931574, 2.8697800424083368e+271 (sampled). */
export function gamma_ppf(p: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return gammaQuantile(Side.LOWER, p, shape, scale);
}

/** Worst error: 1.8e-15 at 0.9999999999998197, 0.06248389975023867, 6.871744420860758e+188 (sampled). */
export function gamma_isf(p: vdouble, shape: vdouble, scale: vdouble): vdouble {
  return gammaQuantile(Side.UPPER, p, shape, scale);
}

/**
 * Worst error: 1.2e-13 at 6.791802887702674e-129, 5.859338990198353 (sampled).
 * @interleave 2
 */
export function chi2_pdf(x: vdouble, df: vdouble): vdouble {
  return gammaDensity(Form.PLAIN, x, halfOf(df), splat(2.0));
}

/**
 * Worst error: 3.9e-16 at 1940.15557628567, 1887.4327122175 (sampled).
 * @interleave 2
 */
export function chi2_logpdf(x: vdouble, df: vdouble): vdouble {
  return gammaDensity(Form.LOG, x, halfOf(df), splat(2.0));
}

/** Worst error: 1.3e-15 at 453522825.01775384, 454525044.399701 (sampled). */
export function chi2_cdf(x: vdouble, df: vdouble): vdouble {
  return probability(Side.LOWER, ...tailAt(x, halfOf(df), splat(2.0)));
}

/** Worst error: 6.7e-15 at 1.9999999999995917, 0.5000000000001722 (sampled). */
export function chi2_sf(x: vdouble, df: vdouble): vdouble {
  return probability(Side.UPPER, ...tailAt(x, halfOf(df), splat(2.0)));
}

/** Worst error: 5.6e-15 at 1.9999999999999996, 0.506508784976969 (sampled). */
export function chi2_logcdf(x: vdouble, df: vdouble): vdouble {
  return logProbability(Side.LOWER, ...tailAt(x, halfOf(df), splat(2.0)));
}

/** Worst error: 2.4e-15 at 1.9999999999999996, 0.5000000000000001 (sampled). */
export function chi2_logsf(x: vdouble, df: vdouble): vdouble {
  return logProbability(Side.UPPER, ...tailAt(x, halfOf(df), splat(2.0)));
}

/** Worst error: 1.9e-15 at 0.9999999999776769, 2.2971891472469174e-13 (sampled). */
export function chi2_ppf(p: vdouble, df: vdouble): vdouble {
  return gammaQuantile(Side.LOWER, p, halfOf(df), splat(2.0));
}

/** Worst error: 2.9e-15 at 0.9999999999999994, 0.4999599347371039 (sampled). */
export function chi2_isf(p: vdouble, df: vdouble): vdouble {
  return gammaQuantile(Side.UPPER, p, halfOf(df), splat(2.0));
}
