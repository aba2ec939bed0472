/** Student's t distribution, with df > 0 degrees of freedom. An infinite df gives the normal distribution. */
import kernels from "../../build/kernels/distributions.ts";
import { define } from "../engine/define.ts";
import type { Binary } from "../engine/types.ts";

/** `t_pdf(x, df)` is the Student's t density at x. */
export const t_pdf: Binary = /*#__PURE__*/ define(kernels, "t_pdf");

/** `t_logpdf(x, df)` is the logarithm of `t_pdf`, also where that underflows. */
export const t_logpdf: Binary = /*#__PURE__*/ define(kernels, "t_logpdf");

/** `t_cdf(x, df)` is the Student's t probability of at most x. */
export const t_cdf: Binary = /*#__PURE__*/ define(kernels, "t_cdf");

/** `t_sf(x, df)` is the Student's t probability of more than x, with no cancellation. */
export const t_sf: Binary = /*#__PURE__*/ define(kernels, "t_sf");

/** `t_logcdf(x, df)` is the logarithm of `t_cdf`, also where that underflows or is near 1. */
export const t_logcdf: Binary = /*#__PURE__*/ define(kernels, "t_logcdf");

/** `t_logsf(x, df)` is the logarithm of `t_sf`, also where that underflows or is near 1. */
export const t_logsf: Binary = /*#__PURE__*/ define(kernels, "t_logsf");

/** `t_ppf(p, df)` is the x at which `t_cdf` is p. */
export const t_ppf: Binary = /*#__PURE__*/ define(kernels, "t_ppf");

/** `t_isf(p, df)` is the x at which `t_sf` is p. */
export const t_isf: Binary = /*#__PURE__*/ define(kernels, "t_isf");
