/** NVVM's arithmetic, in each rounding mode. */
import kernels from "../../../build/kernels/directed.ts";
import { defineFixed } from "../../engine/define.ts";
import type { Doubles, FixedBinary, FixedTernary, FixedUnary, Floats } from "../../engine/fixed-types.ts";

/** x + y in f64, rounded to nearest, ties to even. */
export const add_rn_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "add_rn_d");

/** x + y in f64, rounded toward zero. */
export const add_rz_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "add_rz_d");

/** x + y in f64, rounded down. */
export const add_rm_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "add_rm_d");

/** x + y in f64, rounded up. */
export const add_rp_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "add_rp_d");

/** x + y in f32, rounded to nearest, ties to even. */
export const add_rn_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "add_rn_f");

/** x + y in f32, rounded toward zero. */
export const add_rz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "add_rz_f");

/** x + y in f32, rounded down. */
export const add_rm_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "add_rm_f");

/** x + y in f32, rounded up. */
export const add_rp_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "add_rp_f");

/** x + y in f32, rounded to nearest, ties to even. Flushes subnormals. */
export const add_rn_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "add_rn_ftz_f");

/** x + y in f32, rounded toward zero. Flushes subnormals. */
export const add_rz_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "add_rz_ftz_f");

/** x + y in f32, rounded down. Flushes subnormals. */
export const add_rm_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "add_rm_ftz_f");

/** x + y in f32, rounded up. Flushes subnormals. */
export const add_rp_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "add_rp_ftz_f");

/** x·y in f64, rounded to nearest, ties to even. */
export const mul_rn_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "mul_rn_d");

/** x·y in f64, rounded toward zero. */
export const mul_rz_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "mul_rz_d");

/** x·y in f64, rounded down. */
export const mul_rm_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "mul_rm_d");

/** x·y in f64, rounded up. */
export const mul_rp_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "mul_rp_d");

/** x·y in f32, rounded to nearest, ties to even. */
export const mul_rn_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "mul_rn_f");

/** x·y in f32, rounded toward zero. */
export const mul_rz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "mul_rz_f");

/** x·y in f32, rounded down. */
export const mul_rm_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "mul_rm_f");

/** x·y in f32, rounded up. */
export const mul_rp_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "mul_rp_f");

/** x·y in f32, rounded to nearest, ties to even. Flushes subnormals. */
export const mul_rn_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "mul_rn_ftz_f");

/** x·y in f32, rounded toward zero. Flushes subnormals. */
export const mul_rz_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "mul_rz_ftz_f");

/** x·y in f32, rounded down. Flushes subnormals. */
export const mul_rm_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "mul_rm_ftz_f");

/** x·y in f32, rounded up. Flushes subnormals. */
export const mul_rp_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "mul_rp_ftz_f");

/** x/y in f64, rounded to nearest, ties to even. */
export const div_rn_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "div_rn_d");

/** x/y in f64, rounded toward zero. */
export const div_rz_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "div_rz_d");

/** x/y in f64, rounded down. */
export const div_rm_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "div_rm_d");

/** x/y in f64, rounded up. */
export const div_rp_d: FixedBinary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "div_rp_d");

/** x/y in f32, rounded to nearest, ties to even. */
export const div_rn_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "div_rn_f");

/** x/y in f32, rounded toward zero. */
export const div_rz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "div_rz_f");

/** x/y in f32, rounded down. */
export const div_rm_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "div_rm_f");

/** x/y in f32, rounded up. */
export const div_rp_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "div_rp_f");

/** x/y in f32, rounded to nearest, ties to even. Flushes subnormals. */
export const div_rn_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "div_rn_ftz_f");

/** x/y in f32, rounded toward zero. Flushes subnormals. */
export const div_rz_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "div_rz_ftz_f");

/** x/y in f32, rounded down. Flushes subnormals. */
export const div_rm_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "div_rm_ftz_f");

/** x/y in f32, rounded up. Flushes subnormals. */
export const div_rp_ftz_f: FixedBinary<Floats> = /*#__PURE__*/ defineFixed(kernels, "div_rp_ftz_f");

/** 1/x in f64, rounded to nearest, ties to even. */
export const rcp_rn_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "rcp_rn_d");

/** 1/x in f64, rounded toward zero. */
export const rcp_rz_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "rcp_rz_d");

/** 1/x in f64, rounded down. */
export const rcp_rm_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "rcp_rm_d");

/** 1/x in f64, rounded up. */
export const rcp_rp_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "rcp_rp_d");

/** 1/x in f32, rounded to nearest, ties to even. */
export const rcp_rn_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "rcp_rn_f");

/** 1/x in f32, rounded toward zero. */
export const rcp_rz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "rcp_rz_f");

/** 1/x in f32, rounded down. */
export const rcp_rm_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "rcp_rm_f");

/** 1/x in f32, rounded up. */
export const rcp_rp_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "rcp_rp_f");

/** 1/x in f32, rounded to nearest, ties to even. Flushes subnormals. */
export const rcp_rn_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "rcp_rn_ftz_f");

/** 1/x in f32, rounded toward zero. Flushes subnormals. */
export const rcp_rz_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "rcp_rz_ftz_f");

/** 1/x in f32, rounded down. Flushes subnormals. */
export const rcp_rm_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "rcp_rm_ftz_f");

/** 1/x in f32, rounded up. Flushes subnormals. */
export const rcp_rp_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "rcp_rp_ftz_f");

/** The square root in f64, rounded to nearest, ties to even. */
export const sqrt_rn_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rn_d");

/** The square root in f64, rounded toward zero. */
export const sqrt_rz_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rz_d");

/** The square root in f64, rounded down. */
export const sqrt_rm_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rm_d");

/** The square root in f64, rounded up. */
export const sqrt_rp_d: FixedUnary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rp_d");

/** The square root in f32, rounded to nearest, ties to even. */
export const sqrt_rn_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rn_f");

/** The square root in f32, rounded toward zero. */
export const sqrt_rz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rz_f");

/** The square root in f32, rounded down. */
export const sqrt_rm_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rm_f");

/** The square root in f32, rounded up. */
export const sqrt_rp_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rp_f");

/** The square root in f32, rounded to nearest, ties to even. Flushes subnormals. */
export const sqrt_rn_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rn_ftz_f");

/** The square root in f32, rounded toward zero. Flushes subnormals. */
export const sqrt_rz_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rz_ftz_f");

/** The square root in f32, rounded down. Flushes subnormals. */
export const sqrt_rm_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rm_ftz_f");

/** The square root in f32, rounded up. Flushes subnormals. */
export const sqrt_rp_ftz_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rp_ftz_f");

/** x·y + z in f64, rounded once to nearest, ties to even. */
export const fma_rn_d: FixedTernary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "fma_rn_d");

/** x·y + z in f64, rounded once toward zero. */
export const fma_rz_d: FixedTernary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "fma_rz_d");

/** x·y + z in f64, rounded once down. */
export const fma_rm_d: FixedTernary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "fma_rm_d");

/** x·y + z in f64, rounded once up. */
export const fma_rp_d: FixedTernary<Doubles> = /*#__PURE__*/ defineFixed(kernels, "fma_rp_d");

/** x·y + z in f32, rounded once to nearest, ties to even. */
export const fma_rn_f: FixedTernary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fma_rn_f");

/** x·y + z in f32, rounded once toward zero. */
export const fma_rz_f: FixedTernary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fma_rz_f");

/** x·y + z in f32, rounded once down. */
export const fma_rm_f: FixedTernary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fma_rm_f");

/** x·y + z in f32, rounded once up. */
export const fma_rp_f: FixedTernary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fma_rp_f");

/** x·y + z in f32, rounded once to nearest, ties to even. Flushes subnormals. */
export const fma_rn_ftz_f: FixedTernary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fma_rn_ftz_f");

/** x·y + z in f32, rounded once toward zero. Flushes subnormals. */
export const fma_rz_ftz_f: FixedTernary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fma_rz_ftz_f");

/** x·y + z in f32, rounded once down. Flushes subnormals. */
export const fma_rm_ftz_f: FixedTernary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fma_rm_ftz_f");

/** x·y + z in f32, rounded once up. Flushes subnormals. */
export const fma_rp_ftz_f: FixedTernary<Floats> = /*#__PURE__*/ defineFixed(kernels, "fma_rp_ftz_f");

/** The same as `sqrt_rn_f`. */
export const sqrt_f: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "sqrt_rn_f", { name: "sqrt_f" });
