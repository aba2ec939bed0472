/** Lets another copy of this library work on a marked array whose format it has no kernels for. */
import type { Format, Grid } from "../engine/formats.ts";
import { memory, slots } from "../engine/memory.ts";
import type { KernelModule, WasmFunction } from "../engine/module.ts";
import { defineMarked, LEND, packingOfFormat, type Lend } from "../engine/packing.ts";

/** A loop over tiles in the borrower's memory. They pass through slots here, which are free between calls. */
function across(borrower: ArrayBuffer, loop: WasmFunction, bytesIn: number, bytesOut: number): WasmFunction {
  const [ours, theirs] = [memory.buffer, borrower].map((buffer) => new Uint8Array(buffer));
  const [input, output] = [slots[0].address, slots[3].address];
  return (count, from, to) => {
    ours.set(theirs.subarray(from, from + count * bytesIn), input);
    loop(count, input, output);
    theirs.set(ours.subarray(output, output + count * bytesOut), to);
    return 0;
  };
}

/** As `defineMarked`, for a format that is not part of every bundle. */
export function defineLending<Class extends { prototype: object }>(
  own: Format,
  grid: Grid,
  module: KernelModule,
): Class {
  const Bits = defineMarked<Class>(own, grid, module);
  const packing = packingOfFormat(own)!;
  const lend: Lend = (borrower, formats) => ({
    ...packing,
    format: Object.values(formats).find(({ marked }) => marked === own.marked)!,
    toDouble: across(borrower, packing.toDouble, own.bytes, 8),
    toSingle: across(borrower, packing.toSingle, own.bytes, 4),
    fromDouble: across(borrower, packing.fromDouble, 8, own.bytes),
    fromSingle: across(borrower, packing.fromSingle, 4, own.bytes),
  });
  Object.defineProperty(Bits.prototype, LEND, { value: lend });
  return Bits;
}
