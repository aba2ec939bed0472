/**
 * What the steps over whole tiles share. A tile is dense: `rows` rows of `columns` elements, each of `bytes` bytes.
 * It has room for a few vectors more, so a step may read or write that far past its end.
 *
 * A fold has one or two results in f64, which it leaves at `first` and `second`, and comes in three forms:
 * - Rows: a result for each row of the tile.
 * - Stretch: one result, over a block that may arrive in pieces. `position` is how much of the block came before.
 * - Columns: a result for each column, over a block of rows that may arrive in pieces likewise.
 */
import { vdouble } from "../lanes";

/** Loops take elements in groups of this many. */
const GROUP: usize = 8;

export function padded(count: usize): usize {
  return (count + GROUP - 1) & ~(GROUP - 1);
}

/** Two elements of the type T, in f64. */
export function loadWide<T extends number>(address: usize): vdouble {
  return sizeof<T>() == 8 ? v128.load(address) : f64x2.promote_low_f32x4(v128.load64_zero(address));
}

/** Repeats the last of `count` results up to a whole group. Stale lanes could send it down a slow path. */
export function padResults(results: usize, count: usize): void {
  const end = results + 8 * count;
  const last = v128.load64_splat(end - 8);
  for (let at = end; at < results + 8 * padded(count); at += 16) v128.store(at, last);
}
