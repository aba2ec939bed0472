/** The one walk over tiles. Functions, reductions, formulas and the pool's workers all take it. */
import { load, store, type Channel, type Region } from "./transfer.ts";

export interface Course {
  readonly loads: readonly Channel[];
  readonly stores: readonly Channel[];
  /** The most that a tile holds. It has several rows only if they are whole. */
  readonly tileRows: number;
  readonly tileColumns: number;
  /** Works on a tile whose operands are in their slots, and leaves its results in theirs. */
  compute(tile: Region, isFirst: boolean): void;
}

// No user's code runs during a walk, so one of these serves all.
const tile: Region = { row: 0, rows: 0, column: 0, columns: 0 };

/** Takes a region through a course, in row order. */
export function walk(course: Course, { row, rows, column, columns }: Region): void {
  const { loads, stores, tileRows, tileColumns } = course;
  let isFirst = true;
  for (tile.row = row; tile.row < row + rows; tile.row += tileRows) {
    tile.rows = Math.min(row + rows - tile.row, tileRows);
    for (tile.column = column; tile.column < column + columns; tile.column += tileColumns) {
      tile.columns = Math.min(column + columns - tile.column, tileColumns);
      for (let k = 0; k < loads.length; k++)
        if (!loads[k].isSteady || (isFirst && loads[k].operand.array)) load(loads[k], tile);
      course.compute(tile, isFirst);
      for (let k = 0; k < stores.length; k++) store(stores[k], tile);
      isFirst = false;
    }
  }
}
