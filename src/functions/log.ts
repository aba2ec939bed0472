import kernels from "../../build/kernels/log.ts";
import { define } from "../engine/define.ts";
import type { Unary } from "../engine/types.ts";
import { BASE } from "./refusals.ts";

/** The natural logarithm, within 1 ULP. Zero gives -Infinity, and a negative number NaN. */
export const log: Unary = /*#__PURE__*/ define(kernels, "log", { refuses: BASE });

/** The base-2 logarithm, within 1 ULP, and exact at powers of two. */
export const log2: Unary = /*#__PURE__*/ define(kernels, "log2");

/** The base-10 logarithm, within 1 ULP, and exact at powers of ten. */
export const log10: Unary = /*#__PURE__*/ define(kernels, "log10");

/** ln(1 + x), within 1 ULP even where x is near 0. -1 gives -Infinity, and anything less NaN. */
export const log1p: Unary = /*#__PURE__*/ define(kernels, "log1p");
