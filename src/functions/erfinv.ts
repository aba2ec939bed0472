import kernels from "../../build/kernels/erfinv.ts";
import { define } from "../engine/define.ts";
import type { Unary } from "../engine/types.ts";
import { MEAN } from "./refusals.ts";

/** The inverse of `erf` on [-1, 1], within 2 ULP (f32: 1). ±1 give ±Infinity. */
export const erfinv: Unary = /*#__PURE__*/ define(kernels, "erfinv");

/** The inverse of `erfc` on [0, 2], within 2 ULP (f32: 1), down to the least subnormal. */
export const erfcinv: Unary = /*#__PURE__*/ define(kernels, "erfcinv");

/** The standard normal quantile of a probability, within 2 ULP (f32: 1). Uniform samples become normal ones. */
export const normcdfinv: Unary = /*#__PURE__*/ define(kernels, "normcdfinv", { refuses: MEAN });
