/** Pivots are numbers of a few bits. They crowd toward 0, so the nearest to x is off by a small fraction of x. */
import { atLeast, leadingBits, splat, vdouble, vlong } from "../lanes";

/** The nearest number of so many bits, for x >= 0. */
export function nearestPivot(x: vdouble, bits: i32): vdouble {
  return leadingBits<f64>(i64x2.add(x, i64x2.splat((<i64>1) << (52 - bits))), bits);
}

/** The byte offset of its row, in a table that starts at the pivot `least`. Smaller ones and NaN get that row too. */
export function pivotOffsets(pivot: vdouble, least: f64, bits: i32, rowBytes: i32): vlong {
  return i64x2.shr_u(i64x2.sub(atLeast(least, pivot), splat(least)), 53 - bits - ctz(rowBytes));
}
