import kernels from "../../build/kernels/pow.ts";
import { define } from "../engine/define.ts";
import type { Binary, WithInteger } from "../engine/types.ts";

const SMALL_POWERS = {
  inverseSquare: -2,
  inverse: -1,
  inverseRoot: -0.5,
  unity: 0,
  root: 0.5,
  identity: 1,
  square: 2,
  cube: 3,
  fourth: 4,
};

/**
 * x^y, within 1 ULP. As in C, and unlike `Math.pow`, `pow(1, NaN)` and `pow(-1, Infinity)` are 1. It is several times
 * quicker where y is the number ±0.5 or an integer from -2 to 4, and `pow(x, 2)` is `x * x`.
 */
export const pow: Binary = /*#__PURE__*/ define(kernels, "pow", { shortcuts: SMALL_POWERS });

/**
 * x^y as e^(y·ln x), within 1 ULP. Unlike `pow`, it is NaN for a negative x, for any NaN operand, and for 0^0,
 * Infinity^0 and 1^Infinity.
 */
export const powr: Binary = /*#__PURE__*/ define(kernels, "powr");

/** x^n for a 32-bit integer n, which is taken exactly, within 1 ULP. `pown(x, 0)` is 1 for every x. */
export const pown: WithInteger = /*#__PURE__*/ define(kernels, "pown");

/** CUDA's name for `pown`: x^n for a 32-bit integer n, within 1 ULP. */
export const powi: WithInteger = /*#__PURE__*/ define(kernels, "pown", { name: "powi" });

/** The real n-th root of x, within 1 ULP. It is NaN for n = 0, and for a negative x with an even n. */
export const rootn: WithInteger = /*#__PURE__*/ define(kernels, "rootn");
