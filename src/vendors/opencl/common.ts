/** OpenCL's common functions. */
import kernels from "../../../build/kernels/vendor-common.ts";
import { define } from "../../engine/define.ts";
import type { Binary, Ternary, Unary } from "../../engine/types.ts";
import { THIRD_EXTREME } from "../../functions/refusals.ts";

/** `fmin(fmax(x, lo), hi)`, so NaN gives lo. */
export const clamp: Ternary = /*#__PURE__*/ define(kernels, "clamp");

/** Radians as degrees, within 1 ULP. */
export const degrees: Unary = /*#__PURE__*/ define(kernels, "degrees");

/** Degrees as radians, within 1 ULP. */
export const radians: Unary = /*#__PURE__*/ define(kernels, "radians");

/** y if x < y, and otherwise x. So only a NaN in x is kept; `fmax` ignores either. */
export const max: Binary = /*#__PURE__*/ define(kernels, "max", { refuses: THIRD_EXTREME });

/** y if y < x, and otherwise x. So only a NaN in x is kept; `fmin` ignores either. */
export const min: Binary = /*#__PURE__*/ define(kernels, "min", { refuses: THIRD_EXTREME });

/** The linear blend x + (y - x)·a. */
export const mix: Ternary = /*#__PURE__*/ define(kernels, "mix");

/** 1 or -1 by the sign of x. A zero gives itself, and NaN gives 0. */
export const sign: Unary = /*#__PURE__*/ define(kernels, "sign");

/** `smoothstep(edge0, edge1, x)` is t²(3 - 2t), where t is `clamp((x - edge0) / (edge1 - edge0), 0, 1)`. */
export const smoothstep: Ternary = /*#__PURE__*/ define(kernels, "smoothstep");

/** `step(edge, x)` is 0 if x < edge, and otherwise 1. */
export const step: Binary = /*#__PURE__*/ define(kernels, "step");
