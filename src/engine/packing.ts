/** Formats narrower than f32. They lie in memory as bits, and are widened and narrowed on their way through a tile. */
import kernels from "../../build/kernels/half.ts";
import { F16, FORMATS, HALF_GRID, type Elements, type Format, type Grid } from "./formats.ts";
import { markedClass, type Marked16, type MarkedClass } from "./marked.ts";
import { memory } from "./memory.ts";
import type { KernelModule, WasmFunction } from "./module.ts";
import { loopOf } from "./routine.ts";

export interface Packing {
  /** Its marked class, whose name is the kind of its arrays. */
  readonly Bits: new (length: number) => Elements;
  /** That of its bits. */
  readonly format: Format;
  readonly grid: Grid;
  /** Loops from one tile to another. */
  readonly toDouble: WasmFunction;
  readonly toSingle: WasmFunction;
  readonly fromDouble: WasmFunction;
  readonly fromSingle: WasmFunction;
  /** The value of one element's bits, and the bits nearest to one value. */
  readonly valueOf: WasmFunction;
  readonly bitsOf: WasmFunction;
}

/** By the kinds of array. A format is here once its class is defined, so a bundle carries only those that it uses. */
const packings = new Map<string | undefined, Packing>();

/** The packing of an array of this kind, if it has one. */
export const packingOf = (kind: string | undefined): Packing | undefined =>
  packings.get(kind === "Float16Array" ? "HalfBits" : kind);

/** The packing whose bits a kernel's port holds, if it holds such. */
export const packingOfFormat = ({ marked }: Format): Packing | undefined => packings.get(marked);

/** Under this key a marked array has its `Lend`. */
export const LEND: unique symbol = Symbol.for("lanemath.lend");

/** Gives a packing for the memory and the formats of another copy of this library. */
export type Lend = (borrower: ArrayBuffer, formats: typeof FORMATS) => Packing;

/** The marked class of a format, over a module with the kernels `to<stem>`, `from<stem>` and `widen<stem>`. */
export function defineMarked<Class>(format: Format, grid: Grid, { exports }: KernelModule): Class {
  const stem = format.marked!.replace("Bits", "");
  const Bits = markedClass(format, stem);
  const packing: Packing = {
    Bits,
    format,
    grid,
    toDouble: exports[`widen${stem}`],
    toSingle: loopOf(exports, `from${stem}`),
    fromDouble: loopOf(exports, `to${stem}`),
    fromSingle: loopOf(exports, `to${stem}f`),
    valueOf: exports[`widen${stem}_one`],
    bitsOf: exports[`to${stem}_one`],
  };
  packings.set(format.marked, packing);
  return Bits as Class;
}

/** Borrows the loops of the copy of this library that made a marked array, if this copy has none for it. */
export function borrowPacking(array: object, kind: string): void {
  const packing = !packings.has(kind) && (array as { [LEND]?: Lend })[LEND]?.(memory.buffer, FORMATS);
  if (packing) packings.set(kind, packing);
}

/** An array of raw IEEE binary16 values. */
export interface HalfBits extends Marked16<"HalfBits"> {}

/**
 * Raw IEEE binary16 values, marked as halves. Its memory can go to a GPU or a model as it is. Elements read and
 * write as bits: use `toHalf` and `fromHalf` for values.
 *
 * @example
 * const halves = new HalfBits(buffer, 0, 1024);
 * tanh(halves, halves);
 */
export const HalfBits: MarkedClass<HalfBits, Uint16Array> = defineMarked(F16, HALF_GRID, kernels);
