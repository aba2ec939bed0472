import kernels from "../../build/kernels/trig.ts";
import { define } from "../engine/define.ts";
import type { TwoResults, Unary } from "../engine/types.ts";

/** The sine of x in radians, within 1 ULP however large x is. */
export const sin: Unary = /*#__PURE__*/ define(kernels, "sin");

/** The cosine of x in radians, within 1 ULP however large x is. */
export const cos: Unary = /*#__PURE__*/ define(kernels, "cos");

/** `[sin(x), cos(x)]`, with the bits of the separate calls. */
export const sincos: TwoResults = /*#__PURE__*/ define(kernels, "sincos");
