/** Fills a tile from one row or one column, up to a whole group. */
import { padded } from "./tile";

/** A row's last vector runs into the next row, which then writes over it. */
function spread<T extends number>(column: usize, tile: usize, rows: usize, columns: usize): void {
  const pitch = columns * sizeof<T>();
  let value = v128.load_splat<T>(column);
  let start = tile;
  for (let row: usize = 0; row < rows; row++, start += pitch) {
    value = v128.load_splat<T>(column + row * sizeof<T>());
    let at = start;
    do {
      v128.store(at, value);
      v128.store(at, value, 16);
      v128.store(at, value, 32);
      at += 48;
    } while (at < start + pitch);
  }
  for (; start < tile + padded(rows * columns) * sizeof<T>(); start += 16) v128.store(start, value);
}

export function spreadColumn(column: usize, tile: usize, bytes: usize, rows: usize, columns: usize): void {
  if (bytes == 8) spread<i64>(column, tile, rows, columns);
  else spread<i32>(column, tile, rows, columns);
}

export function repeatRow(row: usize, tile: usize, bytes: usize, rows: usize, columns: usize): void {
  const size = padded(rows * columns) * bytes;
  memory.copy(tile, row, columns * bytes);
  for (let filled = columns * bytes; filled < size; filled *= 2)
    memory.copy(tile + filled, tile, min(filled, size - filled));
}
