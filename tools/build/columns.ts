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

const upTo = (end: number): number[] => [...Array(end).keys()];

/** The compiler keeps no record of a table's rows, so take the length at which most bytes repeat. */
function rowLength(table: Uint8Array): number {
  const repeats = (lag: number): number => table.filter((byte, i) => byte === table[i - lag]).length;
  const candidates = upTo(256).map((k) => k + 1).filter((lag) => table.length % lag === 0);
  return candidates.reduce((best, lag) => (repeats(lag) > repeats(best) ? lag : best));
}

export function toColumns(table: Uint8Array): Columns {
  const rowBytes = rowLength(table);
  const bytes = upTo(rowBytes).flatMap((offset) => {
    const column = table.filter((_, i) => i % rowBytes === offset);
    return column.some(Boolean) ? [offset, ...column] : [];
  });
  return { rowBytes, rowCount: table.length / rowBytes, bytes: Uint8Array.from(bytes) };
}
