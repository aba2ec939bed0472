/** The folds that every reduction is made of. assembly/formula/tile.ts describes their kernels. */
import kernels from "../../../build/kernels/formula.ts";
import type { WasmFunction } from "../../engine/module.ts";

/** A fold takes its data in blocks of this length, and joins their results in order. So threads change no bit. */
export const BLOCK_LENGTH = 4096;

/** `count` results of one block: numbers[first + i] and numbers[second + i]. */
export interface Block {
  numbers: Float64Array;
  first: number;
  second: number;
  count: number;
  /** Where the block starts along the axis. A kernel counts an index from there. */
  start: number;
}

export interface Fold {
  readonly name: string;
  readonly ofRows: WasmFunction;
  readonly ofStretch: WasmFunction;
  readonly ofColumns: WasmFunction;
  readonly mode: number;
  /** Its results over nothing. */
  readonly identity: readonly [number, number];
  /** Joins the results of one more block to those so far, from `index` on. */
  join(first: Float64Array, second: Float64Array, index: number, block: Block): void;
}

const { sumsOfRows, sumsOfStretch, sumsOfColumns, extremesOfRows, extremesOfStretch, extremesOfColumns } =
  kernels.exports;

const sums = (name: string, isCentred: boolean): Fold => ({
  name,
  ofRows: sumsOfRows,
  ofStretch: sumsOfStretch,
  ofColumns: sumsOfColumns,
  mode: Number(isCentred),
  identity: [0, 0],
  join(first, second, index, block) {
    const { numbers, count } = block;
    for (let i = 0; i < count; i++) first[index + i] += numbers[block.first + i];
    if (isCentred) for (let i = 0; i < count; i++) second[index + i] += numbers[block.second + i];
  },
});

const extremes = (name: string, isGreatest: boolean, isLocated: boolean): Fold => ({
  name,
  ofRows: extremesOfRows,
  ofStretch: extremesOfStretch,
  ofColumns: extremesOfColumns,
  mode: Number(isGreatest) + 2 * Number(isLocated),
  identity: [isGreatest ? -Infinity : Infinity, -1],
  join(first, second, index, block) {
    const { numbers, count, start } = block;
    for (let i = 0; i < count; i++, index++) {
      const best = first[index];
      const next = numbers[block.first + i];
      first[index] = isGreatest ? Math.max(best, next) : Math.min(best, next);
      if (isLocated && (start === 0 || (first[index] !== best && !Number.isNaN(best))))
        second[index] = start + numbers[block.second + i];
    }
  },
});

export const FOLDS = {
  sum: sums("sum", false),
  /** The sum of the deviations from a centre, and that of their squares. */
  deviations: sums("deviations", true),
  min: extremes("min", false, false),
  max: extremes("max", true, false),
  argmin: extremes("argmin", false, true),
  argmax: extremes("argmax", true, true),
};
