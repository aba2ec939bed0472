/** The F distribution, with df1 > 0 degrees of freedom in the numerator and df2 > 0 in the denominator. */
import kernels from "../../build/kernels/distributions.ts";
import { define } from "../engine/define.ts";
import type { Ternary } from "../engine/types.ts";

/** `f_pdf(x, df1, df2)` is the F density at x. */
export const f_pdf: Ternary = /*#__PURE__*/ define(kernels, "f_pdf");

/** `f_logpdf(x, df1, df2)` is the logarithm of `f_pdf`, also where that underflows. */
export const f_logpdf: Ternary = /*#__PURE__*/ define(kernels, "f_logpdf");

/** `f_cdf(x, df1, df2)` is the F probability of at most x. */
export const f_cdf: Ternary = /*#__PURE__*/ define(kernels, "f_cdf");

/** `f_sf(x, df1, df2)` is the F probability of more than x, with no cancellation. */
export const f_sf: Ternary = /*#__PURE__*/ define(kernels, "f_sf");

/** `f_logcdf(x, df1, df2)` is the logarithm of `f_cdf`, also where that underflows or is near 1. */
export const f_logcdf: Ternary = /*#__PURE__*/ define(kernels, "f_logcdf");

/** `f_logsf(x, df1, df2)` is the logarithm of `f_sf`, also where that underflows or is near 1. */
export const f_logsf: Ternary = /*#__PURE__*/ define(kernels, "f_logsf");

/** `f_ppf(p, df1, df2)` is the x at which `f_cdf` is p. */
export const f_ppf: Ternary = /*#__PURE__*/ define(kernels, "f_ppf");

/** `f_isf(p, df1, df2)` is the x at which `f_sf` is p. */
export const f_isf: Ternary = /*#__PURE__*/ define(kernels, "f_isf");
