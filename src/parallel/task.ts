/** One stretch of one pass, as it travels to a worker and back. */
import { builtinClass, builtinName, isShared } from "../engine/arrays.ts";
import type { Elements } from "../engine/formats.ts";
import { Operand } from "../engine/operand.ts";
import { packingOf } from "../engine/packing.ts";
import { copyRegion } from "../engine/transfer.ts";
import { Program, type Binding } from "../fuse/binding.ts";
import { BLOCK_LENGTH, runPass } from "../fuse/execute.ts";
import type { Pass } from "../fuse/pass.ts";
import type { Plan, Shape } from "../fuse/plan.ts";

/** A typed array in a message. Deno walks every element of a real one, which takes 100 times as long as the work. */
interface Packed {
  type: string;
  buffer: ArrayBuffer;
  byteOffset: number;
  length: number;
}

function pack(array: Elements): Packed {
  const { buffer, byteOffset, length } = array;
  return { type: builtinName.call(array)!, buffer: buffer as ArrayBuffer, byteOffset, length };
}

const unpack = ({ type, buffer, byteOffset, length }: Packed): Elements =>
  new (builtinClass(type))(buffer, byteOffset, length);

/** The fields of an Operand that loading and storing read. */
type Stretch = { array: Packed } & Pick<
  Operand,
  "kind" | "offset" | "stride" | "precision" | "needsConversion"
>;

export interface Task {
  text: string;
  shape: Shape;
  level: number;
  length: number;
  values: Float64Array;
  /** By input index; only those that the pass reads. */
  inputs: Stretch[];
  output: Stretch | undefined;
}

export interface Reply {
  /** The result of each reduction, block by block. */
  blocks: Float64Array;
  /** The results, unless they went to shared memory. */
  written: Packed | undefined;
}

/** A message, and the buffers that move with it. */
export type Parcel<T> = [message: T, moved: ArrayBuffer[]];

const buffersOf = (arrays: (Packed | undefined)[]): ArrayBuffer[] =>
  arrays.flatMap((array) => (array && !isShared(array) ? [array.buffer] : []));

/** Shared memory is used in place. Any other array gets a dense one of the same type, filled if it is `read`. */
function stretchOf(operand: Operand, start: number, length: number, read: boolean): Stretch {
  const { kind, stride, precision, needsConversion } = operand;
  const array = operand.array!;
  const offset = operand.offset + start * stride;
  if (isShared(array)) return { array: pack(array), kind, offset, stride, precision, needsConversion };
  const dense = new (builtinClass(builtinName.call(array)!))(length);
  if (read) copyRegion(operand, { row: 0, rows: 1, column: start, columns: length }, dense, false);
  return { array: pack(dense), kind, offset: 0, stride: 1, precision, needsConversion };
}

/** `start` is a multiple of BLOCK_LENGTH. */
export function makeTask(
  text: string,
  plan: Plan,
  level: number,
  pass: Pass,
  binding: Binding,
  start: number,
  length: number,
): Parcel<Task> {
  const inputs: Stretch[] = [];
  for (const { load } of pass.steps) {
    if (load?.input !== undefined)
      inputs[load.input] = stretchOf(binding.inputs[load.input], start, length, true);
  }
  const output = pass.result && stretchOf(binding.output, start, length, false);
  const task = { text, shape: plan.shape, level, length, values: binding.values, inputs, output };
  return [task, buffersOf([...inputs, output].map((stretch) => stretch?.array))];
}

/** Puts a reply's results into the output, from element `start` on. */
export function deliver({ written }: Reply, output: Operand, start: number): void {
  if (written === undefined) return;
  const results = unpack(written);
  copyRegion(output, { row: 0, rows: 1, column: start, columns: results.length }, results, true);
}

let latest: { text: string; program: Program } | undefined;

/** The worker's side. */
export function perform({ text, shape, level, length, values, inputs, output }: Task): Parcel<Reply> {
  if (latest?.text !== text) latest = { text, program: new Program(text, "pool.run") };
  const pass = latest.program.planFor(shape).passAt(level);
  const revive = (stretch: Stretch | undefined): Operand =>
    Object.assign(new Operand(), stretch, {
      array: stretch && unpack(stretch.array),
      length,
      packing: stretch?.precision === 1 ? packingOf(stretch.kind) : undefined,
    });
  const blocks = new Float64Array(pass.folds.length * Math.ceil(length / BLOCK_LENGTH));
  runPass(pass, { inputs: inputs.map(revive), output: revive(output), values }, length, blocks);
  const written = output && !isShared(output.array) ? output.array : undefined;
  return [{ blocks, written }, buffersOf([written])];
}
