/**
 * Eight distributions, each with its density, its two tails, their logarithms and their inverses. Every parameter is
 * required, and is an operand like any other. One outside its domain gives NaN.
 *
 * In f64 the bound is 5e-13 relative for parameters up to 1e10, and 1e-9 beyond. In f32 it is 1 ULP.
 */
export * from "./stats/beta.ts";
export * from "./stats/binom.ts";
export * from "./stats/chi2.ts";
export * from "./stats/f.ts";
export * from "./stats/gamma.ts";
export * from "./stats/norm.ts";
export * from "./stats/poisson.ts";
export * from "./stats/t.ts";
