/** The Poisson and binomial distributions. A mass is the density of the distribution behind the tails. */
import { betaExponent, isSaddle, shareOf, unread } from "../incomplete/beta";
import { gammaExponent } from "../incomplete/gamma";
import { isPositiveFinite, quickLog, sum } from "../incomplete/parts";
import { Side, logProbability } from "../incomplete/tail";
// prettier-ignore
import {
  abs, add, all, and, any, atMost, eq, floor, ge, gt, le, mul, or, splat, sub, vdouble, vmask,
} from "../lanes";
import { Count, binomialOffset, binomialTail, countProbability, isBinomial, poissonTail } from "./counts";
import { Form, density, withEdgesRare } from "./density";
import { countQuantile } from "./search";

function isCount(k: vdouble): vmask {
  return and(ge(k, 0.0), eq(sub(k, floor(k)), 0.0));
}

/** No rounding may take a mass above 1. */
function capped(form: Form, y: vdouble): vdouble {
  return atMost(y, form == Form.LOG ? 0.0 : 1.0);
}

function poissonMass(form: Form, k: vdouble, mu: vdouble): vdouble {
  const y = capped(form, density(form, mu, ...gammaExponent(...sum(k, splat(1.0)), mu)));
  const ordinary = and(isCount(k), isPositiveFinite(mu));
  if (all(ordinary)) return y;
  const certain = and(and(eq(k, 0.0), eq(mu, 0.0)), splat(1.0));
  return withEdgesRare(form, ordinary, and(ge(mu, 0.0), eq(k, k)), y, certain);
}

function binomialMass(form: Form, k: vdouble, n: vdouble, p: vdouble): vdouble {
  const a = add(k, 1.0);
  const b = add(sub(n, k), 1.0);
  const share = shareOf(p);
  const [offset, offsetTail] = any(isSaddle(a, b)) ? binomialOffset(k, n, p, 2.0) : unread();
  const [head, tail] = betaExponent(a, b, share, splat(0.0), ...quickLog(abs(share)), offset, offsetTail);
  const divisor = mul(mul(add(n, 1.0), p), sub(1.0, p));
  const y = capped(form, density(form, divisor, head, tail));
  const ordinary = and(and(isCount(k), isCount(n)), and(and(le(k, n), gt(n, 0.0)), gt(divisor, 0.0)));
  if (all(ordinary)) return y;
  const certain = and(and(eq(k, mul(n, p)), or(eq(n, 0.0), eq(p, floor(p)))), splat(1.0));
  return withEdgesRare(form, ordinary, and(isBinomial(n, p), eq(k, k)), y, certain);
}

/** A mean of 0 or Infinity has all its mass there. */
function poissonQuantile(side: Side, q: vdouble, mu: vdouble): vdouble {
  const least = and(eq(mu, Infinity), mu);
  return countQuantile(Count.POISSON, side, q, mu, least, and(gt(mu, 0.0), splat(Infinity)), ge(mu, 0.0));
}

function binomialQuantile(side: Side, q: vdouble, n: vdouble, p: vdouble): vdouble {
  const most = and(gt(p, 0.0), abs(n));
  return countQuantile(Count.BINOMIAL, side, q, p, and(eq(p, 1.0), most), most, isBinomial(n, p));
}

/**
 * Worst error: 9.6e-14 at 109, 0.0624248317473033 (sampled).
 * @interleave 2
 */
export function poisson_pmf(k: vdouble, mu: vdouble): vdouble {
  return poissonMass(Form.PLAIN, k, mu);
}

/**
 * Worst error: 4.1e-16 at 888, 886.5070566205601 (sampled).
 * @interleave 2
 */
export function poisson_logpmf(k: vdouble, mu: vdouble): vdouble {
  return poissonMass(Form.LOG, k, mu);
}

/** Worst error: 1.6e-15 at 641.7394874181373, 1024.5670939471233 (sampled). */
export function poisson_cdf(k: vdouble, mu: vdouble): vdouble {
  return countProbability(Count.POISSON, Side.LOWER, k, mu, mu);
}

/** Worst error: 1.4e-15 at 2781746.000009554, 2742384.035001765 (sampled). */
export function poisson_sf(k: vdouble, mu: vdouble): vdouble {
  return countProbability(Count.POISSON, Side.UPPER, k, mu, mu);
}

/** Worst error: 1.8e-15 at 450.40208917211277, 450.0268236001419 (sampled). */
export function poisson_logcdf(k: vdouble, mu: vdouble): vdouble {
  return logProbability(Side.LOWER, ...poissonTail(k, mu));
}

/** Worst error: 1.7e-15 at 450.985889366791, 450.02689196618974 (sampled). */
export function poisson_logsf(k: vdouble, mu: vdouble): vdouble {
  return logProbability(Side.UPPER, ...poissonTail(k, mu));
}

/** Worst error: 0 (sampled). */
export function poisson_ppf(p: vdouble, mu: vdouble): vdouble {
  return poissonQuantile(Side.LOWER, p, mu);
}

/** Worst error: 3.0e-17 at 1e-323, 0.9999999995926774 (sampled). */
export function poisson_isf(p: vdouble, mu: vdouble): vdouble {
  return poissonQuantile(Side.UPPER, p, mu);
}

/**
 * Worst error: 5.4e-14 at 128, 129, 0.007761377720329273 (sampled).
 * @interleave 2
 */
export function binom_pmf(k: vdouble, n: vdouble, p: vdouble): vdouble {
  return binomialMass(Form.PLAIN, k, n, p);
}

/**
 * Worst error: 2.2e-16 at 1, 1, 0.4999144716610399 (sampled).
 * @interleave 2
 */
export function binom_logpmf(k: vdouble, n: vdouble, p: vdouble): vdouble {
  return binomialMass(Form.LOG, k, n, p);
}

/** Worst error: 1.1e-15 at 22620318.998348765, 30270893, 0.7499999999973106 (sampled). */
export function binom_cdf(k: vdouble, n: vdouble, p: vdouble): vdouble {
  return countProbability(Count.BINOMIAL, Side.LOWER, k, n, p);
}

/** Worst error: 7.5e-16 at 40.00000000000002, 82, 0.406582296832315 (sampled). */
export function binom_sf(k: vdouble, n: vdouble, p: vdouble): vdouble {
  return countProbability(Count.BINOMIAL, Side.UPPER, k, n, p);
}

/** Worst error: 8.8e-16 at 25, 65, 0.39205167646794387 (sampled). */
export function binom_logcdf(k: vdouble, n: vdouble, p: vdouble): vdouble {
  return logProbability(Side.LOWER, ...binomialTail(k, n, p));
}

/** Worst error: 1.3e-15 at 16.499999998230027, 262, 0.0610687022899068 (sampled). */
export function binom_logsf(k: vdouble, n: vdouble, p: vdouble): vdouble {
  return logProbability(Side.UPPER, ...binomialTail(k, n, p));
}

/** Worst error: 0 (sampled). */
export function binom_ppf(q: vdouble, n: vdouble, p: vdouble): vdouble {
  return binomialQuantile(Side.LOWER, q, n, p);
}

/** Worst error: 0 (sampled). */
export function binom_isf(q: vdouble, n: vdouble, p: vdouble): vdouble {
  return binomialQuantile(Side.UPPER, q, n, p);
}
