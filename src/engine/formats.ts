/** The kinds of element that a kernel reads and writes. */

/** A typed array as the engine handles it. Bigint arrays pass as this too, and only ever meet their own kind. */
export type Elements = Float64Array;

export interface Format {
  /** One for each class of array. */
  readonly index: number;
  readonly Array: Float64ArrayConstructor;
  /** A function's own `name` is slow to read. */
  readonly arrayName: string;
  /** "float" takes any real operand, "integer" any whole one, and "bits" only arrays of its own kind. */
  readonly kind: "float" | "integer" | "bits";
  readonly bytes: number;
  /** The range of an integer or of a bit pattern. */
  readonly min: number | bigint;
  readonly max: number | bigint;
  /** For the bits of a narrow format, the name of its marked class. */
  readonly marked: string | undefined;
}

function format(
  index: number,
  Type: unknown,
  kind: Format["kind"],
  min: Format["min"] = 0,
  max: Format["max"] = 0,
  marked?: string,
): Format {
  const Array = Type as Float64ArrayConstructor;
  return { index, Array, arrayName: Array.name, kind, bytes: Array.BYTES_PER_ELEMENT, min, max, marked };
}

export const F64 = format(0, Float64Array, "float");
export const F32 = format(1, Float32Array, "float");
export const F16 = format(2, Uint16Array, "bits", 0, 0xffff, "HalfBits");
export const BF16 = format(2, Uint16Array, "bits", 0, 0xffff, "Bfloat16Bits");
const U16 = format(2, Uint16Array, "bits", 0, 0xffff);
export const E4M3 = format(3, Uint8Array, "bits", 0, 0xff, "E4m3Bits");
export const E5M2 = format(3, Uint8Array, "bits", 0, 0xff, "E5m2Bits");
export const U8 = format(3, Uint8Array, "integer", 0, 0xff);
export const I32 = format(4, Int32Array, "integer", -0x80000000, 0x7fffffff);
export const U32 = format(5, Uint32Array, "integer", 0, 0xffffffff);
export const I64 = format(6, BigInt64Array, "integer", -0x8000000000000000n, 0x7fffffffffffffffn);
export const U64 = format(7, BigUint64Array, "integer", 0n, 0xffffffffffffffffn);

/** By the names that the build gives them in signatures. */
export const FORMATS: Record<string, Format> = {
  f64: F64,
  f32: F32,
  f16: F16,
  bf16: BF16,
  e4m3: E4M3,
  e5m2: E5M2,
  u16: U16,
  i32: I32,
  u32: U32,
  i64: I64,
  u64: U64,
};

/** The values that a narrow format has. */
export interface Grid {
  /** Their spacing just above 1. */
  readonly epsilon: number;
  readonly minNormal: number;
  readonly largest: number;
  /** What a size beyond the largest becomes: Infinity, or the largest if the format saturates. */
  readonly overflow: number;
}

export const HALF_GRID: Grid = {
  epsilon: 0.0009765625,
  minNormal: 0.00006103515625,
  largest: 65504,
  overflow: Infinity,
};

/** That of f32, where different narrow formats meet. */
export const SINGLE_GRID: Grid = {
  epsilon: 1.1920928955078125e-7,
  minNormal: 1.1754943508222875e-38,
  largest: 3.4028234663852886e38,
  overflow: Infinity,
};
