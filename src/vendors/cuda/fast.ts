/** Those of CUDA's fast intrinsics whose edge cases are not those of `lanemath/fast`. */
import type { FixedBinary, FixedTwoResults, FixedUnary, Floats } from "../../engine/fixed-types.ts";
import * as fast from "../../fast.ts";
import { amended } from "../amend.ts";

/** The sine, quickly. A subnormal result is flushed to zero. */
export const __sinf: FixedUnary<Floats> = /*#__PURE__*/ amended(fast.sin, "flushed", "__sinf");

/** `[sin(x), cos(x)]`, quickly. A subnormal sine is flushed to zero. */
export const __sincosf: FixedTwoResults<Floats> = /*#__PURE__*/ amended(
  fast.sincos,
  "flushedSine",
  "__sincosf",
);

/** The tangent, quickly. A subnormal result is flushed to zero. */
export const __tanf: FixedUnary<Floats> = /*#__PURE__*/ amended(fast.tan, "flushed", "__tanf");

/** x/y. Where abs(y) exceeds 2^126 it is zero, or NaN for an infinite x. */
export const __fdividef: FixedBinary<Floats> = /*#__PURE__*/ amended(
  fast.divide,
  "byFlushedReciprocal",
  "__fdividef",
);
