/** OpenCL's functions of reduced accuracy. All compute in f32, and give halves for halves. */
import type { Floats } from "../../engine/fixed-types.ts";
import type { ArrayOperand, Operand, Output, Result, Wider } from "../../engine/types.ts";
import * as fast from "../../fast.ts";
import * as root from "../../index.ts";
import { inSingleOrHalf } from "../retype.ts";

type AtMostSingle<R> = R extends Float64Array ? Floats : R;

/** A function of one operand that computes in f32. */
export interface ReducedUnary {
  <X extends Operand>(x: X): AtMostSingle<Result<X>>;
  <Out extends Output>(x: ArrayOperand, out: Out): Out;
  /** As a callback of `map`. */
  (x: number, index: number): number;
}

/** A function of two operands that computes in f32. */
export interface ReducedBinary {
  <X extends Operand, Y extends Operand>(x: X, y: Y): AtMostSingle<Wider<Result<X>, Result<Y>>>;
  <Out extends Output>(x: Operand, y: Operand, out: Out): Out;
}

/** {@link fast.cos | cos} of `lanemath/fast`. */
export const native_cos: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.cos, "native_cos");

/** {@link fast.divide | divide} of `lanemath/fast`. */
export const native_divide: ReducedBinary = /*#__PURE__*/ inSingleOrHalf(fast.divide, "native_divide");

/** {@link fast.exp | exp} of `lanemath/fast`. */
export const native_exp: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.exp, "native_exp");

/** {@link fast.exp2 | exp2} of `lanemath/fast`. */
export const native_exp2: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.exp2, "native_exp2");

/** {@link fast.exp10 | exp10} of `lanemath/fast`. */
export const native_exp10: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.exp10, "native_exp10");

/** {@link fast.log | log} of `lanemath/fast`. */
export const native_log: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.log, "native_log");

/** {@link fast.log2 | log2} of `lanemath/fast`. */
export const native_log2: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.log2, "native_log2");

/** {@link fast.log10 | log10} of `lanemath/fast`. */
export const native_log10: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.log10, "native_log10");

/** {@link fast.powr | powr} of `lanemath/fast`. */
export const native_powr: ReducedBinary = /*#__PURE__*/ inSingleOrHalf(fast.powr, "native_powr");

/** {@link fast.recip | recip} of `lanemath/fast`. */
export const native_recip: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.recip, "native_recip");

/** {@link fast.rsqrt | rsqrt} of `lanemath/fast`. */
export const native_rsqrt: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.rsqrt, "native_rsqrt");

/** {@link fast.sin | sin} of `lanemath/fast`. */
export const native_sin: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.sin, "native_sin");

/** {@link fast.sqrt | sqrt} of `lanemath/fast`. */
export const native_sqrt: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.sqrt, "native_sqrt");

/** {@link fast.tan | tan} of `lanemath/fast`. */
export const native_tan: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.tan, "native_tan");

/** {@link root.cos | cos} in f32, within 1 ULP. */
export const half_cos: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(root.cos, "half_cos");

/** {@link fast.divide | divide} of `lanemath/fast`. */
export const half_divide: ReducedBinary = /*#__PURE__*/ inSingleOrHalf(fast.divide, "half_divide");

/** {@link fast.exp | exp} of `lanemath/fast`. */
export const half_exp: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.exp, "half_exp");

/** {@link fast.exp2 | exp2} of `lanemath/fast`. */
export const half_exp2: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.exp2, "half_exp2");

/** {@link fast.exp10 | exp10} of `lanemath/fast`. */
export const half_exp10: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.exp10, "half_exp10");

/** {@link fast.log | log} of `lanemath/fast`. */
export const half_log: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.log, "half_log");

/** {@link fast.log2 | log2} of `lanemath/fast`. */
export const half_log2: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.log2, "half_log2");

/** {@link fast.log10 | log10} of `lanemath/fast`. */
export const half_log10: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.log10, "half_log10");

/** {@link root.powr | powr} in f32, within 1 ULP. */
export const half_powr: ReducedBinary = /*#__PURE__*/ inSingleOrHalf(root.powr, "half_powr");

/** {@link fast.recip | recip} of `lanemath/fast`. */
export const half_recip: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.recip, "half_recip");

/** {@link fast.rsqrt | rsqrt} of `lanemath/fast`. */
export const half_rsqrt: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.rsqrt, "half_rsqrt");

/** {@link root.sin | sin} in f32, within 1 ULP. */
export const half_sin: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(root.sin, "half_sin");

/** {@link fast.sqrt | sqrt} of `lanemath/fast`. */
export const half_sqrt: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(fast.sqrt, "half_sqrt");

/** {@link root.tan | tan} in f32, within 1 ULP. */
export const half_tan: ReducedUnary = /*#__PURE__*/ inSingleOrHalf(root.tan, "half_tan");
