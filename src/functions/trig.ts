import kernels from "../../build/kernels/trig.ts";
import { define } from "../engine/define.ts";
import type { TwoResults, Unary } from "../engine/types.ts";

/** The sine of x in radians, within 1 ULP however large x is. */
export const sin: Unary = /*#__PURE__*/ define(kernels, "sin");

/** The cosine of x in radians, within 1 ULP however large x is. */
export const cos: Unary = /*#__PURE__*/ define(kernels, "cos");

/** `[sin(x), cos(x)]`, with the bits of the separate calls. */
export const sincos: TwoResults = /*#__PURE__*/ define(kernels, "sincos");

/** The tangent of x in radians, within 1 ULP however large x is. */
export const tan: Unary = /*#__PURE__*/ define(kernels, "tan");

/** sin(π·x), within 1 ULP. At an integer it is a zero with the sign of x. */
export const sinpi: Unary = /*#__PURE__*/ define(kernels, "sinpi");

/** cos(π·x), within 1 ULP. Halfway between integers it is +0. */
export const cospi: Unary = /*#__PURE__*/ define(kernels, "cospi");

/** `[sinpi(x), cospi(x)]`, with the bits of the separate calls. */
export const sincospi: TwoResults = /*#__PURE__*/ define(kernels, "sincospi");

/** tan(π·x), within 1 ULP. Its zeros and infinities have the sign of `sinpi(x) / cospi(x)`. */
export const tanpi: Unary = /*#__PURE__*/ define(kernels, "tanpi");
