/**
 * ln abs(Γ(x)), behind lgamma and tgamma.
 *
 * From 1/16 to 1024 it is one polynomial from a table of cells, and above that Stirling's series. Below, with
 * t the distance from x to the nearest integer, which is exact:
 *
 *   small x:     lgamma(x) = -ln t + lgamma(1 + x)
 *   negative x:  lgamma(x) = -ln t + ln(πt / sin πt) - lgamma(1 - x)
 *
 * The cells take 1 + abs(x) as an unrounded sum.
 */
// prettier-ignore
import {
  HALF_LOG_TWO_PI, TABLE_END, TABLE_START, lgammaCell, lgammaCellWide, logCosecantCell, sincOfSquare,
} from "../fitted/gamma";
import { LN2 } from "../fitted/log";
// prettier-ignore
import {
  ROUNDER, abs, add, all, and, any, atMost, choose, div, eq, floor, ge, gt, le, lt, mul, mulAdd, ne, nearest,
  octaveCell, or, orderedSumError, signBit, splat, sub, sumError, vdouble, vlong, vmask, xor,
} from "../lanes";
import { log2Wide, logParts, normalized } from "../log/core";

export function isInTable(x: vdouble, end: f64 = TABLE_END): vmask {
  return and(ge(x, TABLE_START), lt(x, end));
}

/** 0, a negative integer or -Infinity. */
export function isPole(x: vdouble): vmask {
  return and(le(x, 0.0), eq(nearest(x), x));
}

/** The sign bit of Γ(x): set between an odd negative integer and the next one up, and at -0. */
export function gammaSignBit(x: vdouble): vdouble {
  const half = mul(x, 0.5);
  const inOddGap = and(gt(sub(half, floor(half)), 0.5), ne(nearest(x), x));
  return and(signBit(x), or(inOddGap, gt(x, -1.0)));
}

function cellOf(x: vdouble): vlong {
  return octaveCell(x, TABLE_START, 3);
}

/** Any lane gets some cell, NaN too. */
export function nearestCellOf(x: vdouble): vlong {
  return cellOf(atMost(TABLE_END - 1.0, x));
}

/** A head and a tail, for x in the table. */
export function logGammaInTable(x: vdouble): [vdouble, vdouble] {
  return lgammaCell(cellOf(x), x, splat(0.0));
}

/**
 * lgamma(a + shift) = a·(ln a - 1) + (shift - 1/2)·ln a + ln(2π)/2 + 1/12a - 1/360a³, for a shift of 0 or 1.
 * @noinline
 */
function stirlingRare(a: vdouble, shift: vdouble): [vdouble, vdouble] {
  const [logHead, logTail] = logParts(a);
  const logarithm = add(logHead, logTail);
  const inverse = div(1.0, a);
  const series = mulAdd(inverse, mulAdd(mul(inverse, inverse), -1.0 / 360.0, 1.0 / 12.0), HALF_LOG_TWO_PI);
  const lost = mul(a, orderedSumError<f64>(logHead, logTail, logarithm));
  return [mul(a, sub(logarithm, 1.0)), add(lost, mulAdd(sub(shift, 0.5), logarithm, series))];
}

/**
 * A head and a tail for any finite x but a pole; lanes in the table get the parts of `logGammaInTable`. Above -192
 * and below 192 the absolute error is under 2^-53, and above -18 under 2^-57.
 * @noinline
 */
export function logGammaRare(x: vdouble): [vdouble, vdouble] {
  const a = abs(x);
  const low = lt(x, TABLE_START);
  const shift = and(low, splat(1.0));
  const argument = add(a, shift);
  const large = ge(argument, TABLE_END);
  let head = a;
  let tail = a;
  if (!all(large)) {
    [head, tail] = lgammaCell(nearestCellOf(argument), a, shift);
  }
  if (any(large)) {
    const [far, farTail] = stirlingRare(a, shift);
    head = choose(large, far, head);
    tail = choose(large, farTail, tail);
  }
  if (!any(low)) return [head, tail];

  const t = abs(sub(x, nearest(x)));
  const reflected = and(lt(x, 0.0), atMost(0.5, t));
  const [cosecant, cosecantTail] = logCosecantCell(
    and(mulAdd(reflected, 16.0, ROUNDER), i64x2.splat(15)),
    reflected,
  );
  const [logarithm, logTail] = logParts(normalized(t));
  const tails = add(sub(cosecantTail, logTail), xor(tail, signBit(x)));
  // -ln t is at least ln 2, and so the larger.
  const pole = sub(cosecant, logarithm);
  const signed = xor(head, signBit(x));
  const sum = add(pole, signed);
  const errors = add(sub(cosecant, add(pole, logarithm)), sumError<f64>(pole, signed, sum));
  return [choose(low, sum, head), choose(low, add(errors, tails), tail)];
}

/** For f32 results, with x in the table: good to 2^-29, absolute or, if that is less, relative. */
export function logGammaWideInTable(x: vdouble): vdouble {
  return lgammaCellWide(cellOf(x), x, splat(0.0));
}

/** The same for any finite x but a pole, with absolute error on the negative axis. */
export function logGammaWideAnywhere(x: vdouble): vdouble {
  const a = abs(x);
  const low = lt(x, TABLE_START);
  const shift = and(low, splat(1.0));
  const argument = add(a, shift);
  let y = lgammaCellWide(nearestCellOf(argument), a, shift);
  const large = ge(argument, TABLE_END);
  if (any(large)) {
    const [head, farTail] = stirlingRare(a, shift);
    y = choose(large, add(head, farTail), y);
    if (!any(low)) return y;
  }

  const t = abs(sub(x, nearest(x)));
  const reflected = and(lt(x, 0.0), t);
  const pole = mul(log2Wide(mul(t, sincOfSquare(mul(reflected, reflected)))), -LN2);
  return choose(low, add(pole, xor(y, signBit(x))), y);
}
