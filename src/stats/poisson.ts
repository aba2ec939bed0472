/** The Poisson distribution, of mean mu >= 0. */
import kernels from "../../build/kernels/distributions.ts";
import { define } from "../engine/define.ts";
import type { Binary } from "../engine/types.ts";

/** `poisson_pmf(k, mu)` is the Poisson probability of exactly k. A fractional k gives 0. */
export const poisson_pmf: Binary = /*#__PURE__*/ define(kernels, "poisson_pmf");

/** `poisson_logpmf(k, mu)` is the logarithm of `poisson_pmf`, also where that underflows. */
export const poisson_logpmf: Binary = /*#__PURE__*/ define(kernels, "poisson_logpmf");

/** `poisson_cdf(k, mu)` is the Poisson probability of at most k. */
export const poisson_cdf: Binary = /*#__PURE__*/ define(kernels, "poisson_cdf");

/** `poisson_sf(k, mu)` is the Poisson probability of more than k, with no cancellation. */
export const poisson_sf: Binary = /*#__PURE__*/ define(kernels, "poisson_sf");

/** `poisson_logcdf(k, mu)` is the logarithm of `poisson_cdf`, also where that underflows or is near 1. */
export const poisson_logcdf: Binary = /*#__PURE__*/ define(kernels, "poisson_logcdf");

/** `poisson_logsf(k, mu)` is the logarithm of `poisson_sf`, also where that underflows or is near 1. */
export const poisson_logsf: Binary = /*#__PURE__*/ define(kernels, "poisson_logsf");

/** `poisson_ppf(p, mu)` is the least k at which `poisson_cdf` is at least p. */
export const poisson_ppf: Binary = /*#__PURE__*/ define(kernels, "poisson_ppf");

/** `poisson_isf(p, mu)` is the least k at which `poisson_sf` is at most p. */
export const poisson_isf: Binary = /*#__PURE__*/ define(kernels, "poisson_isf");
