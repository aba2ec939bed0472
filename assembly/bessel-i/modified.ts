/** The modified Bessel functions I0 and I1. Each is e^x times a slowly varying factor, which comes from cells. */
import { exp2Wide, expRemainder, expStep } from "../exp/core";
import { expTimes, liftedStep } from "../exp/product";
// prettier-ignore
import {
  OVERFLOW, OVERFLOW_F32, scaledI0Cell, scaledI0CellWide, scaledI1Cell, scaledI1CellWide,
} from "../fitted/bessel-i";
import { LOG2E } from "../fitted/exp";
import { abs, atMost, cellFromZero, mul, or, signBit, vdouble, vwide } from "../lanes";

const CELL_BITS: i32 = 2;

/** e^x·(head + tail)/2^16. The f64 cells hold 2^16 times the factor, since e^x overflows before the result does. */
function grown(x: vdouble, head: vdouble, tail: vdouble): vdouble {
  const step = expStep(x);
  return expTimes(liftedStep(step, -16), expRemainder(x, step), head, tail);
}

/**
 * Worst error: 1.825 ULP at 649.4636239914798 (sampled).
 * @interleave 4
 */
export function i0(x: vdouble): vdouble {
  const size = atMost(abs(x), OVERFLOW);
  const [head, tail] = scaledI0Cell(cellFromZero(abs(x), OVERFLOW, CELL_BITS), size);
  return grown(size, head, tail);
}

/**
 * Near 0 the linear term is the whole result, so these cells form it exactly.
 * Worst error: 1.834 ULP at 8.250076468595982 (sampled).
 * @interleave 4
 */
export function i1(x: vdouble): vdouble {
  const size = atMost(abs(x), OVERFLOW);
  const [head, tail] = scaledI1Cell(cellFromZero(abs(x), OVERFLOW, CELL_BITS), size);
  return or(grown(size, head, tail), signBit(x));
}

/**
 * Worst error: 0.66 ULP at 44.40155792236328 (exhaustive).
 * @interleave 4
 */
export function i0f(x: vwide): vwide {
  const size = atMost(abs(x), OVERFLOW_F32);
  return mul(
    exp2Wide(mul(size, LOG2E)),
    scaledI0CellWide(cellFromZero(abs(x), OVERFLOW_F32, CELL_BITS), size),
  );
}

/**
 * Worst error: 0.702 ULP at 76.56620025634766 (exhaustive).
 * @interleave 4
 */
export function i1f(x: vwide): vwide {
  const size = atMost(abs(x), OVERFLOW_F32);
  const scaled = scaledI1CellWide(cellFromZero(abs(x), OVERFLOW_F32, CELL_BITS), size);
  return or(mul(exp2Wide(mul(size, LOG2E)), scaled), signBit(x));
}
