/** `lanemath/kernels`: CUDA's internal building blocks, named without `__internal_`, over the cores of the root entry. */
import arcKernels from "../build/kernels/arc.ts";
import blockKernels from "../build/kernels/blocks.ts";
import expKernels from "../build/kernels/exp.ts";
import expVariants from "../build/kernels/exp-variants.ts";
import gammaKernels from "../build/kernels/gamma.ts";
import logKernels from "../build/kernels/log.ts";
import trigKernels from "../build/kernels/trig.ts";
import { defineFixed } from "./engine/define.ts";
import type {
  Doubles,
  FixedBinary,
  FixedTwoResults,
  FixedUnary,
  Floats,
  Ints,
} from "./engine/fixed-types.ts";
import { ABSCISSA, BASE } from "./functions/refusals.ts";
import { defineFixedPair } from "./pair/define.ts";
import type { ToPair } from "./pair/types.ts";

/**
 * `[r, quadrant]` in f32, for any finite a. r is within 1 ULP of a - k·π/2 and within ±(π/4 + 2^-20), and the
 * quadrant is k mod 4, from 0 to 3. Infinities and NaN give `[NaN, 0]`.
 */
export const trig_reduction_kernel: FixedTwoResults<Floats, Ints> = /*#__PURE__*/ defineFixed(
  blockKernels,
  "trig_reduction_kernel",
);

/** `trig_reduction_kernel` in f64. */
export const trig_reduction_kernel_d: FixedTwoResults<Doubles, Ints> = /*#__PURE__*/ defineFixed(
  blockKernels,
  "trig_reduction_kernel_d",
);

/** The sine in f32, within 1 ULP on CUDA's domain of ±π/4, and beyond it too. */
export const sin_kernel: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(trigKernels, "sinf", {
  name: "sin_kernel",
});

/** The cosine in f32, within 1 ULP on CUDA's domain of ±π/4, and beyond it too. */
export const cos_kernel: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(trigKernels, "cosf", {
  name: "cos_kernel",
});

/** The tangent in f32, within 1 ULP on CUDA's domain of ±π/4, and beyond it too. */
export const tan_kernel: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(trigKernels, "tanf", {
  name: "tan_kernel",
});

/** The sine in f32, within 1 ULP however large x is. */
export const accurate_sinf: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(trigKernels, "sinf", {
  name: "accurate_sinf",
});

/** The inverse tangent in f32, within 1 ULP on CUDA's domain of [0, 1], and beyond it too. */
export const atanf_kernel: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(arcKernels, "atanf", {
  name: "atanf_kernel",
  refuses: ABSCISSA,
});

/** 2·atanh((a1 + a2)/2) in f32, within 1 ULP, where a2 is a small correction to a1. */
export const atanhf_kernel: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(blockKernels, "atanhf_kernel");

/** The natural logarithm in f32, within 1 ULP. */
export const accurate_logf: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(logKernels, "logf", {
  name: "accurate_logf",
  refuses: BASE,
});

/** The base-2 logarithm in f32, within 1 ULP. */
export const accurate_log2f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(logKernels, "log2f", {
  name: "accurate_log2f",
});

/** The natural logarithm as a normalised pair of f32 values, good to 2^-44 relative. */
export const log_ep: ToPair<Floats> = /*#__PURE__*/ defineFixedPair(blockKernels, "log_ep", BASE);

/** The natural logarithm as a normalised pair of f64 values, good to 2^-64 relative. */
export const log_ep_d: ToPair<Doubles> = /*#__PURE__*/ defineFixedPair(blockKernels, "log_ep_d", BASE);

/** e^a·2^scale in f32, within 1 ULP. Neither factor need be in range by itself. */
export const expf_kernel: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(blockKernels, "expf_kernel");

/** e^x in f32, within 1 ULP. */
export const accurate_expf: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(expKernels, "expf", {
  name: "accurate_expf",
});

/** 10^x in f32, within 1 ULP. */
export const accurate_exp10f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(expVariants, "exp10f", {
  name: "accurate_exp10f",
});

/** ln Γ(x) in f32, within 1 ULP, for x >= 0. */
export const lgammaf_pos: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(gammaKernels, "lgammaf", {
  name: "lgammaf_pos",
});
