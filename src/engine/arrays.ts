/** Tells arrays apart, whichever realm or library they come from. */
import type { Elements } from "./formats.ts";

const HALF_BITS = Symbol.for("lanemath.HalfBits");

const typedArrayName = Object.getOwnPropertyDescriptor(
  Object.getPrototypeOf(Int8Array.prototype),
  Symbol.toStringTag,
)!.get as (this: unknown) => string | undefined;

/** The built-in class of a typed array, "HalfBits", or undefined for anything else. */
export function arrayKind(value: unknown): string | undefined {
  const name = typedArrayName.call(value);
  if (name === "Uint16Array") return HALF_BITS in (value as object) ? "HalfBits" : name;
  if (name !== undefined || typeof value !== "object" || value === null) return name;
  // The Float16Array of @petamoriken/float16 is a proxy, whose class bears a mark.
  return Symbol.for("__Float16Array__") in Object(value.constructor) ? "Float16Array" : undefined;
}

export const isHalfKind = (kind: string | undefined): boolean =>
  kind === "HalfBits" || kind === "Float16Array";

export const isShared = (array: { buffer: ArrayBufferLike }): boolean =>
  (array.buffer as SharedArrayBuffer)[Symbol.toStringTag] === "SharedArrayBuffer";

/** Whether the buffer is gone, or has shrunk below the array. Such an array looks empty, but its methods throw. */
export function isDetached(array: Elements): boolean {
  try {
    array.at(0);
    return false;
  } catch {
    return true;
  }
}

/** The name of a typed array's built-in class. A subclass's own constructor may take other arguments. */
export const builtinNameOf = (array: Elements): string => typedArrayName.call(array)!;

export const builtinClass = (name: string): Float64ArrayConstructor =>
  (globalThis as unknown as Record<string, Float64ArrayConstructor>)[name];

/** As `subarray`, but never through a subclass. */
export function partOf(array: Elements, start: number, length: number): Elements {
  const Type = builtinClass(builtinNameOf(array));
  return new Type(array.buffer as ArrayBuffer, array.byteOffset + start * Type.BYTES_PER_ELEMENT, length);
}

const bitViews = new WeakMap<object, Uint16Array>();

/** The bits of a Float16Array, over the same memory. */
export function bitsOf(halves: Elements): Elements {
  let bits = bitViews.get(halves);
  if (bits === undefined || bits.length !== halves.length) {
    bits = new Uint16Array(halves.buffer, halves.byteOffset, halves.length);
    bitViews.set(halves, bits);
  }
  return bits as unknown as Elements;
}

/** A value as an error message names it. Users' text is never quoted. */
export function describe(value: unknown): string {
  if (value === undefined || value === null || typeof value === "number") return String(value);
  if (typeof value === "bigint") return `the bigint ${value}`;
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  const name =
    arrayKind(value) ??
    (Array.isArray(value)
      ? "plain array"
      : tag === "Object" || typeof value !== "object"
        ? typeof value
        : tag);
  return `${/^[aeio]/i.test(name) ? "an" : "a"} ${name}`;
}

/**
 * Raw IEEE binary16 values, marked as halves. It works on every runtime, and its memory can go to a GPU or a model
 * as it is. Elements read and write as bits: use `toHalf` and `fromHalf` for values.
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
    const kind = arrayKind(source);
    const isBuffer = Object.prototype.toString.call(source).endsWith("ArrayBuffer]");
    if (typeof source !== "number" && !isBuffer && kind !== "Uint16Array" && kind !== "HalfBits") {
      throw new TypeError(
        `HalfBits: expected a length, a buffer or a Uint16Array of bits, got ${describe(source)}; toHalf(values) converts values`,
      );
    }
    super(source as ArrayBuffer, byteOffset, length);
  }

  /** @internal Marks halves for every copy of this library in a program. */
  get [HALF_BITS](): true {
    return true;
  }
}
