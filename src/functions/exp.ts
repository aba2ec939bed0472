import kernels from "../../build/kernels/exp.ts";
import variants from "../../build/kernels/exp-variants.ts";
import { define } from "../engine/define.ts";
import type { Unary } from "../engine/types.ts";

/** e^x, within 1 ULP. */
export const exp: Unary = /*#__PURE__*/ define(kernels, "exp");

/** 2^x, within 1 ULP, and exact at integers. */
export const exp2: Unary = /*#__PURE__*/ define(variants, "exp2");

/** 10^x, within 1 ULP. For an integer k from -22 to 22 it equals the literal `1e±k`. */
export const exp10: Unary = /*#__PURE__*/ define(variants, "exp10");

/** e^x - 1, within 1 ULP even where x is near 0. */
export const expm1: Unary = /*#__PURE__*/ define(variants, "expm1");
