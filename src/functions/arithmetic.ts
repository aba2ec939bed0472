import kernels from "../../build/kernels/arithmetic.ts";
import fmaKernels from "../../build/kernels/fma.ts";
import { define } from "../engine/define.ts";
import { onGrids } from "../engine/grids.ts";
import type { Binary, RemainderAndQuotient, Ternary, Unary } from "../engine/types.ts";

/** x + y, correctly rounded. */
export const add: Binary = /*#__PURE__*/ define(kernels, "add");

/** x - y, correctly rounded. */
export const sub: Binary = /*#__PURE__*/ define(kernels, "sub");

/** x·y, correctly rounded. */
export const mul: Binary = /*#__PURE__*/ define(kernels, "mul");

/** x/y, correctly rounded. */
export const fdivide: Binary = /*#__PURE__*/ define(kernels, "fdivide");

/** The square root, correctly rounded. A negative number gives NaN, and -0 gives -0. */
export const sqrt: Unary = /*#__PURE__*/ define(kernels, "sqrt");

/** x·y + z as a rounded product and then a rounded sum. `fma` rounds once. */
export const mad: Ternary = /*#__PURE__*/ define(kernels, "mad", { onGrids });

/** x·y + z with one rounding, on every engine. `fma(x, y, -(x * y))` is the error of the product. */
export const fma: Ternary = /*#__PURE__*/ define(fmaKernels, "fma");

/** x - y if x is the greater, and otherwise +0. A NaN in either gives NaN. */
export const fdim: Binary = /*#__PURE__*/ define(kernels, "fdim");

/** x - y·trunc(x/y), exactly, with the sign of x: JavaScript's `%`. */
export const fmod: Binary = /*#__PURE__*/ define(kernels, "fmod");

/** x - k·y, exactly, where k is x/y rounded to nearest, ties to even. It lies within ±y/2. */
export const remainder: Binary = /*#__PURE__*/ define(kernels, "remainder");

/** `[remainder(x, y), q]`, where q has the low 7 bits of the rounded quotient and the sign of x/y. */
export const remquo: RemainderAndQuotient = /*#__PURE__*/ define(kernels, "remquo");
