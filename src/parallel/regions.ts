/** Cuts a pass into regions for threads, only where that changes no bit. */
import type { Region } from "../engine/transfer.ts";
import { BLOCK_LENGTH } from "../fuse/planning/folds.ts";
import type { PlannedPass } from "../fuse/planning/plan.ts";
import { LONG } from "../fuse/planning/shapes.ts";

/** Enough tasks to even out the threads and report progress, each long enough to outweigh its messages. */
const TASKS_PER_THREAD = 8;
const MAX_TASK_LENGTH = 128 * BLOCK_LENGTH;

/** A strip of columns is at least a few cache lines wide. */
const STRIP_UNIT = 256;

const roundUp = (count: number, unit: number): number => Math.ceil(count / unit) * unit;

/** In the order in which their blocks must be joined. */
export function regionsOf(
  { shape, isDownward, tallies }: PlannedPass,
  { rows, columns }: Region,
  threadCount: number,
): Region[] {
  const length = Math.min(
    roundUp((rows * columns) / threadCount / TASKS_PER_THREAD, BLOCK_LENGTH),
    MAX_TASK_LENGTH,
  );
  const spansRows = rows > 1 && tallies.some(({ axis }) => axis === undefined);
  // A block of all the elements ends with a row only every so many rows.
  const rowUnit = isDownward
    ? BLOCK_LENGTH
    : spansRows
      ? BLOCK_LENGTH / Math.min(columns & -columns || BLOCK_LENGTH, BLOCK_LENGTH)
      : 1;
  const height = Math.min(roundUp(length / columns, rowUnit), rows);
  const mayCutRows = shape.columns & LONG && !spansRows;
  const width = !mayCutRows
    ? columns
    : isDownward
      ? roundUp(length / height, STRIP_UNIT)
      : height > 1
        ? columns
        : length;

  const regions: Region[] = [];
  for (let row = 0; row < rows; row += height) {
    for (let column = 0; column < columns; column += width)
      regions.push({
        row,
        rows: Math.min(height, rows - row),
        column,
        columns: Math.min(width, columns - column),
      });
  }
  return regions;
}
