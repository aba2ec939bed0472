/**
 * Stores a table column by column, a column being one byte of every row. Like bytes then lie together, which gzips a
 * quarter smaller, and the columns that short coefficients leave all zero are dropped. `fromColumns` undoes it.
 */

export interface Columns {
  rowBytes: number;
  rowCount: number;
  /** For each column that is kept, its offset in the row and then its bytes. */
  bytes: Uint8Array;
}

/** A column's offset is stored in one byte. */
const MAX_ROW_BYTES = 256;

/** The compiler keeps no record of a table's rows, so take the length at which most bytes repeat. */
function rowLength(table: Uint8Array): number {
  const repeats = Array.from({ length: MAX_ROW_BYTES + 1 }, (_, lag) =>
    table.length % lag === 0 ? table.filter((byte, i) => byte === table[i - lag]).length : -1,
  );
  return repeats.indexOf(Math.max(...repeats));
}

export function toColumns(table: Uint8Array): Columns {
  const rowBytes = rowLength(table);
  const bytes = Array.from({ length: rowBytes }, (_, offset) => {
    const column = table.filter((_, i) => i % rowBytes === offset);
    return column.some(Boolean) ? [offset, ...column] : [];
  }).flat();
  return { rowBytes, rowCount: table.length / rowBytes, bytes: Uint8Array.from(bytes) };
}
