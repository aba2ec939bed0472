import kernels from "../../build/kernels/erf.ts";
import { define } from "../engine/define.ts";
import type { Unary } from "../engine/types.ts";
import { MEAN } from "./refusals.ts";

/** The error function, 2/√π times the integral of e^(-t²) from 0 to x, within 1 ULP. */
export const erf: Unary = /*#__PURE__*/ define(kernels, "erf");

/** `1 - erf(x)` without the cancellation, within 2 ULP (f32: 1), down to the least subnormal. */
export const erfc: Unary = /*#__PURE__*/ define(kernels, "erfc");

/** `exp(x²)·erfc(x)`, within 2 ULP (f32: 1). It falls off only as 1/(x√π), long after `erfc` underflows. */
export const erfcx: Unary = /*#__PURE__*/ define(kernels, "erfcx");

/** The probability that a standard normal variable is at most x, within 2 ULP (f32: 1) all along the lower tail. */
export const normcdf: Unary = /*#__PURE__*/ define(kernels, "normcdf", { refuses: MEAN });
