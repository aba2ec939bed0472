/** Typed arrays whose class says which narrow format their bits are in. */
import { arrayKind, describe, MARK } from "./arrays.ts";
import type { Elements, Format } from "./formats.ts";

/** A `Uint16Array` that is marked with this name. Its parts and copies keep the mark. */
export interface Marked16<Name extends string> extends Uint16Array<ArrayBufferLike> {
  readonly [MARK]: Name;
  subarray(begin?: number, end?: number): this;
  slice(begin?: number, end?: number): this & Uint16Array<ArrayBuffer>;
}

/** A `Uint8Array` that is marked with this name. Its parts and copies keep the mark. */
export interface Marked8<Name extends string> extends Uint8Array<ArrayBufferLike> {
  readonly [MARK]: Name;
  subarray(begin?: number, end?: number): this;
  slice(begin?: number, end?: number): this & Uint8Array<ArrayBuffer>;
}

/** The class of a marked array. It takes bits, never values. */
export interface MarkedClass<Marked, Bare> {
  new (length?: number): Marked;
  new (bits: Bare): Marked;
  new (buffer: ArrayBufferLike, byteOffset?: number, length?: number): Marked;
  readonly prototype: Marked;
  readonly BYTES_PER_ELEMENT: number;
  /** Refuses values, as the constructor does. */
  of(...values: number[]): never;
  /** Copies an array of bits. Like the constructor, it refuses values. */
  from(bits: Bare, map?: (bits: number, index: number) => number, thisArg?: unknown): Marked;
}

/** Makes the class for a format whose values `to<stem>` converts. */
export function markedClass(
  { Array: Bare, marked: name }: Format,
  stem: string,
): new (length: number) => Elements {
  const holdsBits = (source: unknown): boolean => [Bare.name, name].includes(arrayKind(source));
  const notBits = (source: unknown): TypeError =>
    new TypeError(
      `${name}: expected a length, a buffer or a ${Bare.name} of bits, got ${describe(source)}; to${stem}(values) converts values`,
    );

  class Bits extends Bare {
    constructor(source: unknown = 0, byteOffset?: number, length?: number) {
      const isBuffer = Object.prototype.toString.call(source).endsWith("ArrayBuffer]");
      if (typeof source !== "number" && !isBuffer && !holdsBits(source)) throw notBits(source);
      super(source as ArrayBuffer, byteOffset, length);
    }

    static override of(...values: number[]): never {
      throw notBits(values);
    }

    static override from(bits: unknown, ...mapping: unknown[]): Float64Array<ArrayBuffer> {
      if (!holdsBits(bits)) throw notBits(bits);
      return Reflect.apply(Bare.from, this, [bits, ...mapping]);
    }

    get [MARK](): string | undefined {
      return name;
    }
  }
  return Object.defineProperty(Bits, "name", { value: name });
}
