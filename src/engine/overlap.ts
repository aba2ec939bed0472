/** Finds arrays that share memory. */
import { isShared } from "./arrays.ts";
import type { Operand } from "./operand.ts";

/** An operand as byte positions: `count` pieces of `size` bytes, at first, first + step, ... */
interface Extent {
  first: number;
  step: number;
  size: number;
  count: number;
}

/** The pieces are its elements, or its rows if there are gaps between those. */
function extentOf({ array, offset, stride, length, rows, rowStride }: Operand): Extent {
  const bytes = array!.BYTES_PER_ELEMENT;
  const first = array!.byteOffset + offset * bytes;
  if (rows > 1 && rowStride !== length * stride)
    return { first, step: rowStride * bytes, size: length * bytes, count: rows };
  return { first, step: stride * bytes, size: bytes, count: rows * length };
}

const lowest = ({ first, step, count }: Extent): number => Math.min(first, first + step * (count - 1));
const end = (extent: Extent): number =>
  lowest(extent) + Math.abs(extent.step) * (extent.count - 1) + extent.size;

/** Whether any byte belongs to both. Interleaved views share none. */
function meet(a: Extent, b: Extent): boolean {
  const [aLow, bLow, aStep, bStep] = [lowest(a), lowest(b), Math.abs(a.step), Math.abs(b.step)];
  if (a.count === 0 || b.count === 0 || end(a) <= bLow || end(b) <= aLow) return false;
  // With equal steps the pattern repeats, so the pieces around b's first tell it all.
  const from = Math.max(Math.floor((bLow - aLow) / aStep), 0);
  const to = aStep === bStep ? Math.min(from + 2, a.count) : a.count;
  for (let i = from; i < to; i++) {
    const start = aLow + i * aStep;
    const next = Math.max(Math.floor((start - bLow - b.size) / bStep) + 1, 0); // The first of b that ends after it.
    if (next < b.count && bLow + next * bStep < start + a.size) return true;
  }
  return false;
}

/**
 * Two SharedArrayBuffer objects can be one memory, and only a write tells. So this flips a byte of the output, which
 * the call is about to replace, looks for it in the other buffer, and puts it back.
 */
function inOneMemory(output: Operand, other: Operand): boolean {
  const [ours, theirs] = [output.array!, other.array!];
  if (ours.buffer === theirs.buffer) return true;
  if (!isShared(ours) || !isShared(theirs) || output.rows * output.length === 0) return false;
  const at = extentOf(output).first;
  const [written, seen] = [new Uint8Array(ours.buffer), new Uint8Array(theirs.buffer)];
  if (written[at] !== seen[at]) return false;
  written[at] ^= 1;
  const isAlias = written[at] === seen[at];
  written[at] ^= 1;
  return isAlias;
}

export function overlaps(output: Operand, other: Operand): boolean {
  return other.array !== undefined && inOneMemory(output, other) && meet(extentOf(output), extentOf(other));
}

/** Whether each element of the one starts where the same element of the other does. */
export function areInStep(a: Operand, b: Operand): boolean {
  const [aBytes, bBytes] = [a.array!.BYTES_PER_ELEMENT, b.array!.BYTES_PER_ELEMENT];
  return (
    a.rows === b.rows &&
    a.length === b.length &&
    a.array!.byteOffset + a.offset * aBytes === b.array!.byteOffset + b.offset * bBytes &&
    (a.length === 1 || a.stride * aBytes === b.stride * bBytes) &&
    (a.rows === 1 || a.rowStride * aBytes === b.rowStride * bBytes)
  );
}

/** Whether writing `output` tile by tile could change an element of `input` that is still to be read. */
export function clobbers(output: Operand, input: Operand): boolean {
  return input.array !== undefined && !areInStep(output, input) && overlaps(output, input);
}

/** Points the operand at a copy of the span that it covers. */
export function isolate(input: Operand): void {
  const { offset, stride, length, rows, rowStride } = input;
  const last = offset + rowStride * (rows - 1) + stride * (length - 1);
  const low = Math.min(offset, last);
  input.array = input.array!.slice(low, Math.max(offset, last) + 1);
  input.offset = offset - low;
}
