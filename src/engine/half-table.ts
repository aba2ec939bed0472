/** A function of one half has only 65,536 results. Once it has computed that many, it looks them up instead. */
import type { Operand } from "./operand.ts";
import { HalfBits } from "./packing.ts";
import type { Kernel } from "./routine.ts";

const HALF_COUNT = 0x10000;

/** A kernel's table, or until then the number of halves that it has been given. */
const tables = new WeakMap<Kernel, Uint16Array | number>();

/** The table, if `count` more elements make it worth having. `compute` maps halves in place. */
export function halfTable(
  kernel: Kernel,
  count: number,
  compute: (halves: HalfBits) => void,
): Uint16Array | undefined {
  const known = tables.get(kernel) ?? 0;
  if (typeof known !== "number") return known;
  if (known + count < HALF_COUNT) return void tables.set(kernel, known + count);
  const table = new Uint16Array(HALF_COUNT).map((_, bits) => bits);
  compute(new HalfBits(table.buffer));
  tables.set(kernel, table);
  return table;
}

export function lookUp(table: Uint16Array, input: Operand, output: Operand): void {
  const { array: from, stride: step, length } = input;
  const { array: to, stride } = output;
  for (let i = 0, at = input.offset, into = output.offset; i < length; i++, at += step, into += stride) {
    to![into] = table[from![at]];
  }
}
