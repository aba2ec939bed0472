import kernels from "../../build/kernels/hyperbolic.ts";
import { define } from "../engine/define.ts";
import type { Unary } from "../engine/types.ts";

/** The hyperbolic sine, within 1 ULP. */
export const sinh: Unary = /*#__PURE__*/ define(kernels, "sinh");

/** The hyperbolic cosine, within 1 ULP. */
export const cosh: Unary = /*#__PURE__*/ define(kernels, "cosh");

/** The hyperbolic tangent, within 1 ULP. */
export const tanh: Unary = /*#__PURE__*/ define(kernels, "tanh");

/** The inverse hyperbolic sine, within 1 ULP. */
export const asinh: Unary = /*#__PURE__*/ define(kernels, "asinh");

/** The inverse hyperbolic cosine, within 1 ULP. Below 1 it is NaN. */
export const acosh: Unary = /*#__PURE__*/ define(kernels, "acosh");

/** The inverse hyperbolic tangent, within 1 ULP. ±1 gives ±Infinity, and anything beyond NaN. */
export const atanh: Unary = /*#__PURE__*/ define(kernels, "atanh");
