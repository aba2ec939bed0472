/**
 * K0 and K1, and all four modified Bessel functions without their exponentials.
 *
 * Those scaled forms vary slowly, so cells give them up to 1024, and a polynomial in 1/x over √x from there. Below
 * 1/16, K is its logarithmic term and its pole, beside short polynomials in x².
 */
import { EXP_SATURATED, expRemainder, expStep, expm1Parts } from "../exp/core";
import { expTimes, liftedStep } from "../exp/product";
// prettier-ignore
import {
  CELLS_END, CELLS_START, i0Far, i1Far, k0Far, k0LogFactor, k0Regular, k1Far, k1LogFactor, k1Regular,
  loweredK0Cell, loweredK1Cell, scaledI0Cell, scaledI1Cell,
} from "../fitted/bessel-scaled";
// prettier-ignore
import {
  abs, add, all, and, any, atMost, cellFromZero, choose, div, eq, ge, gt, lt, mul, mulAdd, neg, not,
  octaveCell, or, signBit, splat, sqrt, sub, twoTo, vdouble,
} from "../lanes";
import { logParts, normalized } from "../log/core";

const CELL_BITS: i32 = 2;

/** The cells of K are 2^LIFT times too small, so that the exponential beside them stays in the normal range. */
const LIFT: i32 = 128;

function scaledI(order: i32, size: vdouble): vdouble {
  const cell = cellFromZero(size, CELLS_END, CELL_BITS);
  const y = order == 0 ? add(...scaledI0Cell(cell, size)) : add(...scaledI1Cell(cell, size));
  const far = gt(size, CELLS_END);
  if (!any(far)) return y;
  const t = div(1.0, size);
  return choose(far, div(order == 0 ? i0Far(t) : i1Far(t), sqrt(size)), y);
}

/**
 * A cell of abs(x), since it is even.
 * Worst error: 1.975 ULP at -18884544.289764777 (sampled).
 * @interleave 4
 */
export function i0e(x: vdouble): vdouble {
  return scaledI(0, abs(x));
}

/**
 * A cell of abs(x), with the sign of x.
 * Worst error: 2.367 ULP at 0.12499998754782798 (sampled).
 * @interleave 4
 */
export function i1e(x: vdouble): vdouble {
  return or(scaledI(1, abs(x)), signBit(x));
}

function besselK(order: i32, scaled: bool, x: vdouble): vdouble {
  const ordinary = and(ge(x, CELLS_START), lt(x, scaled ? CELLS_END : EXP_SATURATED));
  if (!any(ordinary)) return besselKRare(order, scaled, x);
  const cell = octaveCell(choose(ordinary, x, splat(CELLS_START)), CELLS_START, CELL_BITS);
  const [head, tail] = order == 0 ? loweredK0Cell(cell, x) : loweredK1Cell(cell, x);
  const step = expStep(neg(x));
  const y = scaled
    ? mul(add(head, tail), twoTo(LIFT))
    : expTimes(liftedStep(step, LIFT), expRemainder(neg(x), step), head, tail);
  return all(ordinary) ? y : choose(ordinary, y, besselKRare(order, scaled, x));
}

/** For x from 0 to the cells. The leading term, -ln x or 1/x, joins last. */
function besselKNearZero(order: i32, scaled: bool, x: vdouble): vdouble {
  const [logHead, logTail] = logParts(normalized(x));
  const logarithm = add(logHead, logTail);
  const square = mul(x, x);
  const head = order == 0 ? neg(logHead) : div(1.0, x);
  const tail =
    order == 0
      ? sub(k0Regular(square), mulAdd(mul(logarithm, square), k0LogFactor(square), logTail))
      : mul(x, mulAdd(logarithm, k1LogFactor(square), k1Regular(square)));
  if (!scaled) return add(head, tail);
  return add(head, mulAdd(atMost(add(head, tail), f64.MAX_VALUE), add(...expm1Parts(x, false)), tail));
}

/**
 * For x on either side of the cells.
 * @noinline
 */
function besselKRare(order: i32, scaled: bool, x: vdouble): vdouble {
  let y = or(and(eq(x, 0.0), splat(Infinity)), not(ge(x, 0.0)));
  const near = and(gt(x, 0.0), lt(x, CELLS_START));
  if (any(near)) y = choose(near, besselKNearZero(order, scaled, x), y);
  const far = ge(x, CELLS_END);
  if (!scaled || !any(far)) return y;
  const t = div(1.0, x);
  return choose(far, div(order == 0 ? k0Far(t) : k1Far(t), sqrt(x)), y);
}

/**
 * The scaled cell times e^-x, in two roundings.
 * Worst error: 1.366 ULP at 5.635763836778246 (sampled).
 * @interleave 4
 */
export function k0(x: vdouble): vdouble {
  return besselK(0, false, x);
}

/**
 * As `k0`.
 * Worst error: 1.526 ULP at 0.062499999999182564 (sampled).
 * @interleave 4
 */
export function k1(x: vdouble): vdouble {
  return besselK(1, false, x);
}

/**
 * The cell alone, lifted exactly.
 * Worst error: 1.974 ULP at 2913254.057838284 (sampled).
 * @interleave 4
 */
export function k0e(x: vdouble): vdouble {
  return besselK(0, true, x);
}

/**
 * As `k0e`.
 * Worst error: 2.636 ULP at 7037526226.673876 (sampled).
 * @interleave 4
 */
export function k1e(x: vdouble): vdouble {
  return besselK(1, true, x);
}
