/** First guesses at a quantile, from the logarithms of both its tails and the normal quantile z. */
import { exp2Wide } from "../exp/core";
import { exp } from "../exp/exp";
import { LOG2E } from "../fitted/exp";
// prettier-ignore
import {
  abs, add, and, andNot, any, atLeast, atMost, choose, clamp, div, gt, lt, mul, mulAdd, neg, or, splat, sqrt,
  sub, twoTo, vdouble,
} from "../lanes";
import { log1p } from "../log/log";
import { quickLog, roughLog } from "./parts";
import { logGamma, rememberedLogBeta } from "./stirling";

/** What is solved for. All but the first are points of a beta distribution. */
export enum Unknown {
  GAMMA,
  /** x/y */
  ODDS,
  /** The odds times b/a. */
  F,
  /** The square root of F, where a = 1/2. */
  T,
}

/**
 * The cube root of F, by Paulson's normal approximation. With b infinite it is Wilson and Hilferty's for x/a. Beyond
 * its reach it gives 0 or Infinity.
 */
function cubeRootOfF(a: vdouble, b: vdouble, z: vdouble): vdouble {
  const upper = gt(z, 0.0);
  const own = div(1.0 / 9.0, atLeast(choose(upper, b, a), 0.25));
  const other = div(1.0 / 9.0, atLeast(choose(upper, a, b), 0.25));
  const ownMean = sub(1.0, own);
  const otherMean = sub(1.0, other);
  const near = atLeast(sub(mul(ownMean, ownMean), mul(own, mul(z, z))), 0.0);
  const spread = sqrt(mulAdd(other, near, mul(own, mul(otherMean, otherMean))));
  const far = mulAdd(abs(z), spread, mul(ownMean, otherMean));
  return div(choose(upper, far, near), choose(upper, near, far));
}

/** The larger of the cube and the inverse of the series x^a/Γ(a + 1)·(1 - a·x/(a + 1)), each of which falls short. */
export function gammaGuess(a: vdouble, z: vdouble, logLower: vdouble): vdouble {
  const shifted = add(a, 1.0);
  const logFactorial = add(...logGamma(atMost(shifted, 1e6)));
  const first = atMost(exp(div(add(logLower, logFactorial), a)), mul(shifted, 0.6));
  const root = cubeRootOfF(a, splat(Infinity), z);
  return atLeast(mul(mul(a, root), mul(root, root)), div(first, sub(1.0, div(first, shifted))));
}

/** How much the second term of the lower tail's series adds to the log-odds s that the first term gives. */
function secondTerm(a: vdouble, b: vdouble, s: vdouble): vdouble {
  return mul(exp2Wide(clamp(mul(s, LOG2E), -1000.0, 1000.0)), div(add(a, b), add(a, 1.0)));
}

/**
 * The log-odds s at which the first term of the lower tail's series, e^(a·s)/(a·B(a, b)), has this logarithm.
 * `constant` is ln(a·B(a, b)), whose rounding a tiny a would magnify. There it is taken as ln(1 + a/b), less a times
 * the harmonic number of b.
 */
function firstTermRoot(a: vdouble, b: vdouble, constant: vdouble, logarithm: vdouble): vdouble {
  const s = div(add(constant, logarithm), a);
  const tiny = lt(a, twoTo(-30));
  if (!any(tiny)) return s;
  const harmonic = roughLog(mulAdd(b, 1.78, 1.0));
  return choose(tiny, sub(div(add(log1p(div(a, b)), logarithm), a), harmonic), s);
}

/**
 * Each tail is below the first term of its series in the odds, which bounds the log-odds on both sides. Where the
 * second term is small, that bound is the guess. Elsewhere it is the cube, within the bounds.
 */
export function betaGuess(
  unknown: Unknown,
  a: vdouble,
  b: vdouble,
  z: vdouble,
  logLower: vdouble,
  logUpper: vdouble,
): vdouble {
  const [whole, wholeTail] = rememberedLogBeta(a, b);
  const [logA, logATail] = quickLog(a);
  const [logB, logBTail] = quickLog(b);
  const least = firstTermRoot(a, b, add(add(logA, whole), add(logATail, wholeTail)), logLower);
  const most = neg(firstTermRoot(b, a, add(add(logB, whole), add(logBTail, wholeTail)), logUpper));
  const logUnit = add(sub(logA, logB), sub(logATail, logBTail));
  const rise = secondTerm(a, b, least);
  const fall = secondTerm(b, a, neg(most));
  const root = cubeRootOfF(a, b, z);
  const rough = mulAdd(roughLog(root), 3.0, logUnit);
  const isLow = or(lt(rise, 0.15), andNot(lt(rough, least), lt(fall, 0.15)));
  const isBound = and(or(isLow, or(lt(fall, 0.15), gt(rough, most))), lt(atMost(a, b), 1e6));

  const f = mul(mul(root, root), root);
  const cube = unknown == Unknown.T ? sqrt(f) : unknown == Unknown.F ? f : mul(f, div(a, b));
  if (!any(isBound)) return cube;
  const s = choose(
    isLow,
    add(least, atMost(0.5, mulAdd(rise, rise, rise))),
    sub(most, atMost(0.5, mulAdd(fall, fall, fall))),
  );
  const logF = sub(s, logUnit);
  return choose(isBound, exp(unknown == Unknown.T ? mul(logF, 0.5) : unknown == Unknown.F ? logF : s), cube);
}
