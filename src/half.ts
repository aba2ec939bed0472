/** `lanemath/half`: packing and unpacking of binary16 and bfloat16. */
import bfloatKernels from "../build/kernels/bfloat.ts";
import halfKernels from "../build/kernels/half.ts";
import { arrayKind, baseView, describe, isDetached } from "./engine/arrays.ts";
import { checkCount } from "./engine/binder.ts";
import { define, defineFixed } from "./engine/define.ts";
import { HalfBits, packingOf } from "./engine/packing.ts";
import type { Signed } from "./engine/signed.ts";
import type {
  ArrayOperand,
  Float16ArrayLike,
  HalfArray,
  Into,
  MaybeInto,
  OneOrMany,
  Operand,
  OrStrided,
  Output,
} from "./engine/types.ts";

export { HalfBits };

/** Packs values into 16 bits each. A number gives its bits. */
export interface Pack<Packed, Holder extends ArrayLike<number>> extends Signed<"f64>f16" | "f64>u16"> {
  <Out extends OrStrided<Holder>>(values: ArrayOperand, out: Into<Out>): Out;
  <X extends Operand, Out extends OrStrided<Holder> = never>(
    values: X,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | OneOrMany<X, number, Packed>;
  /** As a callback of `map`. */
  (value: number, index: number): number;
}

/** Unpacks 16-bit values. Bits as a number give the value. */
export interface Unpack<Holder extends ArrayLike<number>> extends Signed<"f16>f32" | "u16>f32"> {
  <Out extends Output>(bits: OrStrided<Holder>, out: Into<Out>): Out;
  <Bits extends number | OrStrided<Holder>, Out extends Output = never>(
    bits: Bits,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | OneOrMany<Bits, number, Float32Array<ArrayBuffer>>;
  /** As a callback of `map`. */
  (bits: number, index: number): number;
}

/** The nearest binary16 values, ties to even, in one rounding also from f64. From 65520 on they are infinite. */
export const toHalf: Pack<HalfBits, HalfArray | Uint16Array> = /*#__PURE__*/ define(halfKernels, "toHalf");

/** The values of binary16 bits, exactly, from `HalfBits`, a bare `Uint16Array` or a `Float16Array`. */
export const fromHalf: Unpack<HalfArray | Uint16Array> = /*#__PURE__*/ defineFixed(halfKernels, "fromHalf");

/** The nearest bfloat16 values, ties to even, in one rounding also from f64. */
export const toBfloat16: Pack<Uint16Array<ArrayBuffer>, Uint16Array> = /*#__PURE__*/ define(
  bfloatKernels,
  "toBfloat16",
);

/** The values of bfloat16 bits, exactly, from a bare `Uint16Array`. */
export const fromBfloat16: Unpack<Uint16Array> = /*#__PURE__*/ defineFixed(bfloatKernels, "fromBfloat16");

const BYTE_VIEWS = ["Uint8Array", "Int8Array", "Uint8ClampedArray"];

/**
 * Marks memory as binary16 values, without copying it.
 *
 * @param view - A `Uint16Array`, a `Float16Array`, or a view of bytes such as a `Buffer` or a `DataView`.
 * @example
 * const halves = asHalf(tensor.data);
 * tanh(halves, halves);
 */
export function asHalf(
  view: Uint16Array | Float16ArrayLike | Uint8Array | Int8Array | Uint8ClampedArray | DataView,
): HalfBits {
  checkCount("asHalf", arguments.length, "view");
  const kind = arrayKind(view);
  const isBytes = kind === undefined ? ArrayBuffer.isView(view) : BYTE_VIEWS.includes(kind);
  if (!isBytes && !packingOf(kind) && kind !== "Uint16Array") {
    throw new TypeError(
      `asHalf: view must be a Uint16Array, a Float16Array or a view of bytes, got ${describe(view)}; toHalf(values) converts values`,
    );
  }
  if (kind !== undefined && isDetached(view)) {
    throw new TypeError("asHalf: view must have its buffer, got a detached one");
  }
  const { buffer, byteOffset, byteLength } = kind
    ? baseView(view as unknown as Float64Array)
    : (view as DataView);
  if (byteOffset % 2 !== 0 || byteLength % 2 !== 0) {
    throw new RangeError(
      `asHalf: view must have an even offset and length, got ${byteLength} bytes at offset ${byteOffset}`,
    );
  }
  return new HalfBits(buffer, byteOffset, byteLength / 2);
}
