/** The gamma distribution, of shape > 0 and scale > 0. The scale is the inverse of the rate. */
import kernels from "../../build/kernels/distributions.ts";
import { define } from "../engine/define.ts";
import type { Ternary } from "../engine/types.ts";

/** `gamma_pdf(x, shape, scale)` is the gamma density at x. */
export const gamma_pdf: Ternary = /*#__PURE__*/ define(kernels, "gamma_pdf");

/** `gamma_logpdf(x, shape, scale)` is the logarithm of `gamma_pdf`, also where that underflows. */
export const gamma_logpdf: Ternary = /*#__PURE__*/ define(kernels, "gamma_logpdf");

/** `gamma_cdf(x, shape, scale)` is the gamma probability of at most x. */
export const gamma_cdf: Ternary = /*#__PURE__*/ define(kernels, "gamma_cdf");

/** `gamma_sf(x, shape, scale)` is the gamma probability of more than x, with no cancellation. */
export const gamma_sf: Ternary = /*#__PURE__*/ define(kernels, "gamma_sf");

/** `gamma_logcdf(x, shape, scale)` is the logarithm of `gamma_cdf`, also where that underflows or is near 1. */
export const gamma_logcdf: Ternary = /*#__PURE__*/ define(kernels, "gamma_logcdf");

/** `gamma_logsf(x, shape, scale)` is the logarithm of `gamma_sf`, also where that underflows or is near 1. */
export const gamma_logsf: Ternary = /*#__PURE__*/ define(kernels, "gamma_logsf");

/** `gamma_ppf(p, shape, scale)` is the x at which `gamma_cdf` is p. */
export const gamma_ppf: Ternary = /*#__PURE__*/ define(kernels, "gamma_ppf");

/** `gamma_isf(p, shape, scale)` is the x at which `gamma_sf` is p. */
export const gamma_isf: Ternary = /*#__PURE__*/ define(kernels, "gamma_isf");
