/** CUDA's fast intrinsics, over `lanemath/fast`. All are f32, and within the bounds that CUDA documents. */
import type { FixedBinary, FixedTwoResults, FixedUnary, Floats } from "../../engine/fixed-types.ts";
import * as fast from "../../fast.ts";
import { saturate_f } from "../../nvvm.ts";
import { amended } from "../amend.ts";
import { renamed } from "../retype.ts";

/** e^x, quickly. */
export const __expf: FixedUnary<Floats> = /*#__PURE__*/ renamed(fast.exp, "__expf");

/** 10^x, quickly. */
export const __exp10f: FixedUnary<Floats> = /*#__PURE__*/ renamed(fast.exp10, "__exp10f");

/** The natural logarithm, quickly. */
export const __logf: FixedUnary<Floats> = /*#__PURE__*/ renamed(fast.log, "__logf");

/** The base-2 logarithm, quickly. */
export const __log2f: FixedUnary<Floats> = /*#__PURE__*/ renamed(fast.log2, "__log2f");

/** The base-10 logarithm, quickly. */
export const __log10f: FixedUnary<Floats> = /*#__PURE__*/ renamed(fast.log10, "__log10f");

/** The sine, quickly. A subnormal result is flushed to zero. */
export const __sinf: FixedUnary<Floats> = /*#__PURE__*/ amended(fast.sin, "flushed", "__sinf");

/** The cosine, quickly. */
export const __cosf: FixedUnary<Floats> = /*#__PURE__*/ renamed(fast.cos, "__cosf");

/** `[sin(x), cos(x)]`, quickly. A subnormal sine is flushed to zero. */
export const __sincosf: FixedTwoResults<Floats> = /*#__PURE__*/ amended(
  fast.sincos,
  "flushedSine",
  "__sincosf",
);

/** The tangent, quickly. A subnormal result is flushed to zero. */
export const __tanf: FixedUnary<Floats> = /*#__PURE__*/ amended(fast.tan, "flushed", "__tanf");

/** The hyperbolic tangent, quickly. */
export const __tanhf: FixedUnary<Floats> = /*#__PURE__*/ renamed(fast.tanh, "__tanhf");

/** 2^(y·log2 x), so a negative x gives NaN. */
export const __powf: FixedBinary<Floats> = /*#__PURE__*/ renamed(fast.powr, "__powf");

/** x/y. Where abs(y) exceeds 2^126 it is zero, or NaN for an infinite x. */
export const __fdividef: FixedBinary<Floats> = /*#__PURE__*/ amended(
  fast.divide,
  "byFlushedReciprocal",
  "__fdividef",
);

/** x clamped to [0, 1]. NaN and -0 give +0. */
export const __saturatef: FixedUnary<Floats> = /*#__PURE__*/ renamed(saturate_f, "__saturatef");
