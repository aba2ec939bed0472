import kernels from "../../build/kernels/representation.ts";
import { define } from "../engine/define.ts";
import { onGrids } from "../engine/grids.ts";
import type { ToLong, TwoResults, Unary } from "../engine/types.ts";
import { DIGITS } from "./refusals.ts";

/** The least integer that is not below x. */
export const ceil: Unary = /*#__PURE__*/ define(kernels, "ceil", { refuses: DIGITS });

/** The greatest integer that is not above x. */
export const floor: Unary = /*#__PURE__*/ define(kernels, "floor", { refuses: DIGITS });

/** The integer part of x, toward zero. */
export const trunc: Unary = /*#__PURE__*/ define(kernels, "trunc", { refuses: DIGITS });

/** The nearest integer, ties away from zero. -2.5 gives -3, where `Math.round` gives -2. */
export const round: Unary = /*#__PURE__*/ define(kernels, "round", { refuses: DIGITS });

/** The nearest integer, ties to even. */
export const rint: Unary = /*#__PURE__*/ define(kernels, "rint", { refuses: DIGITS });

/** The nearest integer, ties to even: the same as `rint`. */
export const nearbyint: Unary = /*#__PURE__*/ define(kernels, "rint", { name: "nearbyint", refuses: DIGITS });

/** `rint(x)` as a 64-bit integer, clamped. NaN gives -2^63. */
export const llrint: ToLong = /*#__PURE__*/ define(kernels, "llrint");

/** The same as `llrint`: C's `long` has 64 bits here. */
export const lrint: ToLong = /*#__PURE__*/ define(kernels, "llrint", { name: "lrint" });

/** `round(x)` as a 64-bit integer, clamped. NaN gives -2^63. */
export const llround: ToLong = /*#__PURE__*/ define(kernels, "llround");

/** The same as `llround`: C's `long` has 64 bits here. */
export const lround: ToLong = /*#__PURE__*/ define(kernels, "llround", { name: "lround" });

/** `[x - trunc(x), trunc(x)]`, both with the sign of x. An infinity has the fraction ±0. */
export const modf: TwoResults = /*#__PURE__*/ define(kernels, "modf");

/** `[x - floor(x), floor(x)]`. The fraction stays below 1, even for a tiny negative x. */
export const fract: TwoResults = /*#__PURE__*/ define(kernels, "fract", { fraction: true, onGrids });
