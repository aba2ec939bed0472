/** Moves tiles between the user's arrays and wasm memory, converting on the way. */
import { F32, F64, I64, SINGLE_GRID, U32, U64, type Elements, type Format } from "./formats.ts";
import { memory, padded, stagingSlot, type Slot } from "./memory.ts";
import { asStored, type Operand } from "./operand.ts";
import { Precision, type Port } from "./routine.ts";

/** A rectangle of a job. An operand of one row or one column gives that one, wherever the rectangle lies. */
export interface Region {
  row: number;
  rows: number;
  column: number;
  columns: number;
}

/** An operand's way into wasm memory, or an output's way out of it. */
export interface Channel {
  readonly operand: Operand;
  readonly slot: Slot;
  port: Port;
  /** Whether every tile holds the same elements of it, so that it moves only once. */
  isSteady: boolean;
}

/** Rows at least this long are quicker to copy one by one with `set`, than by a loop. */
const LONG_ROW = 96;

/** Copies rows × count elements. `gap` and `skip` are what lies between the rows on either side. */
type Copy = (
  from: Elements,
  at: number,
  step: number,
  gap: number,
  to: Elements,
  into: number,
  stride: number,
  skip: number,
  rows: number,
  count: number,
) => void;

// One loop, three times over: an engine specialises each function for the few array types that it has seen there.
// The first two count in 32 bits, which is a third quicker, from indices that may arrive as doubles.
const copyDoubles: Copy = (from, at, step, gap, to, into, stride, skip, rows, count) => {
  for (let j = at | 0, k = into | 0; rows > 0; rows--, j = (j + gap) | 0, k = (k + skip) | 0)
    for (let i = 0; i < count; i++, j = (j + step) | 0, k = (k + stride) | 0) to[k] = from[j];
};
const copyFloats: Copy = (from, at, step, gap, to, into, stride, skip, rows, count) => {
  for (let j = at | 0, k = into | 0; rows > 0; rows--, j = (j + gap) | 0, k = (k + skip) | 0)
    for (let i = 0; i < count; i++, j = (j + step) | 0, k = (k + stride) | 0) to[k] = from[j];
};
const copyElements: Copy = (from, at, step, gap, to, into, stride, skip, rows, count) => {
  for (; rows > 0; rows--, at += gap, into += skip)
    for (let i = 0; i < count; i++, at += step, into += stride) to[into] = from[at];
};

function copierFor(array: Elements, dense: Elements): Copy {
  if (array.length > 0x7fffffff) return copyElements;
  if (array instanceof Float64Array) return dense instanceof Float64Array ? copyDoubles : copyElements;
  return (array as unknown) instanceof Float32Array && (dense as unknown) instanceof Float32Array
    ? copyFloats
    : copyElements;
}

const rowsOf = (operand: Operand, { rows }: Region): number => (operand.rows === 1 ? 1 : rows);
const columnsOf = (operand: Operand, { columns }: Region): number => (operand.length === 1 ? 1 : columns);
export const countOf = (operand: Operand, region: Region): number =>
  rowsOf(operand, region) * columnsOf(operand, region);

const startOf = ({ offset, rows, rowStride, length, stride }: Operand, { row, column }: Region): number =>
  offset + (rows === 1 ? 0 : row * rowStride) + (length === 1 ? 0 : column * stride);

/** Copies the operand's part of a region to the start of a dense array, or with `back`, from there. */
export function copyRegion(operand: Operand, region: Region, dense: Elements, back: boolean): void {
  const array = operand.array!;
  const at = startOf(operand, region);
  let { stride } = operand;
  let [rows, columns] = [rowsOf(operand, region), columnsOf(operand, region)];
  if (rows > 1 && columns === 1) stride = operand.rowStride;
  const gap = operand.rowStride - columns * stride;
  if (gap === 0) [rows, columns] = [1, rows * columns];

  if (stride !== 1 || (rows > 1 && columns < LONG_ROW)) {
    if (back) copierFor(array, dense)(dense, 0, 1, 0, array, at, stride, gap, rows, columns);
    else copierFor(array, dense)(array, at, stride, gap, dense, 0, 1, 0, rows, columns);
    return;
  }
  for (let row = 0; row < rows; row++) {
    const start = at + row * operand.rowStride;
    if (back) array.set(partOf(dense, row * columns, columns), start);
    else dense.set(partOf(array, start, columns), row * columns);
  }
}

const partOf = (array: Elements, start: number, length: number): Elements =>
  length === array.length ? array : array.subarray(start, start + length);

const octets = new Uint8Array(memory.buffer);

/** Repeats the first elements up to a whole vector. Stale lanes could send that vector down a slow path. */
function pad({ address }: Slot, { bytes }: Format, count: number): void {
  const size = count * bytes;
  for (let at = address, end = at + padded(count) * bytes - size; at < end; at++)
    octets[at + size] = octets[at];
}

function copyIn(
  input: Operand,
  region: Region,
  count: number,
  slot: Slot,
  format: Format,
  copy = copyRegion,
): void {
  copy(input, region, slot.view(format, padded(count)), false);
  pad(slot, format, count);
}

/** Each half of a 64-bit integer is exact in f64, so their sum is rounded once. */
function loadLongs({ operand, slot, port }: Channel, region: Region, count: number): void {
  const isSigned = operand.kind === "BigInt64Array";
  copyIn(operand, region, count, stagingSlot, isSigned ? I64 : U64);
  const tile = slot.view(port.format, padded(count));
  const words = stagingSlot.view(U32, 2 * tile.length);
  for (let i = 0; i < tile.length; i++)
    tile[i] = (isSigned ? words[2 * i + 1] | 0 : words[2 * i + 1]) * 0x100000000 + words[2 * i];
}

function loadIntegers({ operand, slot, port }: Channel, region: Region, count: number): void {
  const own = operand.kind === "BigInt64Array" ? I64 : operand.kind === "BigUint64Array" ? U64 : F64;
  copyIn(operand, region, count, stagingSlot, own);
  const [from, tile] = [stagingSlot.view(own, padded(count)), slot.view(port.format, padded(count))];
  for (let i = 0; i < tile.length; i++) tile[i] = asStored(from[i], port);
}

/** Puts an array's part of a region into its slot, in the port's format. */
export function load(channel: Channel, region: Region): void {
  const { operand, slot } = channel;
  const { format } = channel.port;
  const { packing } = operand;
  const count = countOf(operand, region);
  if (packing) {
    copyIn(operand, region, count, stagingSlot, packing.format);
    (format === F64 ? packing.toDouble : packing.toSingle)(padded(count), stagingSlot.address, slot.address);
  } else if (operand.needsConversion) {
    (format.kind === "float" ? loadLongs : loadIntegers)(channel, region, count);
  } else {
    copyIn(operand, region, count, slot, format, channel.port.copy);
  }
}

/** Keeps fractions from rounding up to 1 in a narrower output. */
function keepBelowOne({ packing, precision }: Operand, tile: Elements): void {
  const limit =
    packing || precision === Precision.SINGLE ? 1 - (packing?.grid ?? SINGLE_GRID).epsilon / 2 : 0;
  for (let i = 0; i < tile.length; i++)
    if (Math.abs(tile[i]) > limit && Math.abs(tile[i]) < 1) tile[i] = Math.sign(tile[i]) * limit;
}

/** Whether an output of floating-point results has fewer bits than this format. */
export const isNarrower = ({ precision }: Operand, format: Format): boolean =>
  format.kind === "float" && precision < (format === F32 ? Precision.SINGLE : Precision.DOUBLE);

/** Writes a slot's elements to an output, with one rounding if that is narrower. */
export function store({ operand, slot, port }: Channel, region: Region): void {
  const { format } = port;
  const { packing } = operand;
  const count = countOf(operand, region);
  if (port.isFraction && isNarrower(operand, format)) keepBelowOne(operand, slot.view(format, count));
  if (packing) {
    (format === F64 ? packing.fromDouble : packing.fromSingle)(count, slot.address, stagingSlot.address);
    copyRegion(operand, region, stagingSlot.view(packing.format, count), true);
  } else {
    (port.copy ?? copyRegion)(operand, region, slot.view(format, count), true);
  }
}
