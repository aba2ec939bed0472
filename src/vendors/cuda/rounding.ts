/** CUDA's names for arithmetic in each rounding mode. */
import kernels from "../../../build/kernels/directed.ts";
import { defineFixed } from "../../engine/define.ts";
import type { Doubles, FixedBinary, FixedTernary, FixedUnary, Floats } from "../../engine/fixed-types.ts";

const alias = <F>(name: string, kernel: keyof typeof kernels.signatures): F =>
  defineFixed(kernels, kernel, { name });

/** x + y in f64, rounded to nearest, ties to even. */
export const __dadd_rn: FixedBinary<Doubles> = /*#__PURE__*/ alias("__dadd_rn", "add_rn_d");

/** x + y in f64, rounded toward zero. */
export const __dadd_rz: FixedBinary<Doubles> = /*#__PURE__*/ alias("__dadd_rz", "add_rz_d");

/** x + y in f64, rounded down. */
export const __dadd_rd: FixedBinary<Doubles> = /*#__PURE__*/ alias("__dadd_rd", "add_rm_d");

/** x + y in f64, rounded up. */
export const __dadd_ru: FixedBinary<Doubles> = /*#__PURE__*/ alias("__dadd_ru", "add_rp_d");

/** x + y in f32, rounded to nearest, ties to even. */
export const __fadd_rn: FixedBinary<Floats> = /*#__PURE__*/ alias("__fadd_rn", "add_rn_f");

/** x + y in f32, rounded toward zero. */
export const __fadd_rz: FixedBinary<Floats> = /*#__PURE__*/ alias("__fadd_rz", "add_rz_f");

/** x + y in f32, rounded down. */
export const __fadd_rd: FixedBinary<Floats> = /*#__PURE__*/ alias("__fadd_rd", "add_rm_f");

/** x + y in f32, rounded up. */
export const __fadd_ru: FixedBinary<Floats> = /*#__PURE__*/ alias("__fadd_ru", "add_rp_f");

/** x - y in f64, rounded to nearest, ties to even. */
export const __dsub_rn: FixedBinary<Doubles> = /*#__PURE__*/ alias("__dsub_rn", "sub_rn_d");

/** x - y in f64, rounded toward zero. */
export const __dsub_rz: FixedBinary<Doubles> = /*#__PURE__*/ alias("__dsub_rz", "sub_rz_d");

/** x - y in f64, rounded down. */
export const __dsub_rd: FixedBinary<Doubles> = /*#__PURE__*/ alias("__dsub_rd", "sub_rm_d");

/** x - y in f64, rounded up. */
export const __dsub_ru: FixedBinary<Doubles> = /*#__PURE__*/ alias("__dsub_ru", "sub_rp_d");

/** x - y in f32, rounded to nearest, ties to even. */
export const __fsub_rn: FixedBinary<Floats> = /*#__PURE__*/ alias("__fsub_rn", "sub_rn_f");

/** x - y in f32, rounded toward zero. */
export const __fsub_rz: FixedBinary<Floats> = /*#__PURE__*/ alias("__fsub_rz", "sub_rz_f");

/** x - y in f32, rounded down. */
export const __fsub_rd: FixedBinary<Floats> = /*#__PURE__*/ alias("__fsub_rd", "sub_rm_f");

/** x - y in f32, rounded up. */
export const __fsub_ru: FixedBinary<Floats> = /*#__PURE__*/ alias("__fsub_ru", "sub_rp_f");

/** x·y in f64, rounded to nearest, ties to even. */
export const __dmul_rn: FixedBinary<Doubles> = /*#__PURE__*/ alias("__dmul_rn", "mul_rn_d");

/** x·y in f64, rounded toward zero. */
export const __dmul_rz: FixedBinary<Doubles> = /*#__PURE__*/ alias("__dmul_rz", "mul_rz_d");

/** x·y in f64, rounded down. */
export const __dmul_rd: FixedBinary<Doubles> = /*#__PURE__*/ alias("__dmul_rd", "mul_rm_d");

/** x·y in f64, rounded up. */
export const __dmul_ru: FixedBinary<Doubles> = /*#__PURE__*/ alias("__dmul_ru", "mul_rp_d");

/** x·y in f32, rounded to nearest, ties to even. */
export const __fmul_rn: FixedBinary<Floats> = /*#__PURE__*/ alias("__fmul_rn", "mul_rn_f");

/** x·y in f32, rounded toward zero. */
export const __fmul_rz: FixedBinary<Floats> = /*#__PURE__*/ alias("__fmul_rz", "mul_rz_f");

/** x·y in f32, rounded down. */
export const __fmul_rd: FixedBinary<Floats> = /*#__PURE__*/ alias("__fmul_rd", "mul_rm_f");

/** x·y in f32, rounded up. */
export const __fmul_ru: FixedBinary<Floats> = /*#__PURE__*/ alias("__fmul_ru", "mul_rp_f");

/** x/y in f64, rounded to nearest, ties to even. */
export const __ddiv_rn: FixedBinary<Doubles> = /*#__PURE__*/ alias("__ddiv_rn", "div_rn_d");

/** x/y in f64, rounded toward zero. */
export const __ddiv_rz: FixedBinary<Doubles> = /*#__PURE__*/ alias("__ddiv_rz", "div_rz_d");

/** x/y in f64, rounded down. */
export const __ddiv_rd: FixedBinary<Doubles> = /*#__PURE__*/ alias("__ddiv_rd", "div_rm_d");

/** x/y in f64, rounded up. */
export const __ddiv_ru: FixedBinary<Doubles> = /*#__PURE__*/ alias("__ddiv_ru", "div_rp_d");

/** x/y in f32, rounded to nearest, ties to even. */
export const __fdiv_rn: FixedBinary<Floats> = /*#__PURE__*/ alias("__fdiv_rn", "div_rn_f");

/** x/y in f32, rounded toward zero. */
export const __fdiv_rz: FixedBinary<Floats> = /*#__PURE__*/ alias("__fdiv_rz", "div_rz_f");

/** x/y in f32, rounded down. */
export const __fdiv_rd: FixedBinary<Floats> = /*#__PURE__*/ alias("__fdiv_rd", "div_rm_f");

/** x/y in f32, rounded up. */
export const __fdiv_ru: FixedBinary<Floats> = /*#__PURE__*/ alias("__fdiv_ru", "div_rp_f");

/** 1/x in f64, rounded to nearest, ties to even. */
export const __drcp_rn: FixedUnary<Doubles> = /*#__PURE__*/ alias("__drcp_rn", "rcp_rn_d");

/** 1/x in f64, rounded toward zero. */
export const __drcp_rz: FixedUnary<Doubles> = /*#__PURE__*/ alias("__drcp_rz", "rcp_rz_d");

/** 1/x in f64, rounded down. */
export const __drcp_rd: FixedUnary<Doubles> = /*#__PURE__*/ alias("__drcp_rd", "rcp_rm_d");

/** 1/x in f64, rounded up. */
export const __drcp_ru: FixedUnary<Doubles> = /*#__PURE__*/ alias("__drcp_ru", "rcp_rp_d");

/** 1/x in f32, rounded to nearest, ties to even. */
export const __frcp_rn: FixedUnary<Floats> = /*#__PURE__*/ alias("__frcp_rn", "rcp_rn_f");

/** 1/x in f32, rounded toward zero. */
export const __frcp_rz: FixedUnary<Floats> = /*#__PURE__*/ alias("__frcp_rz", "rcp_rz_f");

/** 1/x in f32, rounded down. */
export const __frcp_rd: FixedUnary<Floats> = /*#__PURE__*/ alias("__frcp_rd", "rcp_rm_f");

/** 1/x in f32, rounded up. */
export const __frcp_ru: FixedUnary<Floats> = /*#__PURE__*/ alias("__frcp_ru", "rcp_rp_f");

/** The square root in f64, rounded to nearest, ties to even. */
export const __dsqrt_rn: FixedUnary<Doubles> = /*#__PURE__*/ alias("__dsqrt_rn", "sqrt_rn_d");

/** The square root in f64, rounded toward zero. */
export const __dsqrt_rz: FixedUnary<Doubles> = /*#__PURE__*/ alias("__dsqrt_rz", "sqrt_rz_d");

/** The square root in f64, rounded down. */
export const __dsqrt_rd: FixedUnary<Doubles> = /*#__PURE__*/ alias("__dsqrt_rd", "sqrt_rm_d");

/** The square root in f64, rounded up. */
export const __dsqrt_ru: FixedUnary<Doubles> = /*#__PURE__*/ alias("__dsqrt_ru", "sqrt_rp_d");

/** The square root in f32, rounded to nearest, ties to even. */
export const __fsqrt_rn: FixedUnary<Floats> = /*#__PURE__*/ alias("__fsqrt_rn", "sqrt_rn_f");

/** The square root in f32, rounded toward zero. */
export const __fsqrt_rz: FixedUnary<Floats> = /*#__PURE__*/ alias("__fsqrt_rz", "sqrt_rz_f");

/** The square root in f32, rounded down. */
export const __fsqrt_rd: FixedUnary<Floats> = /*#__PURE__*/ alias("__fsqrt_rd", "sqrt_rm_f");

/** The square root in f32, rounded up. */
export const __fsqrt_ru: FixedUnary<Floats> = /*#__PURE__*/ alias("__fsqrt_ru", "sqrt_rp_f");

/** x·y + z in f64, rounded once to nearest, ties to even. */
export const __fma_rn: FixedTernary<Doubles> = /*#__PURE__*/ alias("__fma_rn", "fma_rn_d");

/** x·y + z in f64, rounded once toward zero. */
export const __fma_rz: FixedTernary<Doubles> = /*#__PURE__*/ alias("__fma_rz", "fma_rz_d");

/** x·y + z in f64, rounded once down. */
export const __fma_rd: FixedTernary<Doubles> = /*#__PURE__*/ alias("__fma_rd", "fma_rm_d");

/** x·y + z in f64, rounded once up. */
export const __fma_ru: FixedTernary<Doubles> = /*#__PURE__*/ alias("__fma_ru", "fma_rp_d");

/** x·y + z in f32, rounded once to nearest, ties to even. */
export const __fmaf_rn: FixedTernary<Floats> = /*#__PURE__*/ alias("__fmaf_rn", "fma_rn_f");

/** x·y + z in f32, rounded once toward zero. */
export const __fmaf_rz: FixedTernary<Floats> = /*#__PURE__*/ alias("__fmaf_rz", "fma_rz_f");

/** x·y + z in f32, rounded once down. */
export const __fmaf_rd: FixedTernary<Floats> = /*#__PURE__*/ alias("__fmaf_rd", "fma_rm_f");

/** x·y + z in f32, rounded once up. */
export const __fmaf_ru: FixedTernary<Floats> = /*#__PURE__*/ alias("__fmaf_ru", "fma_rp_f");

/** The same as `__fmaf_rn`, which never flushes subnormals here. */
export const __fmaf_ieee_rn: FixedTernary<Floats> = /*#__PURE__*/ alias("__fmaf_ieee_rn", "fma_rn_f");

/** The same as `__fmaf_rz`, which never flushes subnormals here. */
export const __fmaf_ieee_rz: FixedTernary<Floats> = /*#__PURE__*/ alias("__fmaf_ieee_rz", "fma_rz_f");

/** The same as `__fmaf_rd`, which never flushes subnormals here. */
export const __fmaf_ieee_rd: FixedTernary<Floats> = /*#__PURE__*/ alias("__fmaf_ieee_rd", "fma_rm_f");

/** The same as `__fmaf_ru`, which never flushes subnormals here. */
export const __fmaf_ieee_ru: FixedTernary<Floats> = /*#__PURE__*/ alias("__fmaf_ieee_ru", "fma_rp_f");

/** 1/sqrt(x) in f32, rounded once to nearest, ties to even. */
export const __frsqrt_rn: FixedUnary<Floats> = /*#__PURE__*/ alias("__frsqrt_rn", "rsqrt_rn_f");
