/** Finds arrays that share memory. */
import { isShared, partOf } from "./arrays.ts";
import type { Operand } from "./operand.ts";

/** An operand's elements as byte positions: `size` bytes at first, first + step, ... */
interface Extent {
  first: number;
  step: number;
  size: number;
  length: number;
}

function extentOf({ array, offset, stride, length }: Operand): Extent {
  const size = array!.BYTES_PER_ELEMENT;
  return { first: array!.byteOffset + offset * size, step: stride * size, size, length };
}

const lowest = ({ first, step, length }: Extent): number => Math.min(first, first + step * (length - 1));
const end = (extent: Extent): number =>
  lowest(extent) + Math.abs(extent.step) * (extent.length - 1) + extent.size;

/** Whether any byte belongs to both. Interleaved views share none. */
function meet(a: Extent, b: Extent): boolean {
  const [aLow, bLow, aStep, bStep] = [lowest(a), lowest(b), Math.abs(a.step), Math.abs(b.step)];
  if (a.length === 0 || end(a) <= bLow || end(b) <= aLow) return false;
  // With equal steps the pattern repeats, so the elements around b's first tell it all.
  const from = Math.max(Math.floor((bLow - aLow) / aStep), 0);
  const to = aStep === bStep ? Math.min(from + 2, a.length) : a.length;
  for (let i = from; i < to; i++) {
    const start = aLow + i * aStep;
    const next = Math.max(Math.floor((start - bLow - b.size) / bStep) + 1, 0); // The first of b that ends after it.
    if (next < b.length && bLow + next * bStep < start + a.size) return true;
  }
  return false;
}

export function outputsOverlap(a: Operand, b: Operand): boolean {
  return a.array!.buffer === b.array!.buffer && meet(extentOf(a), extentOf(b));
}

/**
 * Whether writing `output` tile by tile could change an element of `input` that is still to be read. Two
 * SharedArrayBuffer objects can be one memory, so they all count as the same.
 */
export function clobbers(output: Operand, input: Operand): boolean {
  if (input.array === undefined) return false;
  if (input.array.buffer !== output.array!.buffer && !(isShared(input.array) && isShared(output.array!)))
    return false;
  const [written, read] = [extentOf(output), extentOf(input)];
  const inStep = written.first === read.first && written.step === read.step;
  return !inStep && meet(written, read);
}

/** Points the operand at a copy of the span that it covers. */
export function isolate(input: Operand): void {
  const { offset, stride, length } = input;
  const array = input.array!;
  const last = offset + stride * (length - 1);
  const low = Math.min(offset, last);
  input.array = partOf(array, low, Math.abs(last - offset) + 1).slice();
  input.offset = offset - low;
}
