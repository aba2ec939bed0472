/** The processor's own division and square root, which no approximation outruns. */
import { divf, sqrtf, vfloat } from "../lanes";

/** One instruction. */
export function divide(x: vfloat, y: vfloat): vfloat {
  return divf(x, y);
}

/** One instruction. */
export function recip(x: vfloat): vfloat {
  return divf(1.0, x);
}

/** One instruction. */
export function squareRoot(x: vfloat): vfloat {
  return sqrtf(x);
}

/**
 * In this order no input needs rescaling, at the price of half an ULP.
 * Worst error: 1.491 ULP at 257.5835876464844 (exhaustive).
 */
export function rsqrt(x: vfloat): vfloat {
  return divf(1.0, sqrtf(x));
}
