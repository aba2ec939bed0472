import kernels from "../../build/kernels/pow.ts";
import { define } from "../engine/define.ts";
import type { Binary } from "../engine/types.ts";

/** x^y, within 1 ULP. As in C, and unlike `Math.pow`, `pow(1, NaN)` and `pow(-1, Infinity)` are 1. */
export const pow: Binary = /*#__PURE__*/ define(kernels, "pow");
