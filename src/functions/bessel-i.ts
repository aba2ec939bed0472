import kernels from "../../build/kernels/bessel-i.ts";
import { define } from "../engine/define.ts";
import type { Unary } from "../engine/types.ts";

/** The modified Bessel function of the first kind and order 0, within 3 ULP (f32: 1). It is even. */
export const i0: Unary = /*#__PURE__*/ define(kernels, "i0");

/** The modified Bessel function of the first kind and order 1, within 3 ULP (f32: 1). It is odd. */
export const i1: Unary = /*#__PURE__*/ define(kernels, "i1");
