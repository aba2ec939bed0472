import { ROUNDER, and, atMost, mulAdd, vdouble, vlong } from "../lanes";

/** Numbers the cells on [0, 1/2] that are centred on the multiples of 1/16. NaN gets the last. */
export function sixteenthCell(t: vdouble): vlong {
  return and(mulAdd(atMost(0.5, t), 16.0, ROUNDER), i64x2.splat(15));
}
