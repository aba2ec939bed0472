/** Formats narrower than f32. They lie in memory as bits, and are widened and narrowed on their way through a tile. */
import kernels from "../../build/kernels/half.ts";
import { arrayKind, describe, MARK } from "./arrays.ts";
import { F16, type Format } from "./formats.ts";
import type { WasmFunction } from "./module.ts";

export interface Packing {
  /** That of its bits. */
  readonly format: Format;
  /** Its largest value below 1. */
  readonly belowOne: number;
  /** Loops from one tile to another. */
  readonly toDouble: WasmFunction;
  readonly toSingle: WasmFunction;
  readonly fromDouble: WasmFunction;
  readonly fromSingle: WasmFunction;
  /** The value of one element's bits, and the bits nearest to one value. */
  readonly valueOf: WasmFunction;
  readonly bitsOf: WasmFunction;
}

const { fromHalf, toHalf, toHalff, widenHalf, toHalf_one, widenHalf_one } = kernels.exports;

const HALVES: Packing = {
  format: F16,
  belowOne: 2047 / 2048,
  toDouble: widenHalf,
  toSingle: fromHalf,
  fromDouble: toHalf,
  fromSingle: toHalff,
  valueOf: widenHalf_one,
  bitsOf: toHalf_one,
};

/** The packing of an array of this kind, if it has one. */
export const packingOf = (kind: string | undefined): Packing | undefined =>
  kind === "HalfBits" || kind === "Float16Array" ? HALVES : undefined;

/** The packing whose bits a kernel's port holds, if it holds such. */
export const packingOfFormat = (format: Format): Packing | undefined => (format === F16 ? HALVES : undefined);

function notBits(source: unknown): TypeError {
  return new TypeError(
    `HalfBits: expected a length, a buffer or a Uint16Array of bits, got ${describe(source)}; toHalf(values) converts values`,
  );
}

const holdsBits = (source: unknown): boolean => ["Uint16Array", "HalfBits"].includes(arrayKind(source)!);

/**
 * Raw IEEE binary16 values, marked as halves. Its memory can go to a GPU or a model as it is. Elements read and
 * write as bits: use `toHalf` and `fromHalf` for values.
 *
 * @example
 * const halves = new HalfBits(buffer, 0, 1024);
 * tanh(halves, halves);
 */
export class HalfBits extends Uint16Array<ArrayBufferLike> {
  /** Tells the compiler that a bare Uint16Array is not one of these. */
  declare protected readonly isHalfBits: true;

  declare subarray: (begin?: number, end?: number) => HalfBits;
  declare slice: (begin?: number, end?: number) => HalfBits & Uint16Array<ArrayBuffer>;

  constructor(length?: number);
  constructor(bits: Uint16Array);
  constructor(buffer: ArrayBufferLike, byteOffset?: number, length?: number);
  constructor(source: unknown = 0, byteOffset?: number, length?: number) {
    const isBuffer = Object.prototype.toString.call(source).endsWith("ArrayBuffer]");
    if (typeof source !== "number" && !isBuffer && !holdsBits(source)) throw notBits(source);
    super(source as ArrayBuffer, byteOffset, length);
  }

  /** Refuses values, as the constructor does. */
  static override of(...values: number[]): never {
    throw notBits(values);
  }

  /** Copies a `Uint16Array` of bits. Like the constructor, it refuses values. */
  static override from(bits: unknown, ...mapping: unknown[]): HalfBits & Uint16Array<ArrayBuffer> {
    if (!holdsBits(bits)) throw notBits(bits);
    return Reflect.apply(Uint16Array.from, this, [bits, ...mapping]);
  }

  /** @internal */
  get [MARK](): string {
    return "HalfBits";
  }
}
