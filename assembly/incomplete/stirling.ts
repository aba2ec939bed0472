/**
 * The logarithms of Γ and B, to an absolute error, and the two pieces of Loader's saddle-point form:
 *
 *   ln(x^a·e^-x / Γ(a)) = peak(a) - deviance(a, x - a)
 *
 * Neither piece cancels, however large a is.
 */
import { HALF_LOG_TWO_PI, atanhExcess } from "../fitted/incomplete";
import { isInTable, logGammaInTable, logGammaRare } from "../gamma/core";
// prettier-ignore
import {
  abs, add, all, and, andNot, any, atLeast, atMost, choose, div, eq, ge, lt, mul, mulAdd, splat, sub,
  sumError, twoTo, vdouble,
} from "../lanes";
import { minus, plus, preciseLog, preciseLog1p, quotient, roughLog, settled, times } from "./parts";

/** From this shape on, exponents take the saddle-point form. */
export const LARGE: f64 = 1024.0;

/** For a from 0 to LARGE. */
export function logGamma(a: vdouble): [vdouble, vdouble] {
  return all(isInTable(a)) ? logGammaInTable(a) : logGammaRare(a);
}

/** a and the two parts of ln Γ(a), as vectors. */
const LAST_LOG_GAMMA: usize = memory.data<f64>([NaN, NaN, 0.0, 0.0, 0.0, 0.0], 16);

/** `logGammaInTable`, taken from the last call if that had the same operand, as it has when that is a number. */
export function rememberedLogGamma(a: vdouble): [vdouble, vdouble] {
  if (all(eq(a, v128.load(LAST_LOG_GAMMA))))
    return [v128.load(LAST_LOG_GAMMA, 16), v128.load(LAST_LOG_GAMMA, 32)];
  const [head, tail] = logGammaInTable(a);
  v128.store(LAST_LOG_GAMMA, a);
  v128.store(LAST_LOG_GAMMA, head, 16);
  v128.store(LAST_LOG_GAMMA, tail, 32);
  return [head, tail];
}

/** ln Γ(a) less Stirling's formula, for a >= 64. */
export function stirlingRest(a: vdouble): vdouble {
  const t = div(1.0, a);
  const z = mul(t, t);
  return mul(t, mulAdd(z, mulAdd(z, mulAdd(z, -1.0 / 1680.0, 1.0 / 1260.0), -1.0 / 360.0), 1.0 / 12.0));
}

/**
 * ln(a^a·e^-a / Γ(a)), given ln a.
 * @noinline
 */
export function peak(a: vdouble, logA: vdouble, logATail: vdouble): [vdouble, vdouble] {
  const head = mul(logA, 0.5);
  const tail = sub(mulAdd(logATail, 0.5, -HALF_LOG_TWO_PI), stirlingRest(a));
  const large = ge(a, LARGE);
  if (all(large)) return [head, tail];
  const [low, lowTail] = minus(...minus(...times(a, logA, logATail), a, splat(0.0)), ...logGammaRare(a));
  return [choose(large, head, low), choose(large, tail, lowTail)];
}

/** 2·(d - ln(1 + d))/d² - 1 for abs(d) <= 7/16, by the series of atanh(d/(2 + d)). */
export function devianceExcess(d: vdouble): vdouble {
  const t = div(1.0, add(d, 2.0));
  const s = mul(d, t);
  return mul(s, mulAdd(mul(mul(t, t), -4.0), atanhExcess(mul(s, s)), -1.0));
}

/**
 * a·(d - ln(1 + d)) to 2^-57, for d = (excess + excessTail)/a. Where 1 + d is too small for that sum to hold it,
 * `farLog` is taken as its logarithm.
 * @noinline
 */
export function deviance(
  a: vdouble,
  excess: vdouble,
  excessTail: vdouble,
  farLog: vdouble,
): [vdouble, vdouble] {
  const [d, dTail] = quotient(excess, excessTail, a, splat(0.0));
  const [square, squareTail] = times(mul(excess, 0.5), d, dTail);
  const small = mulAdd(mul(excessTail, 0.5), d, squareTail);
  const nearTail = mulAdd(add(square, small), devianceExcess(d), small);
  const near = lt(abs(d), 1.0 / 64.0);
  if (all(near)) return [square, nearTail];

  const [logHead, logTail] = preciseLog1p(d, dTail);
  const far = lt(d, twoTo(-20) - 1.0);
  const [head, tail] = times(
    a,
    ...settled(...minus(d, dTail, choose(far, farLog, logHead), andNot(logTail, far))),
  );
  return [choose(near, square, head), choose(near, nearTail, tail)];
}

/** ln Γ(a) + ln Γ(b) - ln Γ(a + b). The rounding of the sum is made up for by a rough slope of ln Γ. */
function logBetaOfSmall(a: vdouble, b: vdouble): [vdouble, vdouble] {
  const n = add(a, b);
  const [whole, wholeTail] = logGamma(n);
  const corrected = mulAdd(sumError<f64>(a, b, n), roughLog(n), wholeTail);
  return minus(...plus(...logGamma(a), ...logGamma(b)), whole, corrected);
}

/**
 * For a <= b and b >= 64, with Δ = ln(1 + a/b): a·(ln a - ln b - Δ) - (b - 1/2)·Δ - peak(a), and the rests of
 * Stirling's formula for b and a + b.
 * @noinline
 */
function logBetaOfLarge(a: vdouble, b: vdouble): [vdouble, vdouble] {
  const [logA, logATail] = preciseLog(a);
  const [delta, deltaTail] = settled(...preciseLog1p(...quotient(a, splat(0.0), b, splat(0.0))));
  const [first, firstTail] = times(a, ...minus(...minus(logA, logATail, ...preciseLog(b)), delta, deltaTail));
  const rests = mulAdd(delta, 0.5, sub(stirlingRest(b), stirlingRest(add(a, b))));
  return minus(
    ...minus(first, add(firstTail, rests), ...times(b, delta, deltaTail)),
    ...peak(a, logA, logATail),
  );
}

/**
 * ln B(a, b) for finite a, b > 0. The cells of ln Γ lose a few bits above 128, which only a result that is itself
 * large can spare.
 */
export function logBeta(a: vdouble, b: vdouble): [vdouble, vdouble] {
  const smaller = atMost(a, b);
  const small = lt(add(a, b), choose(lt(smaller, 4.0), splat(128.0), splat(LARGE)));
  let head = a;
  let tail = a;
  if (any(small)) {
    [head, tail] = logBetaOfSmall(choose(small, a, splat(1.0)), choose(small, b, splat(1.0)));
  }
  if (all(small)) return [head, tail];
  const [far, farTail] = logBetaOfLarge(smaller, atLeast(a, b));
  return [choose(small, head, far), choose(small, tail, farTail)];
}

/** a, b and the two parts of ln B(a, b), as vectors. */
const LAST_LOG_BETA: usize = memory.data<f64>([NaN, NaN, NaN, NaN, 0.0, 0.0, 0.0, 0.0], 16);

/** `logBeta`, remembered as `rememberedLogGamma` is. */
export function rememberedLogBeta(a: vdouble, b: vdouble): [vdouble, vdouble] {
  const isLast = and(eq(a, v128.load(LAST_LOG_BETA)), eq(b, v128.load(LAST_LOG_BETA, 16)));
  return all(isLast) ? [v128.load(LAST_LOG_BETA, 32), v128.load(LAST_LOG_BETA, 48)] : freshLogBeta(a, b);
}

/** @noinline */
function freshLogBeta(a: vdouble, b: vdouble): [vdouble, vdouble] {
  const [head, tail] = logBeta(a, b);
  v128.store(LAST_LOG_BETA, a);
  v128.store(LAST_LOG_BETA, b, 16);
  v128.store(LAST_LOG_BETA, head, 32);
  v128.store(LAST_LOG_BETA, tail, 48);
  return [head, tail];
}
