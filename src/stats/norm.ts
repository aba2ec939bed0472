/** The normal distribution, of any mean and an sd > 0. */
import kernels from "../../build/kernels/normal.ts";
import { define } from "../engine/define.ts";
import type { Ternary } from "../engine/types.ts";

/** `norm_pdf(x, mean, sd)` is the normal density at x. */
export const norm_pdf: Ternary = /*#__PURE__*/ define(kernels, "norm_pdf");

/** `norm_logpdf(x, mean, sd)` is the logarithm of `norm_pdf`, also where that underflows. */
export const norm_logpdf: Ternary = /*#__PURE__*/ define(kernels, "norm_logpdf");

/** `norm_cdf(x, mean, sd)` is the normal probability of at most x. */
export const norm_cdf: Ternary = /*#__PURE__*/ define(kernels, "norm_cdf");

/** `norm_sf(x, mean, sd)` is the normal probability of more than x, with no cancellation. */
export const norm_sf: Ternary = /*#__PURE__*/ define(kernels, "norm_sf");

/** `norm_logcdf(x, mean, sd)` is the logarithm of `norm_cdf`, also where that underflows or is near 1. */
export const norm_logcdf: Ternary = /*#__PURE__*/ define(kernels, "norm_logcdf");

/** `norm_logsf(x, mean, sd)` is the logarithm of `norm_sf`, also where that underflows or is near 1. */
export const norm_logsf: Ternary = /*#__PURE__*/ define(kernels, "norm_logsf");

/** `norm_ppf(p, mean, sd)` is the x at which `norm_cdf` is p. */
export const norm_ppf: Ternary = /*#__PURE__*/ define(kernels, "norm_ppf");

/** `norm_isf(p, mean, sd)` is the x at which `norm_sf` is p. */
export const norm_isf: Ternary = /*#__PURE__*/ define(kernels, "norm_isf");
