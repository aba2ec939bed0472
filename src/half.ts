/** `lanemath/half`: marked arrays of binary16, bfloat16 and fp8, and conversions to and from them. */
import bfloatKernels from "../build/kernels/bfloat.ts";
import fp8Kernels from "../build/kernels/fp8.ts";
import halfKernels from "../build/kernels/half.ts";
import { HalfBits } from "./engine/packing.ts";
import type { Float16ArrayLike, HalfArray } from "./engine/types.ts";
import { Bfloat16Bits, E4m3Bits, E5m2Bits } from "./narrow/classes.ts";
import { marker, packer, unpacker, type ByteView, type Pack, type Unpack } from "./narrow/helpers.ts";

export { Bfloat16Bits, E4m3Bits, E5m2Bits, HalfBits, type Pack, type Unpack };

/** The nearest binary16 values, ties to even, in one rounding also from f64. From 65520 on they are infinite. */
export const toHalf: Pack<HalfBits, HalfArray | Uint16Array> = /*#__PURE__*/ packer(HalfBits, halfKernels);

/** The values of binary16 bits, exactly, from `HalfBits`, a bare `Uint16Array` or a `Float16Array`. */
export const fromHalf: Unpack<HalfArray | Uint16Array> = /*#__PURE__*/ unpacker(HalfBits, halfKernels);

/**
 * Marks a `Uint16Array`, a `Float16Array` or a view of bytes as binary16 values, without copying it.
 *
 * @example
 * const halves = asHalf(tensor.data);
 * tanh(halves, halves);
 */
export const asHalf: (view: Uint16Array | Float16ArrayLike | ByteView) => HalfBits =
  /*#__PURE__*/ marker(HalfBits);

/** The nearest bfloat16 values, ties to even, in one rounding also from f64. */
export const toBfloat16: Pack<Bfloat16Bits, Uint16Array> = /*#__PURE__*/ packer(Bfloat16Bits, bfloatKernels);

/** The values of bfloat16 bits, exactly, from `Bfloat16Bits` or a bare `Uint16Array`. */
export const fromBfloat16: Unpack<Uint16Array> = /*#__PURE__*/ unpacker(Bfloat16Bits, bfloatKernels);

/** Marks a `Uint16Array` or a view of bytes as bfloat16 values, without copying it. */
export const asBfloat16: (view: Uint16Array | ByteView) => Bfloat16Bits = /*#__PURE__*/ marker(Bfloat16Bits);

/** The nearest E4M3 values, ties to even, in one rounding also from f64. They saturate at ±448, and NaN gives 0x7f. */
export const toE4m3: Pack<E4m3Bits, Uint8Array> = /*#__PURE__*/ packer(E4m3Bits, fp8Kernels);

/** The values of E4M3 bits, exactly, from `E4m3Bits` or a bare `Uint8Array`. */
export const fromE4m3: Unpack<Uint8Array> = /*#__PURE__*/ unpacker(E4m3Bits, fp8Kernels);

/** Marks a view of bytes as E4M3 values, without copying it. */
export const asE4m3: (view: ByteView) => E4m3Bits = /*#__PURE__*/ marker(E4m3Bits);

/**
 * The nearest E5M2 values, ties to even, in one rounding also from f64. They saturate at ±57,344, infinities
 * included, and NaN gives 0x7f.
 */
export const toE5m2: Pack<E5m2Bits, Uint8Array> = /*#__PURE__*/ packer(E5m2Bits, fp8Kernels);

/** The values of E5M2 bits, exactly, from `E5m2Bits` or a bare `Uint8Array`. */
export const fromE5m2: Unpack<Uint8Array> = /*#__PURE__*/ unpacker(E5m2Bits, fp8Kernels);

/** Marks a view of bytes as E5M2 values, without copying it. */
export const asE5m2: (view: ByteView) => E5m2Bits = /*#__PURE__*/ marker(E5m2Bits);
