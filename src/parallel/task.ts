/** One region of one pass, as it travels to a worker and back. */
import { builtinClass, builtinName, isShared } from "../engine/arrays.ts";
import type { Elements } from "../engine/formats.ts";
import type { Operand } from "../engine/operand.ts";
import { packingOf } from "../engine/packing.ts";
import { copyRegion, countOf, type Region } from "../engine/transfer.ts";
import type { Binding } from "../fuse/binding.ts";
import type { BlockRecord, PassRun } from "../fuse/pass-run.ts";
import type { Layout } from "../fuse/planning/shapes.ts";
import type { Settings } from "../fuse/planning/specialise.ts";
import type { Addresses } from "./entries.ts";

/** A typed array in a message. Deno walks every element of a real one, which takes 100 times as long as the work. */
interface Packed {
  type: string;
  buffer: ArrayBuffer;
  byteOffset: number;
  count: number;
}

const pack = (array: Elements): Packed => ({
  type: builtinName.call(array)!,
  buffer: array.buffer as ArrayBuffer,
  byteOffset: array.byteOffset,
  count: array.length,
});

const unpack = ({ type, buffer, byteOffset, count }: Packed): Elements =>
  new (builtinClass(type))(buffer, byteOffset, count);

/** What loading and storing read of an operand. */
interface Stretch extends Pick<
  Operand,
  "kind" | "offset" | "stride" | "length" | "rowStride" | "rows" | "precision" | "needsConversion"
> {
  array: Packed;
  isPacked: boolean;
}

export interface Task {
  text: string;
  functions: Addresses;
  layout: Layout;
  settings: Settings;
  sizes: readonly number[];
  /** The value of each variable that is a number. */
  numbers: unknown[];
  pass: number;
  region: Region;
  loads: Stretch[];
  stores: Stretch[];
}

export interface Reply {
  /** The folds' blocks, in order, and their results as f64. */
  blocks: BlockRecord[];
  numbers: ArrayBuffer;
  /** The results of each store, unless they went to shared memory. */
  written: (Packed | undefined)[];
}

/** A message, and the buffers that move with it. */
export type Parcel<T> = [message: T, moved: ArrayBuffer[]];

/** Shared memory is used in place. Any other array gets a dense one for the region, filled if it is `read`. */
function stretchOf(operand: Operand, region: Region, read: boolean): Stretch {
  const { array, kind, offset, stride, length, rowStride, rows, precision, needsConversion, packing } =
    operand;
  const common = { kind, length, rows, precision, needsConversion, isPacked: packing !== undefined };
  if (isShared(array!)) return { ...common, array: pack(array!), offset, stride, rowStride };
  const dense = new (builtinClass(builtinName.call(array)!))(countOf(operand, region));
  if (read) copyRegion(operand, region, dense, false);
  // The worker addresses it as part of the whole, so the offset undoes the region's.
  const width = length === 1 ? 1 : region.columns;
  const start = (rows === 1 ? 0 : region.row * width) + (length === 1 ? 0 : region.column);
  return { ...common, array: pack(dense), offset: 0 - start, stride: 1, rowStride: width };
}

export function revive(operand: Operand, { array, isPacked, ...fields }: Stretch): void {
  Object.assign(operand, fields, {
    array: unpack(array),
    packing: isPacked ? packingOf(fields.kind) : undefined,
  });
}

/** The arrays among these that are copies, and so can move. */
export const copiesAmong = (stretches: Stretch[]): (Packed | undefined)[] =>
  stretches.map(({ array }) => (isShared(array) ? undefined : array));

export const buffersOf = (arrays: (Packed | undefined)[]): ArrayBuffer[] =>
  arrays.flatMap((array) => (array ? [array.buffer] : []));

export function makeTask(
  binding: Binding,
  functions: Addresses,
  index: number,
  pass: PassRun,
  region: Region,
): Parcel<Task> {
  const { program, layout, settings, sizes, inputs } = binding;
  const numbers = inputs.map(({ array, source }) => (array ? undefined : source));
  const loads = pass.loads.map(({ operand }) => stretchOf(operand, region, true));
  const stores = pass.stores.map(({ operand }) => stretchOf(operand, region, false));
  const task = {
    text: program.text,
    functions,
    layout,
    settings,
    sizes,
    numbers,
    pass: index,
    region,
    loads,
    stores,
  };
  return [task, buffersOf(copiesAmong([...loads, ...stores]))];
}

/** Puts a reply's results where they belong. */
export function deliver({ written }: Reply, { stores }: PassRun, region: Region): void {
  written.forEach((results, k) => results && copyRegion(stores[k].operand, region, unpack(results), true));
}

export function joinBlocks(reply: Reply, pass: PassRun): void {
  const numbers = new Float64Array(reply.numbers);
  for (const { tally, index, first, second, count, start } of reply.blocks)
    pass.join(tally, index, { numbers, first, second, count, start });
}
