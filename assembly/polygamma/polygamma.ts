/**
 * ψ(x) and ψ'(x). From 1/16 to 1024 each is one polynomial from a table of cells, and above that its asymptotic
 * series. Below, with r = x less the nearest integer, which is exact:
 *
 *   small x:     ψ(x) = ψ(1 + x) - 1/r                         ψ'(x) = 1/r² + ψ'(1 + x)
 *   negative x:  ψ(x) = ψ(1 - x) - 1/r + (1/r - π·cot πr)      ψ'(x) = 1/r² - ψ'(1 - x) + ((π/sin πr)² - 1/r²)
 */
// prettier-ignore
import {
  CELLS_END, CELLS_START, cosecantRest, cotangentRestCell, digammaCell, trigammaCell,
} from "../fitted/polygamma";
// prettier-ignore
import {
  abs, add, all, and, any, atMost, choose, div, eq, ge, gt, lt, mul, mulAdd, nearest, neg, octaveCell, or,
  productError, signBit, splat, sub, sumError, twoTo, vdouble, vlong, vmask, xor,
} from "../lanes";
import { logParts, withLogRules } from "../log/core";
import { sixteenthCell } from "../logistic/cells";

function isInCells(x: vdouble): vmask {
  return and(ge(x, CELLS_START), lt(x, CELLS_END));
}

function cellOf(x: vdouble): vlong {
  return octaveCell(x, CELLS_START, 2);
}

/** Any lane from CELLS_START up gets some cell, NaN too. */
function nearestCellOf(x: vdouble): vlong {
  return cellOf(atMost(CELLS_END - 1.0, x));
}

/**
 * The cells beside the positive zero are centred on it, so nothing cancels there.
 * Worst error: 1.542 ULP at 1.7485532509314392 (sampled).
 * @interleave 4
 */
export function digamma(x: vdouble): vdouble {
  return all(isInCells(x)) ? add(...digammaCell(cellOf(x), x, splat(0.0))) : digammaRare(x);
}

/**
 * Lanes in the cells get their ordinary bits. The heads of the reflection cancel, so they are added exactly.
 * @noinline
 */
function digammaRare(x: vdouble): vdouble {
  const size = abs(x);
  const low = lt(x, CELLS_START);
  const shift = and(low, splat(1.0));
  let [head, tail] = digammaCell(nearestCellOf(add(size, shift)), size, shift);
  const large = ge(add(size, shift), CELLS_END);
  if (any(large)) {
    const [logHead, logTail] = logParts(size);
    const t = div(1.0, size);
    const series = mul(t, mulAdd(t, mulAdd(mul(t, t), 1.0 / 120.0, -1.0 / 12.0), sub(shift, 0.5)));
    head = choose(large, withLogRules<f64>(size, logHead), head);
    tail = choose(large, add(logTail, series), tail);
  }
  if (!any(low)) return add(head, tail);

  const r = choose(eq(x, 0.0), x, sub(x, nearest(x)));
  const reflected = and(lt(x, 0.0), r);
  const [rest, restTail] = cotangentRestCell(sixteenthCell(abs(reflected)), abs(reflected));
  const inverse = div(1.0, r);
  const unit = mul(inverse, r);
  const inverseTail = mul(sub(sub(1.0, unit), productError<f64>(inverse, r, unit)), inverse);
  const signedRest = xor(rest, signBit(r));
  const pole = sub(signedRest, inverse);
  const poleTail = add(sub(signedRest, add(pole, inverse)), sub(xor(restTail, signBit(r)), inverseTail));
  const sum = add(pole, head);
  const y = add(sum, add(add(sumError<f64>(pole, head, sum), poleTail), tail));
  const nearPole = or(neg(inverse), lt(x, -0.5));
  return choose(low, choose(gt(abs(r), twoTo(-900)), y, nearPole), add(head, tail));
}

/**
 * A cell, rounded once.
 * Worst error: 1.904 ULP at -613224.3486374482 (sampled).
 * @interleave 4
 */
export function trigamma(x: vdouble): vdouble {
  return all(isInCells(x)) ? add(...trigammaCell(cellOf(x), x)) : trigammaRare(x);
}

/**
 * Lanes in the cells get their ordinary bits. Beside 1/r², the rounding of 1 + abs(x) does not show.
 * @noinline
 */
function trigammaRare(x: vdouble): vdouble {
  const low = lt(x, CELLS_START);
  const argument = add(abs(x), and(low, splat(1.0)));
  const t = div(1.0, argument);
  const series = mulAdd(t, mulAdd(mul(t, t), -1.0 / 30.0, 1.0 / 6.0), 0.5);
  const inCell = add(...trigammaCell(nearestCellOf(argument), argument));
  const y = choose(lt(argument, CELLS_END), inCell, mulAdd(mul(t, t), series, t));
  if (!any(low)) return y;
  const r = sub(x, nearest(x));
  const rest = choose(lt(x, 0.0), sub(cosecantRest(mul(r, r)), y), y);
  return choose(low, add(div(div(1.0, r), r), rest), y);
}
