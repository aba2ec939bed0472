/**
 * Student's t distribution. Its size has the beta distribution of shapes 1/2 and df/2, at the odds x²/df. An infinite
 * df gives the normal distribution.
 */
import { normcdf } from "../erf/erfc";
import { normcdfinv } from "../erfinv/erfinv";
import { exp } from "../exp/exp";
import { HALF_LOG_TWO_PI } from "../fitted/incomplete";
import { isOfY } from "../incomplete/beta";
import { Unknown } from "../incomplete/guess";
import { anyQuantile } from "../incomplete/inverse";
import { logShareOfOdds, shareOfOdds, tailAtOdds } from "../incomplete/odds";
import { isPositiveFinite, plus, preciseLog, times } from "../incomplete/parts";
import { rememberedLogBeta } from "../incomplete/stirling";
import { Side, isOn, logProbability, probability, sizeOf, withEnds } from "../incomplete/tail";
// prettier-ignore
import {
  abs, add, all, and, andNot, any, atMost, choose, div, eq, gt, isPositiveNormal, lt, mul, mulAdd, neg, not,
  or, signBit, splat, sub, vdouble,
} from "../lanes";
import { log1p } from "../log/log";
import { quickLogParts } from "../log/quick";
import { log_ndtr } from "../normal/log-ndtr";
import { halfOf } from "./density";

/** ln(1 + x²/df)·(df + 1)/2 + ln(√df·B(1/2, df/2)), negated. */
function logDensity(x: vdouble, df: vdouble): vdouble {
  const b = halfOf(df);
  const odds = mul(div(x, df), x);
  const u = add(odds, 1.0);
  const [logHead, logTail] = quickLogParts(u, 53);
  const [head, tail] = times(add(b, 0.5), logHead, add(logTail, div(sub(odds, sub(u, 1.0)), u)));
  const [whole, wholeTail] = rememberedLogBeta(splat(0.5), b);
  const [logDf, logDfTail] = quickLogParts(df, 0);
  const constant = add(mulAdd(logDf, 0.5, whole), mulAdd(logDfTail, 0.5, wholeTail));
  const y = sub(neg(head), add(tail, constant));
  const ordinary = and(isPositiveNormal(b), lt(add(u, abs(y)), Infinity));
  return all(ordinary) ? y : choose(ordinary, y, logDensityRare(x, df));
}

/**
 * For odds that overflow, and a df that is subnormal, infinite or invalid.
 * @noinline
 */
function logDensityRare(x: vdouble, df: vdouble): vdouble {
  const b = halfOf(df);
  const size = abs(x);
  const [share, shareTail] = shareOfOdds(size, size, add(b, b));
  const logShare = add(...logShareOfOdds(size, size, add(b, b), share, shareTail));
  const logY = and(gt(size, 0.0), choose(isOfY(share), logShare, log1p(neg(share))));
  const constant = add(
    ...plus(...times(splat(0.5), ...preciseLog(add(b, b))), ...rememberedLogBeta(splat(0.5), b)),
  );
  const y = choose(lt(size, Infinity), sub(mul(add(b, 0.5), logY), constant), neg(size));
  return or(choose(eq(df, Infinity), mulAdd(mul(x, -0.5), x, -HALF_LOG_TWO_PI), y), not(gt(df, 0.0)));
}

/**
 * The tail of abs(X).
 * @noinline
 */
function tailOfSize(x: vdouble, df: vdouble): [vdouble, vdouble] {
  const valid = and(gt(df, 0.0), eq(x, x));
  const ordinary = and(isPositiveFinite(df), isPositiveFinite(abs(x)));
  const b = choose(ordinary, halfOf(df), splat(1.0));
  const size = choose(ordinary, abs(x), splat(1.0));
  const [share, shareTail] = shareOfOdds(size, size, add(b, b));
  const [exponent, ratio] = tailAtOdds(splat(0.5), b, size, size, add(b, b), false, share, shareTail);
  return withEnds(eq(x, 0.0), eq(abs(x), Infinity), valid, exponent, ratio);
}

/** @noinline */
function lowerTail(x: vdouble, df: vdouble): vdouble {
  const beyond = mul(probability(Side.UPPER, ...tailOfSize(x, df)), 0.5);
  const y = choose(gt(x, 0.0), sub(1.0, beyond), beyond);
  return any(eq(df, Infinity)) ? choose(eq(df, Infinity), normcdf(x), y) : y;
}

/**
 * Where the mass within ±x was computed, the tail beyond is given as a ratio alone.
 * @noinline
 */
function logLowerTail(x: vdouble, df: vdouble): vdouble {
  const [exponent, ratio] = tailOfSize(x, df);
  const within = and(isOn(Side.LOWER, ratio), eq(exponent, exponent));
  const beyond = mul(choose(within, sub(1.0, sizeOf(exponent, ratio)), abs(ratio)), 0.5);
  const y = logProbability(Side.LOWER, andNot(exponent, within), or(beyond, signBit(neg(x))));
  return any(eq(df, Infinity)) ? choose(eq(df, Infinity), log_ndtr(x), y) : y;
}

/**
 * Twice the smaller of p and 1 - p, which is exact, is the upper tail of the size.
 * @noinline
 */
function lowerQuantile(p: vdouble, df: vdouble): vdouble {
  const beyond = mul(atMost(p, sub(1.0, p)), 2.0);
  const x = or(anyQuantile(Unknown.T, Side.UPPER, splat(0.5), halfOf(df), beyond), signBit(sub(p, 0.5)));
  return or(any(eq(df, Infinity)) ? choose(eq(df, Infinity), normcdfinv(p), x) : x, not(gt(df, 0.0)));
}

/**
 * Worst error: 2.4e-13 at 1.0721153756382834e+283, 0.03594046872828349 (sampled).
 * @interleave 2
 */
export function t_pdf(x: vdouble, df: vdouble): vdouble {
  return exp(logDensity(x, df));
}

/**
 * Worst error: 3.6e-16 at 0.41113379634355895, 63.102392336665524 (sampled).
 * @interleave 2
 */
export function t_logpdf(x: vdouble, df: vdouble): vdouble {
  return logDensity(x, df);
}

/** Worst error: 9.7e-15 at -1.685952393511885, 1078.191053446876 (sampled). */
export function t_cdf(x: vdouble, df: vdouble): vdouble {
  return lowerTail(x, df);
}

/** Worst error: 9.6e-15 at 1.6890673796257238, 90.87086278719441 (sampled). */
export function t_sf(x: vdouble, df: vdouble): vdouble {
  return lowerTail(neg(x), df);
}

/** Worst error: 9.5e-15 at 1.6938947837832414, 107.37746779267327 (sampled). */
export function t_logcdf(x: vdouble, df: vdouble): vdouble {
  return logLowerTail(x, df);
}

/** Worst error: 7.1e-15 at -1.7258910840986181, 1077.8056138239967 (sampled). */
export function t_logsf(x: vdouble, df: vdouble): vdouble {
  return logLowerTail(neg(x), df);
}

/** Worst error: 1.5e-15 at 0.05007388763959342, 78.49540703692718 (sampled). */
export function t_ppf(p: vdouble, df: vdouble): vdouble {
  return lowerQuantile(p, df);
}

/** Worst error: 1.5e-15 at 0.05007388763959342, 78.49540703692718 (sampled). */
export function t_isf(p: vdouble, df: vdouble): vdouble {
  return sub(0.0, lowerQuantile(p, df));
}
