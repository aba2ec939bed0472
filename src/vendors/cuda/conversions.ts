/** CUDA's names for conversions in each rounding mode. */
import kernels from "../../../build/kernels/conversion.ts";
import type { HalfBits } from "../../engine/arrays.ts";
import { defineFixed } from "../../engine/define.ts";
import type {
  Doubles,
  FixedUnary,
  Floats,
  FromInteger,
  Ints,
  Longs,
  Uints,
  Ulongs,
} from "../../engine/fixed-types.ts";

const alias = <F>(name: string, kernel: keyof typeof kernels.signatures): F =>
  defineFixed(kernels, kernel, { name });

/** f64 to f32, rounded to nearest, ties to even. */
export const __double2float_rn: FixedUnary<Floats> = /*#__PURE__*/ alias("__double2float_rn", "d2f_rn");

/** f64 to f32, rounded toward zero. */
export const __double2float_rz: FixedUnary<Floats> = /*#__PURE__*/ alias("__double2float_rz", "d2f_rz");

/** f64 to f32, rounded down. */
export const __double2float_rd: FixedUnary<Floats> = /*#__PURE__*/ alias("__double2float_rd", "d2f_rm");

/** f64 to f32, rounded up. */
export const __double2float_ru: FixedUnary<Floats> = /*#__PURE__*/ alias("__double2float_ru", "d2f_rp");

/** f32 to the bits of a half, rounded to nearest, ties to even. */
export const __float2half_rn: FixedUnary<HalfBits> = /*#__PURE__*/ alias("__float2half_rn", "f2h_rn");

/** f32 to the bits of a half, rounded toward zero. */
export const __float2half_rz: FixedUnary<HalfBits> = /*#__PURE__*/ alias("__float2half_rz", "f2h_rz");

/** f32 to the bits of a half, rounded down. */
export const __float2half_rd: FixedUnary<HalfBits> = /*#__PURE__*/ alias("__float2half_rd", "f2h_rm");

/** f32 to the bits of a half, rounded up. */
export const __float2half_ru: FixedUnary<HalfBits> = /*#__PURE__*/ alias("__float2half_ru", "f2h_rp");

/** The same as `__float2half_rn`. */
export const __float2half: FixedUnary<HalfBits> = /*#__PURE__*/ alias("__float2half", "f2h_rn");

/** f64 to the bits of a half, rounded once to nearest, ties to even. */
export const __double2half: FixedUnary<HalfBits> = /*#__PURE__*/ alias("__double2half", "d2h_rn");

/** f32 to i32, rounded to nearest, ties to even, then clamped. NaN gives 0. */
export const __float2int_rn: FixedUnary<Ints> = /*#__PURE__*/ alias("__float2int_rn", "f2i_rn");

/** f32 to i32, rounded toward zero, then clamped. NaN gives 0. */
export const __float2int_rz: FixedUnary<Ints> = /*#__PURE__*/ alias("__float2int_rz", "f2i_rz");

/** f32 to i32, rounded down, then clamped. NaN gives 0. */
export const __float2int_rd: FixedUnary<Ints> = /*#__PURE__*/ alias("__float2int_rd", "f2i_rm");

/** f32 to i32, rounded up, then clamped. NaN gives 0. */
export const __float2int_ru: FixedUnary<Ints> = /*#__PURE__*/ alias("__float2int_ru", "f2i_rp");

/** f32 to u32, rounded to nearest, ties to even, then clamped. NaN gives 0. */
export const __float2uint_rn: FixedUnary<Uints> = /*#__PURE__*/ alias("__float2uint_rn", "f2ui_rn");

/** f32 to u32, rounded toward zero, then clamped. NaN gives 0. */
export const __float2uint_rz: FixedUnary<Uints> = /*#__PURE__*/ alias("__float2uint_rz", "f2ui_rz");

/** f32 to u32, rounded down, then clamped. NaN gives 0. */
export const __float2uint_rd: FixedUnary<Uints> = /*#__PURE__*/ alias("__float2uint_rd", "f2ui_rm");

/** f32 to u32, rounded up, then clamped. NaN gives 0. */
export const __float2uint_ru: FixedUnary<Uints> = /*#__PURE__*/ alias("__float2uint_ru", "f2ui_rp");

/** f32 to i64, rounded to nearest, ties to even, then clamped. NaN gives -2^63. */
export const __float2ll_rn: FixedUnary<Longs> = /*#__PURE__*/ alias("__float2ll_rn", "f2ll_rn");

/** f32 to i64, rounded toward zero, then clamped. NaN gives -2^63. */
export const __float2ll_rz: FixedUnary<Longs> = /*#__PURE__*/ alias("__float2ll_rz", "f2ll_rz");

/** f32 to i64, rounded down, then clamped. NaN gives -2^63. */
export const __float2ll_rd: FixedUnary<Longs> = /*#__PURE__*/ alias("__float2ll_rd", "f2ll_rm");

/** f32 to i64, rounded up, then clamped. NaN gives -2^63. */
export const __float2ll_ru: FixedUnary<Longs> = /*#__PURE__*/ alias("__float2ll_ru", "f2ll_rp");

/** f32 to u64, rounded to nearest, ties to even, then clamped. NaN gives 2^63. */
export const __float2ull_rn: FixedUnary<Ulongs> = /*#__PURE__*/ alias("__float2ull_rn", "f2ull_rn");

/** f32 to u64, rounded toward zero, then clamped. NaN gives 2^63. */
export const __float2ull_rz: FixedUnary<Ulongs> = /*#__PURE__*/ alias("__float2ull_rz", "f2ull_rz");

/** f32 to u64, rounded down, then clamped. NaN gives 2^63. */
export const __float2ull_rd: FixedUnary<Ulongs> = /*#__PURE__*/ alias("__float2ull_rd", "f2ull_rm");

/** f32 to u64, rounded up, then clamped. NaN gives 2^63. */
export const __float2ull_ru: FixedUnary<Ulongs> = /*#__PURE__*/ alias("__float2ull_ru", "f2ull_rp");

/** f64 to i32, rounded to nearest, ties to even, then clamped. NaN gives -2^31. */
export const __double2int_rn: FixedUnary<Ints> = /*#__PURE__*/ alias("__double2int_rn", "d2i_rn");

/** f64 to i32, rounded toward zero, then clamped. NaN gives -2^31. */
export const __double2int_rz: FixedUnary<Ints> = /*#__PURE__*/ alias("__double2int_rz", "d2i_rz");

/** f64 to i32, rounded down, then clamped. NaN gives -2^31. */
export const __double2int_rd: FixedUnary<Ints> = /*#__PURE__*/ alias("__double2int_rd", "d2i_rm");

/** f64 to i32, rounded up, then clamped. NaN gives -2^31. */
export const __double2int_ru: FixedUnary<Ints> = /*#__PURE__*/ alias("__double2int_ru", "d2i_rp");

/** f64 to u32, rounded to nearest, ties to even, then clamped. NaN gives 2^31. */
export const __double2uint_rn: FixedUnary<Uints> = /*#__PURE__*/ alias("__double2uint_rn", "d2ui_rn");

/** f64 to u32, rounded toward zero, then clamped. NaN gives 2^31. */
export const __double2uint_rz: FixedUnary<Uints> = /*#__PURE__*/ alias("__double2uint_rz", "d2ui_rz");

/** f64 to u32, rounded down, then clamped. NaN gives 2^31. */
export const __double2uint_rd: FixedUnary<Uints> = /*#__PURE__*/ alias("__double2uint_rd", "d2ui_rm");

/** f64 to u32, rounded up, then clamped. NaN gives 2^31. */
export const __double2uint_ru: FixedUnary<Uints> = /*#__PURE__*/ alias("__double2uint_ru", "d2ui_rp");

/** f64 to i64, rounded to nearest, ties to even, then clamped. NaN gives -2^63. */
export const __double2ll_rn: FixedUnary<Longs> = /*#__PURE__*/ alias("__double2ll_rn", "d2ll_rn");

/** f64 to i64, rounded toward zero, then clamped. NaN gives -2^63. */
export const __double2ll_rz: FixedUnary<Longs> = /*#__PURE__*/ alias("__double2ll_rz", "d2ll_rz");

/** f64 to i64, rounded down, then clamped. NaN gives -2^63. */
export const __double2ll_rd: FixedUnary<Longs> = /*#__PURE__*/ alias("__double2ll_rd", "d2ll_rm");

/** f64 to i64, rounded up, then clamped. NaN gives -2^63. */
export const __double2ll_ru: FixedUnary<Longs> = /*#__PURE__*/ alias("__double2ll_ru", "d2ll_rp");

/** f64 to u64, rounded to nearest, ties to even, then clamped. NaN gives 2^63. */
export const __double2ull_rn: FixedUnary<Ulongs> = /*#__PURE__*/ alias("__double2ull_rn", "d2ull_rn");

/** f64 to u64, rounded toward zero, then clamped. NaN gives 2^63. */
export const __double2ull_rz: FixedUnary<Ulongs> = /*#__PURE__*/ alias("__double2ull_rz", "d2ull_rz");

/** f64 to u64, rounded down, then clamped. NaN gives 2^63. */
export const __double2ull_rd: FixedUnary<Ulongs> = /*#__PURE__*/ alias("__double2ull_rd", "d2ull_rm");

/** f64 to u64, rounded up, then clamped. NaN gives 2^63. */
export const __double2ull_ru: FixedUnary<Ulongs> = /*#__PURE__*/ alias("__double2ull_ru", "d2ull_rp");

/** i32 to f32, rounded to nearest, ties to even. */
export const __int2float_rn: FromInteger<Floats> = /*#__PURE__*/ alias("__int2float_rn", "i2f_rn");

/** i32 to f32, rounded toward zero. */
export const __int2float_rz: FromInteger<Floats> = /*#__PURE__*/ alias("__int2float_rz", "i2f_rz");

/** i32 to f32, rounded down. */
export const __int2float_rd: FromInteger<Floats> = /*#__PURE__*/ alias("__int2float_rd", "i2f_rm");

/** i32 to f32, rounded up. */
export const __int2float_ru: FromInteger<Floats> = /*#__PURE__*/ alias("__int2float_ru", "i2f_rp");

/** u32 to f32, rounded to nearest, ties to even. */
export const __uint2float_rn: FromInteger<Floats> = /*#__PURE__*/ alias("__uint2float_rn", "ui2f_rn");

/** u32 to f32, rounded toward zero. */
export const __uint2float_rz: FromInteger<Floats> = /*#__PURE__*/ alias("__uint2float_rz", "ui2f_rz");

/** u32 to f32, rounded down. */
export const __uint2float_rd: FromInteger<Floats> = /*#__PURE__*/ alias("__uint2float_rd", "ui2f_rm");

/** u32 to f32, rounded up. */
export const __uint2float_ru: FromInteger<Floats> = /*#__PURE__*/ alias("__uint2float_ru", "ui2f_rp");

/** i64 to f32, rounded to nearest, ties to even. */
export const __ll2float_rn: FromInteger<Floats> = /*#__PURE__*/ alias("__ll2float_rn", "ll2f_rn");

/** i64 to f32, rounded toward zero. */
export const __ll2float_rz: FromInteger<Floats> = /*#__PURE__*/ alias("__ll2float_rz", "ll2f_rz");

/** i64 to f32, rounded down. */
export const __ll2float_rd: FromInteger<Floats> = /*#__PURE__*/ alias("__ll2float_rd", "ll2f_rm");

/** i64 to f32, rounded up. */
export const __ll2float_ru: FromInteger<Floats> = /*#__PURE__*/ alias("__ll2float_ru", "ll2f_rp");

/** u64 to f32, rounded to nearest, ties to even. */
export const __ull2float_rn: FromInteger<Floats> = /*#__PURE__*/ alias("__ull2float_rn", "ull2f_rn");

/** u64 to f32, rounded toward zero. */
export const __ull2float_rz: FromInteger<Floats> = /*#__PURE__*/ alias("__ull2float_rz", "ull2f_rz");

/** u64 to f32, rounded down. */
export const __ull2float_rd: FromInteger<Floats> = /*#__PURE__*/ alias("__ull2float_rd", "ull2f_rm");

/** u64 to f32, rounded up. */
export const __ull2float_ru: FromInteger<Floats> = /*#__PURE__*/ alias("__ull2float_ru", "ull2f_rp");

/** i64 to f64, rounded to nearest, ties to even. */
export const __ll2double_rn: FromInteger<Doubles> = /*#__PURE__*/ alias("__ll2double_rn", "ll2d_rn");

/** i64 to f64, rounded toward zero. */
export const __ll2double_rz: FromInteger<Doubles> = /*#__PURE__*/ alias("__ll2double_rz", "ll2d_rz");

/** i64 to f64, rounded down. */
export const __ll2double_rd: FromInteger<Doubles> = /*#__PURE__*/ alias("__ll2double_rd", "ll2d_rm");

/** i64 to f64, rounded up. */
export const __ll2double_ru: FromInteger<Doubles> = /*#__PURE__*/ alias("__ll2double_ru", "ll2d_rp");

/** u64 to f64, rounded to nearest, ties to even. */
export const __ull2double_rn: FromInteger<Doubles> = /*#__PURE__*/ alias("__ull2double_rn", "ull2d_rn");

/** u64 to f64, rounded toward zero. */
export const __ull2double_rz: FromInteger<Doubles> = /*#__PURE__*/ alias("__ull2double_rz", "ull2d_rz");

/** u64 to f64, rounded down. */
export const __ull2double_rd: FromInteger<Doubles> = /*#__PURE__*/ alias("__ull2double_rd", "ull2d_rm");

/** u64 to f64, rounded up. */
export const __ull2double_ru: FromInteger<Doubles> = /*#__PURE__*/ alias("__ull2double_ru", "ull2d_rp");
