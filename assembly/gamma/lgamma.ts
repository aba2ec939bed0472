/**
 * ln abs(Γ(x)), by core.ts. The reflection cancels at the zeros of the negative axis, so a small result there is
 * taken again from a cell centred on that zero.
 */
// prettier-ignore
import {
  LAST_ZERO, NEAR_ZERO, TABLE_START, lgammaCell, lgammaZeroCell, logCosecantCell,
} from "../fitted/gamma";
// prettier-ignore
import {
  MIN_NORMAL, ROUNDER, abs, add, all, and, andNot, any, atLeast, atMost, bitsOf, choose, eq, floor, ge, gt,
  isNan, lt, mulAdd, nearest, neg, or, splat, sub, sumError, topWords, vdouble, vint, vmask, vwide,
} from "../lanes";
// prettier-ignore
import {
  gammaSignBit, isInTable, isPole, logGammaInTable, logGammaRare, logGammaWideAnywhere, logGammaWideInTable,
  nearestCellOf,
} from "./core";
import { quickLogParts } from "../log/quick";

function withLgammaRules(x: vdouble, y: vdouble): vdouble {
  return or(choose(or(isPole(x), eq(x, Infinity)), splat(Infinity), y), isNan(x));
}

/**
 * Worst error: 1.503 ULP at -4.9912721180359805 (sampled).
 * @interleave 4
 */
export function lgamma(x: vdouble): vdouble {
  return all(isInTable(x)) ? add(...logGammaInTable(x)) : lgammaOfEitherSign(x);
}

/**
 * The reflection of core.ts, cut down to where arrays of mixed signs mostly lie: within the table's reach, and off
 * the poles and the zeros. That is short enough to run inside the interleaved loop. The other lanes are rare.
 */
function lgammaOfEitherSign(x: vdouble): vdouble {
  const negative = lt(x, 0.0);
  const shift = and(negative, splat(1.0));
  const argument = add(abs(x), shift);
  const [head, tail] = lgammaCell(nearestCellOf(atLeast(TABLE_START, argument)), abs(x), shift);

  const t = atMost(0.5, abs(sub(x, nearest(x))));
  const [cosecant, cosecantTail] = logCosecantCell(bitsOf(mulAdd(t, 16.0, ROUNDER)), t);
  const [logarithm, logTail] = quickLogParts(t, 53);
  const pole = sub(cosecant, logarithm);
  const sum = sub(pole, head);
  const errors = add(sub(cosecant, add(pole, logarithm)), sumError<f64>(pole, neg(head), sum));
  const reflected = add(sum, add(errors, sub(sub(cosecantTail, logTail), tail)));

  const y = choose(negative, reflected, add(head, tail));
  const isClear = and(ge(t, MIN_NORMAL), ge(abs(reflected), NEAR_ZERO));
  const ordinary = andNot(isInTable(argument), andNot(negative, isClear));
  return all(ordinary) ? y : choose(ordinary, y, lgammaRare(x));
}

/** @noinline */
function lgammaRare(x: vdouble): vdouble {
  const [head, tail] = logGammaRare(x);
  const y = withLgammaRules(x, add(head, tail));
  const cancelled = and(lt(abs(y), NEAR_ZERO), and(lt(x, -2.0), gt(x, LAST_ZERO)));
  return any(cancelled) ? choose(cancelled, nearZeroRare(x, cancelled), y) : y;
}

/**
 * Between two integers lie two zeros, one on each side of the point 0.6 below the upper.
 * @noinline
 */
function nearZeroRare(x: vdouble, lanes: vmask): vdouble {
  const depth = sub(-2.0, x);
  const index = add(floor(depth), floor(add(depth, 0.4)));
  const [head, tail] = lgammaZeroCell(and(lanes, and(add(index, ROUNDER), i64x2.splat(63))), x);
  return add(head, tail);
}

/**
 * Worst error: 0.705 ULP at -5.99846887588501 (exhaustive).
 * @interleave 2
 */
export function lgammaf(x: vwide): vwide {
  return all(isInTable(x)) ? logGammaWideInTable(x) : lgammaAnywheref(x);
}

/** Short enough to run inside the interleaved loop, which suits arrays of mixed signs. */
function lgammaAnywheref(x: vwide): vwide {
  const y = withLgammaRules(x, logGammaWideAnywhere(x));
  const cancelled = and(lt(abs(y), 0.0625), lt(x, 0.0));
  return any(cancelled) ? choose(cancelled, lgammaRare(x), y) : y;
}

function gammaSign(x: vdouble): vint {
  if (all(gt(x, 0.0))) return i32x4.splat(1);
  return or(i32x4.shr_s(topWords<f64>(gammaSignBit(x)), 31), i32x4.splat(1));
}

/** Worst error: 1.495 ULP at -4.991274466943893 (sampled). */
export function lgamma_r(x: vdouble): [vdouble, vint] {
  return [lgamma(x), gammaSign(x)];
}

/** Worst error: 0.705 ULP at -5.99846887588501 (exhaustive). */
export function lgamma_rf(x: vwide): [vwide, vint] {
  return [lgammaf(x), gammaSign(x)];
}
