/** NVVM's operations that have no rounding mode. */
import kernels from "../../../build/kernels/directed.ts";
import { defineFixed } from "../../engine/define.ts";
import type { Doubles, FixedBinary, FixedUnary, Floats } from "../../engine/fixed-types.ts";

export { fabs } from "../../functions/representation.ts";

/** The least integer that is not below x, in f64. */
export const ceil_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "ceil_d");

/** The least integer that is not below x, in f32. */
export const ceil_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "ceil_f");

/** The least integer that is not below x, in f32. Flushes subnormals. */
export const ceil_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "ceil_ftz_f");

/** The greatest integer that is not above x, in f64. */
export const floor_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "floor_d");

/** The greatest integer that is not above x, in f32. */
export const floor_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "floor_f");

/** The greatest integer that is not above x, in f32. Flushes subnormals. */
export const floor_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "floor_ftz_f");

/** The integer part of x, in f64. */
export const trunc_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "trunc_d");

/** The integer part of x, in f32. */
export const trunc_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "trunc_f");

/** The integer part of x, in f32. Flushes subnormals. */
export const trunc_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "trunc_ftz_f");

/** The nearest integer, with ties to even unlike C's `round`, in f64. */
export const round_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "round_d");

/** The nearest integer, with ties to even unlike C's `round`, in f32. */
export const round_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "round_f");

/** The nearest integer, with ties to even unlike C's `round`, in f32. Flushes subnormals. */
export const round_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "round_ftz_f");

/** x clamped to [0, 1], with +0 for NaN and -0, in f64. */
export const saturate_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "saturate_d");

/** x clamped to [0, 1], with +0 for NaN and -0, in f32. */
export const saturate_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "saturate_f");

/** x clamped to [0, 1], with +0 for NaN and -0, in f32. Flushes subnormals. */
export const saturate_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "saturate_ftz_f");

/** The absolute value, in f64. */
export const fabs_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "fabs_d");

/** The absolute value, in f32. */
export const fabs_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fabs_f");

/** The absolute value, in f32. Flushes subnormals. */
export const fabs_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fabs_ftz_f");

/** The absolute value, in f32. Flushes subnormals. */
export const fabs_ftz: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fabs_ftz_f", {
  name: "fabs_ftz",
});

/** The smaller operand, in f64. A lone NaN is ignored, and -0 is below +0. */
export const fmin_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "fmin_d");

/** The smaller operand, in f32. A lone NaN is ignored. */
export const fmin_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fmin_f");

/** The smaller operand, in f32. A lone NaN is ignored. Flushes subnormals. */
export const fmin_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fmin_ftz_f");

/** The smaller operand, in f32. Any NaN gives NaN. */
export const fmin_nan_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fmin_nan_f");

/** The smaller operand, in f32. Any NaN gives NaN. Flushes subnormals. */
export const fmin_ftz_nan_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fmin_ftz_nan_f");

/** The smaller size with the sign of x·y, in f32. A lone NaN is ignored. */
export const fmin_xorsign_abs_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(
  kernels,
  "fmin_xorsign_abs_f",
);

/** The smaller size with the sign of x·y, in f32. A lone NaN is ignored. Flushes subnormals. */
export const fmin_ftz_xorsign_abs_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(
  kernels,
  "fmin_ftz_xorsign_abs_f",
);

/** The smaller size with the sign of x·y, in f32. Any NaN gives NaN. */
export const fmin_nan_xorsign_abs_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(
  kernels,
  "fmin_nan_xorsign_abs_f",
);

/** The smaller size with the sign of x·y, in f32. Any NaN gives NaN. Flushes subnormals. */
export const fmin_ftz_nan_xorsign_abs_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(
  kernels,
  "fmin_ftz_nan_xorsign_abs_f",
);

/** The larger operand, in f64. A lone NaN is ignored, and -0 is below +0. */
export const fmax_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "fmax_d");

/** The larger operand, in f32. A lone NaN is ignored. */
export const fmax_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fmax_f");

/** The larger operand, in f32. A lone NaN is ignored. Flushes subnormals. */
export const fmax_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fmax_ftz_f");

/** The larger operand, in f32. Any NaN gives NaN. */
export const fmax_nan_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fmax_nan_f");

/** The larger operand, in f32. Any NaN gives NaN. Flushes subnormals. */
export const fmax_ftz_nan_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fmax_ftz_nan_f");

/** The larger size with the sign of x·y, in f32. A lone NaN is ignored. */
export const fmax_xorsign_abs_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(
  kernels,
  "fmax_xorsign_abs_f",
);

/** The larger size with the sign of x·y, in f32. A lone NaN is ignored. Flushes subnormals. */
export const fmax_ftz_xorsign_abs_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(
  kernels,
  "fmax_ftz_xorsign_abs_f",
);

/** The larger size with the sign of x·y, in f32. Any NaN gives NaN. */
export const fmax_nan_xorsign_abs_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(
  kernels,
  "fmax_nan_xorsign_abs_f",
);

/** The larger size with the sign of x·y, in f32. Any NaN gives NaN. Flushes subnormals. */
export const fmax_ftz_nan_xorsign_abs_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(
  kernels,
  "fmax_ftz_nan_xorsign_abs_f",
);
