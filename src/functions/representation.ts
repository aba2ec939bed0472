import kernels from "../../build/kernels/representation.ts";
import { define } from "../engine/define.ts";
import { onGrids } from "../engine/grids.ts";
import type { Binary, Distance, ResultAndInteger, ToInteger, Unary, WithInteger } from "../engine/types.ts";
import { THIRD_EXTREME } from "./refusals.ts";

/** The absolute value. */
export const fabs: Unary = /*#__PURE__*/ define(kernels, "fabs");

/** The size of x with the sign bit of y. */
export const copysign: Binary = /*#__PURE__*/ define(kernels, "copysign");

/** The larger operand. Unlike `Math.max` it ignores a lone NaN. -0 is below +0. */
export const fmax: Binary = /*#__PURE__*/ define(kernels, "fmax", { refuses: THIRD_EXTREME });

/** The smaller operand. Unlike `Math.min` it ignores a lone NaN. -0 is below +0. */
export const fmin: Binary = /*#__PURE__*/ define(kernels, "fmin", { refuses: THIRD_EXTREME });

/** The operand of larger absolute value, or `fmax(x, y)` if there is none. */
export const maxmag: Binary = /*#__PURE__*/ define(kernels, "maxmag");

/** The operand of smaller absolute value, or `fmin(x, y)` if there is none. */
export const minmag: Binary = /*#__PURE__*/ define(kernels, "minmag");

/** `[m, e]` with x = m·2^e and abs(m) in [0.5, 1). Zeros, infinities and NaN give `[x, 0]`. */
export const frexp: ResultAndInteger = /*#__PURE__*/ define(kernels, "frexp", { fraction: true });

/** x·2^n for any integer n, rounded once. */
export const ldexp: WithInteger = /*#__PURE__*/ define(kernels, "ldexp", { limit: Infinity });

/** x·2^n: the same as `ldexp`. */
export const scalbn: WithInteger = /*#__PURE__*/ define(kernels, "ldexp", {
  name: "scalbn",
  limit: Infinity,
});

/** x·2^n: the same as `ldexp`, which takes 64-bit integers too. */
export const scalbln: WithInteger = /*#__PURE__*/ define(kernels, "ldexp", {
  name: "scalbln",
  limit: Infinity,
});

/** floor(log2(abs(x))) as an integer. Zero and NaN give -2^31, and an infinity 2^31 - 1. */
export const ilogb: ToInteger = /*#__PURE__*/ define(kernels, "ilogb");

/** floor(log2(abs(x))) as a float, subnormals included. Zero gives -Infinity. */
export const logb: Unary = /*#__PURE__*/ define(kernels, "logb");

/** The next representable value after x in the direction of y, or y if they are equal. */
export const nextafter: Binary = /*#__PURE__*/ define(kernels, "nextafter", { onGrids });

/**
 * How many representable steps lie between a and b, in the precision of the narrowest array. The zeros are 0 apart,
 * infinity is one step past the largest finite value, two NaNs give 0 and one gives Infinity.
 *
 * @example
 * const errors = ulpDistance(fromGpu, exp(Float64Array.from(inputs)));
 */
export const ulpDistance: Distance = /*#__PURE__*/ define(kernels, "ulpDistance", {
  narrowest: true,
  onGrids,
});
