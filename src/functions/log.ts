import kernels from "../../build/kernels/log.ts";
import { define } from "../engine/define.ts";
import type { Unary } from "../engine/types.ts";

/** The natural logarithm, within 1 ULP. Zero gives -Infinity, and a negative number NaN. */
export const log: Unary = /*#__PURE__*/ define(kernels, "log");
