/**
 * Quicker f32 functions, within 3.5 ULP. Every operand is converted to f32. They use fused multiply-add where the
 * engine has it, so their last bits can differ from one engine to another.
 */
import kernels from "../build/kernels/fast.ts";
import { defineFixed } from "./engine/define.ts";
import type { FixedBinary, FixedTwoResults, FixedUnary, Floats } from "./engine/fixed-types.ts";
import { BASE } from "./functions/refusals.ts";

/** e^x, within 2 ULP. */
export const exp: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "exp");

/** 2^x, within 3.5 ULP, and exact at integers. */
export const exp2: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "exp2");

/** 10^x, within 2 ULP. */
export const exp10: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "exp10");

/** The natural logarithm, within 3 ULP. */
export const log: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "log", { refuses: BASE });

/** The base-2 logarithm, within 3.5 ULP on [0.5, 2] and 2 ULP elsewhere, and exact at powers of two. */
export const log2: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "log2");

/** The base-10 logarithm, within 3 ULP. */
export const log10: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "log10");

/** The sine of x in radians, within 3.5 ULP. Beyond ±6400 it takes the accurate route. */
export const sin: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "sin");

/** The cosine of x in radians, within 3.5 ULP. Beyond ±6400 it takes the accurate route. */
export const cos: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "cos");

/** `[sin(x), cos(x)]`, each within 3.5 ULP. */
export const sincos: FixedTwoResults<Floats> = /*#__PURE__*/ defineFixed(kernels, "sincos");

/** The tangent of x in radians, within 3.5 ULP. Beyond ±6400 it takes the accurate route. */
export const tan: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "tan");

/** The hyperbolic tangent, within 3.5 ULP. */
export const tanh: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "tanh");

/** The error function, within 3.5 ULP. */
export const erf: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "erf");

/** x^y as 2^(y·log2 x), within 3.5 + 4·abs(y·log2 x) ULP. A negative x gives NaN. */
export const powr: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "powr");

/** 1/√x, within 2 ULP. */
export const rsqrt: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "rsqrt");

/** The square root, correctly rounded. */
export const sqrt: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "sqrt");

/** 1/x, correctly rounded. */
export const recip: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "recip");

/** x/y, correctly rounded. */
export const divide: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "divide");
