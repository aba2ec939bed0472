/** Table look-ups for two f64 lanes. The caller masks or clamps the index, so that NaN cannot leave the table. */
import { vdouble, vlong } from "./types";

/** True in a kernel's one-number form, whose two lanes are alike. The build makes it a constant in each function. */
export declare const LANES_ALIKE: bool;

/** The byte offsets of the rows that the low bits of `index` pick. Both sizes are powers of two. */
export function rowOffsets(index: v128, rowCount: i32, rowBytes: i32): vlong {
  return v128.and(i64x2.shl(index, ctz(rowBytes)), i64x2.splat((rowCount - 1) * rowBytes));
}

/** The same, for an index that starts at bit `firstBit`, such as the leading bits of a float's mantissa. */
export function rowOffsetsFrom(bits: v128, firstBit: i32, rowCount: i32, rowBytes: i32): vlong {
  return v128.and(i64x2.shr_u(bits, firstBit - ctz(rowBytes)), i64x2.splat((rowCount - 1) * rowBytes));
}

export function lowRow(table: usize, offsets: vlong): usize {
  return table + i32x4.extract_lane(offsets, 0);
}

export function highRow(table: usize, offsets: vlong): usize {
  return table + i32x4.extract_lane(offsets, 2);
}

/** From [a0, a1] and [b0, b1] to [a0, b0] and [a1, b1]. */
export function transpose(a: v128, b: v128): [v128, v128] {
  return [v128.shuffle<f64>(a, b, 0, 2), v128.shuffle<f64>(a, b, 1, 3)];
}

/** Columns `column` and `column + 1` of each lane's row. */
export function gatherPair(low: usize, high: usize, column: i32): [vdouble, vdouble] {
  if (LANES_ALIKE) return [v128.load64_splat(low + 8 * column), v128.load64_splat(low + 8 * column, 8)];
  return transpose(v128.load(low + 8 * column), v128.load(high + 8 * column));
}

/**
 * `gatherPair` for the rows that the low bits of `index` pick. Both sizes are powers of two. The mask and the shift
 * are done on scalars, which spares the vector units.
 */
export function gatherPairAt(
  table: usize,
  index: v128,
  rowCount: i32,
  rowBytes: i32,
  column: i32,
): [vdouble, vdouble] {
  const low = table + (i32x4.extract_lane(index, 0) & (rowCount - 1)) * rowBytes;
  const high = table + (i32x4.extract_lane(index, 2) & (rowCount - 1)) * rowBytes;
  return gatherPair(low, high, column);
}

export function gather(low: usize, high: usize, column: i32): vdouble {
  if (LANES_ALIKE) return v128.load64_splat(low + 8 * column);
  return v128.load64_lane(high + 8 * column, v128.load64_zero(low + 8 * column), 1);
}
