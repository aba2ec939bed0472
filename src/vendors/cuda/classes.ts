/** CUDA's tests of what kind of value a float is. They are overloaded, and give 0 or 1. */
import kernels from "../../../build/kernels/vendor-bits.ts";
import { define } from "../../engine/define.ts";
import type { ToInteger } from "../../engine/types.ts";

/** 1 unless x is infinite or NaN. */
export const isfinite: ToInteger = /*#__PURE__*/ define(kernels, "isfinite");

/** 1 if x is an infinity of either sign. */
export const isinf: ToInteger = /*#__PURE__*/ define(kernels, "isinf");

/** 1 if x is NaN. */
export const isnan: ToInteger = /*#__PURE__*/ define(kernels, "isnan");

/** 1 if the sign bit of x is set, as that of -0 is. */
export const signbit: ToInteger = /*#__PURE__*/ define(kernels, "signbit");
