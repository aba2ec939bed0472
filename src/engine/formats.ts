/** The kinds of element that a kernel reads and writes. */

export type TypedArray =
  | Float64Array
  | Float32Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | BigInt64Array
  | BigUint64Array;

/** A typed array as the engine handles it. Bigint arrays pass as this too, and only ever meet their own kind. */
export type Elements = Float64Array;

export interface Format {
  readonly index: number;
  readonly Array: Float64ArrayConstructor;
  /** "float" takes any real operand, "integer" any whole one, and "bits" only arrays of its own kind. */
  readonly kind: "float" | "integer" | "bits";
  readonly bytes: number;
  /** The range of an integer or of a bit pattern. */
  readonly min: number | bigint;
  readonly max: number | bigint;
}

function format(
  index: number,
  Type: unknown,
  kind: Format["kind"],
  min: Format["min"] = 0,
  max: Format["max"] = 0,
): Format {
  const Array = Type as Float64ArrayConstructor;
  return { index, Array, kind, bytes: Array.BYTES_PER_ELEMENT, min, max };
}

export const F64 = format(0, Float64Array, "float");
export const F32 = format(1, Float32Array, "float");
export const F16 = format(2, Uint16Array, "bits", 0, 0xffff);
const U16 = format(3, Uint16Array, "bits", 0, 0xffff);
export const I32 = format(4, Int32Array, "integer", -0x80000000, 0x7fffffff);
export const U32 = format(5, Uint32Array, "integer", 0, 0xffffffff);
export const I64 = format(6, BigInt64Array, "integer", -0x8000000000000000n, 0x7fffffffffffffffn);
export const U64 = format(7, BigUint64Array, "integer", 0n, 0xffffffffffffffffn);

/** By the names that the build gives them in signatures. */
export const FORMATS: Record<string, Format> = {
  f64: F64,
  f32: F32,
  f16: F16,
  u16: U16,
  i32: I32,
  u32: U32,
  i64: I64,
  u64: U64,
};
