/**
 * ln abs(Γ(x)), by core.ts. The reflection cancels at the zeros of the negative axis, so a small result there is
 * taken again from a cell centred on that zero.
 */
import { LAST_ZERO, NEAR_ZERO, lgammaZeroCell } from "../fitted/gamma";
// prettier-ignore
import {
  ROUNDER, abs, add, all, and, any, choose, eq, floor, gt, isNan, lt, or, splat, sub, topWords, vdouble, vint,
  vmask, vwide,
} from "../lanes";
// prettier-ignore
import {
  gammaSignBit, isInTable, isPole, logGammaInTable, logGammaRare, logGammaWideInTable, logGammaWideAnywhere,
} from "./core";

function withLgammaRules(x: vdouble, y: vdouble): vdouble {
  return or(choose(or(isPole(x), eq(x, Infinity)), splat(Infinity), y), isNan(x));
}

/**
 * Worst error: 1.509 ULP at -4.991272168735223 (sampled).
 * @interleave 4
 */
export function lgamma(x: vdouble): vdouble {
  if (!all(isInTable(x))) return lgammaRare(x);
  const [head, tail] = logGammaInTable(x);
  return add(head, tail);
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

/** Worst error: 1.5 ULP at -4.991272245686759 (sampled). */
export function lgamma_r(x: vdouble): [vdouble, vint] {
  return [lgamma(x), gammaSign(x)];
}

/** Worst error: 0.705 ULP at -5.99846887588501 (exhaustive). */
export function lgamma_rf(x: vwide): [vwide, vint] {
  return [lgammaf(x), gammaSign(x)];
}
