/**
 * `lanemath/pair`: OCML's double-double and double-single arithmetic.
 *
 * Bounds are relative and bar underflow; u is 2^-53 or 2^-24. Results are normalised, and operands need not be. Every
 * function overflows to `{ hi: ±Infinity, lo: 0 }`, and only when its result does.
 */
import kernels from "../build/kernels/pair.ts";
import { define } from "./engine/define.ts";
import type { Operand, Ternary, ToInteger, Unary } from "./engine/types.ts";
import { definePair } from "./pair/define.ts";
import type { PairBinary, PairUnary, PairWithInteger } from "./pair/types.ts";

export { dot, sum } from "./pair/totals.ts";
export type * from "./pair/types.ts";

/** The pair with hi = a and lo = b, not normalised. */
export const con: PairBinary<Operand> = /*#__PURE__*/ definePair("con");

/** The same value, normalised, whichever part is the larger. */
export const nrm: PairUnary = /*#__PURE__*/ definePair("nrm");

/** The same as `nrm`, which is safe from overflow here. */
export const onrm: PairUnary = /*#__PURE__*/ definePair("onrm", "nrm");

/** The size of a with the sign of b. The whole pair is negated, so this is a true copysign. */
export const csgn: PairBinary = /*#__PURE__*/ definePair("csgn");

/** a·2^e, exactly. */
export const ldx: PairWithInteger = /*#__PURE__*/ definePair("ldx");

/** a + b: exact for two plain operands, and otherwise within 4u², even under cancellation. */
export const add: PairBinary = /*#__PURE__*/ definePair("add");

/** a - b: exact for two plain operands, and otherwise within 4u², even under cancellation. */
export const sub: PairBinary = /*#__PURE__*/ definePair("sub");

/** The same as `add`: the operands may come in either order of size. */
export const fadd: PairBinary = /*#__PURE__*/ definePair("fadd", "add");

/** The same as `sub`: the operands may come in either order of size. */
export const fsub: PairBinary = /*#__PURE__*/ definePair("fsub", "sub");

/**
 * a·b: exact for two plain operands, and otherwise within 8u².
 *
 * @example
 * mul(0.1, 10); // { hi: 1, lo: 5.551115123125783e-17 }
 */
export const mul: PairBinary = /*#__PURE__*/ definePair("mul");

/** The same as `mul`, which is safe from overflow here. */
export const omul: PairBinary = /*#__PURE__*/ definePair("omul", "mul");

/** a²: exact for a plain operand, and otherwise within 8u². */
export const sqr: PairUnary = /*#__PURE__*/ definePair("sqr");

/** a/b, within 16u². */
export const div: PairBinary = /*#__PURE__*/ definePair("div");

/** The same as `div`, which needs only one correction here. */
export const fdiv: PairBinary = /*#__PURE__*/ definePair("fdiv", "div");

/** 1/a, within 16u². */
export const rcp: PairUnary = /*#__PURE__*/ definePair("rcp");

/** The same as `rcp`, which needs only one correction here. */
export const frcp: PairUnary = /*#__PURE__*/ definePair("frcp", "rcp");

/** The square root, within 16u². Zero gives zero, and a negative number NaN. */
export const root2: PairUnary = /*#__PURE__*/ definePair("root2");

/** c - a·b with one rounding, for plain operands. */
export const fnma: Ternary = /*#__PURE__*/ define(kernels, "fnma");

/** The fraction of `frexp`, in ±[0.5, 1). Zeros, infinities and NaN pass through. */
export const frfrexp: Unary = /*#__PURE__*/ define(kernels, "frfrexp", { fraction: true });

/** PoCL's spelling of `frfrexp`. */
export const _cl_frfrexp: Unary = /*#__PURE__*/ define(kernels, "frfrexp", {
  name: "_cl_frfrexp",
  fraction: true,
});

/** The exponent of `frexp`. Zeros, infinities and NaN give 0. */
export const expfrexp: ToInteger = /*#__PURE__*/ define(kernels, "expfrexp");

/** PoCL's spelling of `expfrexp`. */
export const _cl_expfrexp: ToInteger = /*#__PURE__*/ define(kernels, "expfrexp", { name: "_cl_expfrexp" });
