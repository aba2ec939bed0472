/** The beta distribution, of shapes a, b > 0. */
import kernels from "../../build/kernels/distributions.ts";
import { define } from "../engine/define.ts";
import type { Ternary } from "../engine/types.ts";

/** `beta_pdf(x, a, b)` is the beta density at x. */
export const beta_pdf: Ternary = /*#__PURE__*/ define(kernels, "beta_pdf");

/** `beta_logpdf(x, a, b)` is the logarithm of `beta_pdf`, also where that underflows. */
export const beta_logpdf: Ternary = /*#__PURE__*/ define(kernels, "beta_logpdf");

/** `beta_cdf(x, a, b)` is the beta probability of at most x. */
export const beta_cdf: Ternary = /*#__PURE__*/ define(kernels, "beta_cdf");

/** `beta_sf(x, a, b)` is the beta probability of more than x, with no cancellation. */
export const beta_sf: Ternary = /*#__PURE__*/ define(kernels, "beta_sf");

/** `beta_logcdf(x, a, b)` is the logarithm of `beta_cdf`, also where that underflows or is near 1. */
export const beta_logcdf: Ternary = /*#__PURE__*/ define(kernels, "beta_logcdf");

/** `beta_logsf(x, a, b)` is the logarithm of `beta_sf`, also where that underflows or is near 1. */
export const beta_logsf: Ternary = /*#__PURE__*/ define(kernels, "beta_logsf");

/** `beta_ppf(p, a, b)` is the x at which `beta_cdf` is p. */
export const beta_ppf: Ternary = /*#__PURE__*/ define(kernels, "beta_ppf");

/** `beta_isf(p, a, b)` is the x at which `beta_sf` is p. */
export const beta_isf: Ternary = /*#__PURE__*/ define(kernels, "beta_isf");
