/** Runs the parts of a plan. Numbers stay in typed arrays throughout, so that none is boxed. */
import kernels from "../../build/kernels/formula.ts";
import { F32, F64, type Format } from "../engine/formats.ts";
import { VECTOR_LENGTH } from "../engine/layout.ts";
import { memory, padded, slots } from "../engine/memory.ts";
import type { Operand } from "../engine/operand.ts";
import { floatPort, Precision } from "../engine/routine.ts";
import { load, store } from "../engine/transfer.ts";
import type { Node } from "./graph.ts";
import { joinBlock } from "./operations.ts";
import type { Fold, Pass } from "./pass.ts";

/** A reduction takes the data in blocks of this length, and joins their results in order. Tiles divide it. */
export const BLOCK_LENGTH = 4096;

const { spread32, spread64 } = kernels.exports;
const doubles = new Float64Array(memory.buffer);
const floats = new Float32Array(memory.buffer);
const integers = new Int32Array(memory.buffer);

/** What a pass works on. */
export interface Data {
  readonly inputs: readonly Operand[];
  readonly output: Operand;
  /** The value of each node that is a number. */
  readonly values: Float64Array;
}

function fill(address: number, format: Format, values: Float64Array, node: number, count: number): void {
  if (format === F64) doubles[address >> 3] = values[node];
  else if (format === F32) floats[address >> 2] = values[node];
  else integers[address >> 2] = values[node];
  (format === F64 ? spread64 : spread32)(count, address);
}

/** Computes nodes that are numbers, in f64. A reduction of a number is that number. */
export function computeNumbers(nodes: readonly Node[], which: readonly number[], values: Float64Array): void {
  for (let i = 0; i < which.length; i++) {
    const node = which[i];
    const { operands, routine } = nodes[node];
    if (routine === undefined) {
      values[node] = values[operands[0]];
      continue;
    }
    const kernel = routine.kernels[Precision.DOUBLE];
    for (let k = 0; k < operands.length; k++)
      fill(slots[k].address, kernel.operands[k].format, values, operands[k], VECTOR_LENGTH);
    kernel.loop(1, slots[0].address, slots[1].address, slots[2].address, slots[3].address, slots[4].address);
    const { address } = slots[operands.length];
    values[node] = kernel.results[0].format === F64 ? doubles[address >> 3] : integers[address >> 2];
  }
}

function foldTile(
  { reduction, run, slot, state }: Fold,
  format: Format,
  count: number,
  resume: boolean,
): void {
  const whole = padded(count);
  if (whole > count) slot.view(format, whole).fill(reduction.identity, count);
  run(whole, slot.address, state, resume ? 1 : 0);
}

function runTile(
  { steps, format, result }: Pass,
  { inputs, output }: Data,
  start: number,
  count: number,
): void {
  const whole = padded(count);
  const tile = { row: 0, rows: 1, column: start, columns: count };
  for (let i = 0; i < steps.length; i++) {
    const { loop, addresses, load: from, fold } = steps[i];
    if (loop) loop(whole, addresses[0], addresses[1], addresses[2], addresses[3], addresses[4]);
    else if (from)
      load(
        {
          operand: from.input === undefined ? output : inputs[from.input],
          slot: from.slot,
          port: from.port,
          isSteady: false,
        },
        tile,
      );
    else foldTile(fold!, format, count, start % BLOCK_LENGTH !== 0);
  }
  if (result) store({ operand: output, slot: result, port: floatPort("out", format), isSteady: false }, tile);
}

/** Sets each reduction of the pass to its result over nothing. */
export function startFolds({ folds }: Pass, values: Float64Array): void {
  for (let k = 0; k < folds.length; k++) values[folds[k].node] = folds[k].reduction.identity;
}

/**
 * Takes the first `length` elements through a pass. Each block's reductions join the totals in `data.values`, or
 * else go to `blocks`, one after another, for the caller to join.
 */
export function runPass(pass: Pass, data: Data, length: number, blocks?: Float64Array): void {
  const { numbers, folds, tileLength } = pass;
  for (let k = 0; k < numbers.length; k++) {
    fill(
      numbers[k].address,
      numbers[k].format,
      data.values,
      numbers[k].node,
      padded(Math.min(length, tileLength)),
    );
  }
  for (let first = 0, listed = 0; first < length; first += BLOCK_LENGTH) {
    const end = Math.min(first + BLOCK_LENGTH, length);
    for (let start = first; start < end; start += tileLength)
      runTile(pass, data, start, Math.min(end - start, tileLength));
    for (let k = 0; k < folds.length; k++) {
      const { node, reduction, state } = folds[k];
      if (blocks) blocks[listed++] = doubles[state >> 3];
      else joinBlock(reduction, data.values, node, doubles, state >> 3);
    }
  }
}
