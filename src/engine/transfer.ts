/** Moves tiles between the user's arrays and wasm memory, converting on the way. */
import halfKernels from "../../build/kernels/half.ts";
import { partOf } from "./arrays.ts";
import { F16, F64, type Elements, type Format } from "./formats.ts";
import { halfSlot, padded, type Slot } from "./memory.ts";
import { asStored, type Operand } from "./operand.ts";
import { Precision, type Port } from "./routine.ts";

const { fromHalf, toHalf, toHalff, widenHalf } = halfKernels.exports;

type Copy = (
  from: Elements,
  at: number,
  step: number,
  to: Elements,
  into: number,
  stride: number,
  count: number,
) => void;

// One loop, three times over: an engine specialises each function for the few array types that it has seen there.
// The first two count in 32 bits, which is a third quicker, from indices that may arrive as doubles.
const copyDoubles: Copy = (from, at, step, to, into, stride, count) => {
  for (let i = 0, j = at | 0, k = into | 0; i < count; i++, j = (j + step) | 0, k = (k + stride) | 0)
    to[k] = from[j];
};
const copyFloats: Copy = (from, at, step, to, into, stride, count) => {
  for (let i = 0, j = at | 0, k = into | 0; i < count; i++, j = (j + step) | 0, k = (k + stride) | 0)
    to[k] = from[j];
};
export const copyElements: Copy = (from, at, step, to, into, stride, count) => {
  for (let i = 0; i < count; i++, at += step, into += stride) to[into] = from[at];
};

function copierFor({ kind, array }: Operand, format: Format): Copy {
  if (array!.length > 0x7fffffff) return copyElements;
  if (kind === "Float64Array") return format === F64 ? copyDoubles : copyElements;
  return kind === "Float32Array" && format.bytes === 4 && format.kind === "float" ? copyFloats : copyElements;
}

/** Repeats the first elements up to a whole vector. Stale lanes could send that vector down a slow path. */
function pad(tile: Elements, count: number): void {
  for (let filled = count; filled < padded(count); filled *= 2) tile.copyWithin(filled, 0, filled);
}

function copyIn(input: Operand, start: number, count: number, slot: Slot, format: Format): void {
  const array = input.array!;
  const at = input.offset + start * input.stride;
  const tile = slot.view(format, padded(count));
  if (input.stride !== 1) copierFor(input, format)(array, at, input.stride, tile, 0, 1, count);
  else tile.set(count === array.length ? array : partOf(array, at, count));
  pad(tile, count);
}

function copyOut(output: Operand, start: number, count: number, slot: Slot, format: Format): void {
  const into = output.offset + start * output.stride;
  const tile = slot.view(format, count);
  if (output.stride !== 1) copierFor(output, format)(tile, 0, 1, output.array!, into, output.stride, count);
  else output.array!.set(tile, into);
}

/** Fills a slot with a number. */
export function broadcast(value: unknown, count: number, slot: Slot, format: Format): void {
  slot.view(format, padded(count)).fill(value as number);
}

/** Puts `count` elements of an array operand, from `start` on, into a slot, in the port's format. */
export function load(input: Operand, start: number, count: number, slot: Slot, port: Port): void {
  const { format } = port;
  if (input.precision === Precision.HALF) {
    copyIn(input, start, count, halfSlot, F16);
    (format === F64 ? widenHalf : fromHalf)(padded(count), halfSlot.address, slot.address);
  } else if (input.needsConversion) {
    const tile = slot.view(format, padded(count));
    for (let i = 0; i < count; i++)
      tile[i] = asStored(input.array![input.offset + (start + i) * input.stride], port);
    pad(tile, count);
  } else {
    copyIn(input, start, count, slot, format);
  }
}

/** Writes a slot's elements to an output, with one rounding if that is narrower. */
export function store(output: Operand, start: number, count: number, slot: Slot, format: Format): void {
  if (output.precision === Precision.HALF) {
    (format === F64 ? toHalf : toHalff)(count, slot.address, halfSlot.address);
    copyOut(output, start, count, halfSlot, F16);
  } else {
    copyOut(output, start, count, slot, format);
  }
}
