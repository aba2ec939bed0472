import kernels from "../../build/kernels/roots.ts";
import { define } from "../engine/define.ts";
import type { Unary } from "../engine/types.ts";

/** 1/√x, within 1 ULP. ±0 gives ±Infinity, and a negative number NaN. */
export const rsqrt: Unary = /*#__PURE__*/ define(kernels, "rsqrt");

/** The real cube root, within 1 ULP, and exact for perfect cubes. */
export const cbrt: Unary = /*#__PURE__*/ define(kernels, "cbrt");

/** 1/∛x, within 1 ULP. ±0 gives ±Infinity. */
export const rcbrt: Unary = /*#__PURE__*/ define(kernels, "rcbrt");
