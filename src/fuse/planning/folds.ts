/** The folds that every reduction is made of. assembly/formula/tile.ts describes their kernels. */
import kernels from "../../../build/kernels/formula.ts";
import type { WasmFunction } from "../../engine/module.ts";

/** A fold takes its data in blocks of this length, and joins their results in order. So threads change no bit. */
export const BLOCK_LENGTH = 4096;

export interface Fold {
  readonly name: string;
  readonly ofRows: WasmFunction;
  readonly ofStretch: WasmFunction;
  readonly ofColumns: WasmFunction;
  readonly mode: number;
  /** Its results over nothing. */
  readonly identity: readonly [number, number];
  /** Whether the second result is an index, which the kernel counts from the start of a block. */
  readonly isLocated: boolean;
  /** Joins one more block's results, block[at] and block[at + 1], to first[index] and second[index]. */
  join(first: Float64Array, second: Float64Array, index: number, block: Float64Array, at: number): void;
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
  isLocated: false,
  join(first, second, index, block, at) {
    first[index] += block[at];
    if (isCentred) second[index] += block[at + 1];
  },
});

const extremes = (name: string, isGreatest: boolean, isLocated: boolean): Fold => ({
  name,
  ofRows: extremesOfRows,
  ofStretch: extremesOfStretch,
  ofColumns: extremesOfColumns,
  mode: Number(isGreatest) + 2 * Number(isLocated),
  identity: [isGreatest ? -Infinity : Infinity, -1],
  isLocated,
  join(first, second, index, block, at) {
    const best = first[index];
    first[index] = isGreatest ? Math.max(best, block[at]) : Math.min(best, block[at]);
    if (second[index] < 0 || (first[index] !== best && !Number.isNaN(best))) second[index] = block[at + 1];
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
