/** A function of one narrow value has only 256 or 65,536 results. Once it has computed that many, it looks them up. */
import type { Elements, Format } from "./formats.ts";
import type { Operand } from "./operand.ts";
import type { Packing } from "./packing.ts";
import type { Kernel } from "./routine.ts";

/** For each format, a kernel's table, or until then the number of elements that it has been given. */
const tables = new WeakMap<Kernel, Map<Format, Elements | number>>();

/** The table, if `count` more elements make it worth having. `compute` maps a marked array in place. */
export function narrowTable(
  kernel: Kernel,
  { Bits, format }: Packing,
  count: number,
  compute: (kernel: Kernel, codes: Elements) => void,
): Elements | undefined {
  if (!tables.has(kernel)) tables.set(kernel, new Map());
  const ofKernel = tables.get(kernel)!;
  const known = ofKernel.get(format) ?? 0;
  if (typeof known !== "number") return known;
  const size = 1 << (8 * format.bytes);
  if (known + count < size) return void ofKernel.set(format, known + count);
  const codes = new Bits(size);
  for (let code = 0; code < size; code++) codes[code] = code;
  compute(kernel, codes);
  const table = new format.Array(codes);
  ofKernel.set(format, table);
  return table;
}

export function lookUp(table: Elements, input: Operand, output: Operand): void {
  const { array: from, stride: step, length } = input;
  const { array: to, stride } = output;
  for (let i = 0, at = input.offset, into = output.offset; i < length; i++, at += step, into += stride) {
    to![into] = table[from![at]];
  }
}
