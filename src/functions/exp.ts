import kernels from "../../build/kernels/exp.ts";
import { define } from "../engine/define.ts";
import type { Unary } from "../engine/types.ts";

/** e^x, within 1 ULP. */
export const exp: Unary = /*#__PURE__*/ define(kernels, "exp");
