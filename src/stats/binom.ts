/** The binomial distribution: the successes in n >= 0 trials that each have the chance p. */
import kernels from "../../build/kernels/distributions.ts";
import { define } from "../engine/define.ts";
import type { Ternary } from "../engine/types.ts";

/** `binom_pmf(k, n, p)` is the binomial probability of exactly k. A fractional k gives 0. */
export const binom_pmf: Ternary = /*#__PURE__*/ define(kernels, "binom_pmf");

/** `binom_logpmf(k, n, p)` is the logarithm of `binom_pmf`, also where that underflows. */
export const binom_logpmf: Ternary = /*#__PURE__*/ define(kernels, "binom_logpmf");

/** `binom_cdf(k, n, p)` is the binomial probability of at most k. */
export const binom_cdf: Ternary = /*#__PURE__*/ define(kernels, "binom_cdf");

/** `binom_sf(k, n, p)` is the binomial probability of more than k, with no cancellation. */
export const binom_sf: Ternary = /*#__PURE__*/ define(kernels, "binom_sf");

/** `binom_logcdf(k, n, p)` is the logarithm of `binom_cdf`, also where that underflows or is near 1. */
export const binom_logcdf: Ternary = /*#__PURE__*/ define(kernels, "binom_logcdf");

/** `binom_logsf(k, n, p)` is the logarithm of `binom_sf`, also where that underflows or is near 1. */
export const binom_logsf: Ternary = /*#__PURE__*/ define(kernels, "binom_logsf");

/** `binom_ppf(q, n, p)` is the least k at which `binom_cdf` is at least q. */
export const binom_ppf: Ternary = /*#__PURE__*/ define(kernels, "binom_ppf");

/** `binom_isf(q, n, p)` is the least k at which `binom_sf` is at most q. */
export const binom_isf: Ternary = /*#__PURE__*/ define(kernels, "binom_isf");
