/** The marked arrays that only `lanemath/half` brings. Each hands the engine its kernels as it is defined. */
import bfloatKernels from "../../build/kernels/bfloat.ts";
import fp8Kernels from "../../build/kernels/fp8.ts";
import { BF16, E4M3, E5M2 } from "../engine/formats.ts";
import type { Marked16, Marked8, MarkedClass } from "../engine/marked.ts";
import { defineLending } from "./lend.ts";

/** An array of raw bfloat16 values. */
export interface Bfloat16Bits extends Marked16<"Bfloat16Bits"> {}

/**
 * Raw bfloat16 values, marked as such: the upper halves of f32s. Elements read and write as bits: use `toBfloat16`
 * and `fromBfloat16` for values.
 */
export const Bfloat16Bits: MarkedClass<Bfloat16Bits, Uint16Array> = /*#__PURE__*/ defineLending(
  BF16,
  {
    epsilon: 0.0078125,
    minNormal: 1.1754943508222875e-38,
    largest: 3.3895313892515355e38,
    overflow: Infinity,
  },
  bfloatKernels,
);

/** An array of raw E4M3 values. */
export interface E4m3Bits extends Marked8<"E4m3Bits"> {}

/**
 * Raw values of OCP's E4M3, marked as such: up to 448, with no infinity. Elements read and write as bits: use
 * `toE4m3` and `fromE4m3` for values.
 */
export const E4m3Bits: MarkedClass<E4m3Bits, Uint8Array> = /*#__PURE__*/ defineLending(
  E4M3,
  { epsilon: 0.125, minNormal: 0.015625, largest: 448, overflow: 448 },
  fp8Kernels,
);

/** An array of raw E5M2 values. */
export interface E5m2Bits extends Marked8<"E5m2Bits"> {}

/**
 * Raw values of OCP's E5M2, marked as such: up to 57,344, with infinities. Elements read and write as bits: use
 * `toE5m2` and `fromE5m2` for values.
 */
export const E5m2Bits: MarkedClass<E5m2Bits, Uint8Array> = /*#__PURE__*/ defineLending(
  E5M2,
  { epsilon: 0.25, minNormal: 0.00006103515625, largest: 57344, overflow: 57344 },
  fp8Kernels,
);
