/** The chi-squared distribution, with df > 0 degrees of freedom. */
import kernels from "../../build/kernels/distributions.ts";
import { define } from "../engine/define.ts";
import type { Binary } from "../engine/types.ts";

/** `chi2_pdf(x, df)` is the chi-squared density at x. */
export const chi2_pdf: Binary = /*#__PURE__*/ define(kernels, "chi2_pdf");

/** `chi2_logpdf(x, df)` is the logarithm of `chi2_pdf`, also where that underflows. */
export const chi2_logpdf: Binary = /*#__PURE__*/ define(kernels, "chi2_logpdf");

/** `chi2_cdf(x, df)` is the chi-squared probability of at most x. */
export const chi2_cdf: Binary = /*#__PURE__*/ define(kernels, "chi2_cdf");

/** `chi2_sf(x, df)` is the chi-squared probability of more than x, with no cancellation. */
export const chi2_sf: Binary = /*#__PURE__*/ define(kernels, "chi2_sf");

/** `chi2_logcdf(x, df)` is the logarithm of `chi2_cdf`, also where that underflows or is near 1. */
export const chi2_logcdf: Binary = /*#__PURE__*/ define(kernels, "chi2_logcdf");

/** `chi2_logsf(x, df)` is the logarithm of `chi2_sf`, also where that underflows or is near 1. */
export const chi2_logsf: Binary = /*#__PURE__*/ define(kernels, "chi2_logsf");

/** `chi2_ppf(p, df)` is the x at which `chi2_cdf` is p. */
export const chi2_ppf: Binary = /*#__PURE__*/ define(kernels, "chi2_ppf");

/** `chi2_isf(p, df)` is the x at which `chi2_sf` is p. */
export const chi2_isf: Binary = /*#__PURE__*/ define(kernels, "chi2_isf");
