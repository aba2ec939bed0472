/** NVVM's conversions, in each rounding mode. */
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

/** f64 to f32, rounded to nearest, ties to even. */
export const d2f_rn: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "d2f_rn");

/** f64 to f32, rounded toward zero. */
export const d2f_rz: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "d2f_rz");

/** f64 to f32, rounded down. */
export const d2f_rm: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "d2f_rm");

/** f64 to f32, rounded up. */
export const d2f_rp: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "d2f_rp");

/** f64 to f32, rounded to nearest, ties to even. Flushes subnormals. */
export const d2f_rn_ftz: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "d2f_rn_ftz");

/** f64 to f32, rounded toward zero. Flushes subnormals. */
export const d2f_rz_ftz: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "d2f_rz_ftz");

/** f64 to f32, rounded down. Flushes subnormals. */
export const d2f_rm_ftz: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "d2f_rm_ftz");

/** f64 to f32, rounded up. Flushes subnormals. */
export const d2f_rp_ftz: FixedUnary<Floats> = /*#__PURE__*/ defineFixed(kernels, "d2f_rp_ftz");

/** f32 to the bits of a half, rounded to nearest, ties to even. */
export const f2h_rn: FixedUnary<HalfBits> = /*#__PURE__*/ defineFixed(kernels, "f2h_rn");

/** The same as `f2h_rn`, since an f32 subnormal gives a zero anyway. */
export const f2h_rn_ftz: FixedUnary<HalfBits> = /*#__PURE__*/ defineFixed(kernels, "f2h_rn", {
  name: "f2h_rn_ftz",
});

/** f32 to i32, rounded to nearest, ties to even, then clamped. NaN gives 0. */
export const f2i_rn: FixedUnary<Ints> = /*#__PURE__*/ defineFixed(kernels, "f2i_rn");

/** f32 to i32, rounded toward zero, then clamped. NaN gives 0. */
export const f2i_rz: FixedUnary<Ints> = /*#__PURE__*/ defineFixed(kernels, "f2i_rz");

/** f32 to i32, rounded down, then clamped. NaN gives 0. */
export const f2i_rm: FixedUnary<Ints> = /*#__PURE__*/ defineFixed(kernels, "f2i_rm");

/** f32 to i32, rounded up, then clamped. NaN gives 0. */
export const f2i_rp: FixedUnary<Ints> = /*#__PURE__*/ defineFixed(kernels, "f2i_rp");

/** f32 to i32, rounded to nearest, ties to even, then clamped. NaN gives 0. Flushes subnormals. */
export const f2i_rn_ftz: FixedUnary<Ints> = /*#__PURE__*/ defineFixed(kernels, "f2i_rn_ftz");

/** f32 to i32, rounded toward zero, then clamped. NaN gives 0. Flushes subnormals. */
export const f2i_rz_ftz: FixedUnary<Ints> = /*#__PURE__*/ defineFixed(kernels, "f2i_rz_ftz");

/** f32 to i32, rounded down, then clamped. NaN gives 0. Flushes subnormals. */
export const f2i_rm_ftz: FixedUnary<Ints> = /*#__PURE__*/ defineFixed(kernels, "f2i_rm_ftz");

/** f32 to i32, rounded up, then clamped. NaN gives 0. Flushes subnormals. */
export const f2i_rp_ftz: FixedUnary<Ints> = /*#__PURE__*/ defineFixed(kernels, "f2i_rp_ftz");

/** f32 to u32, rounded to nearest, ties to even, then clamped. NaN gives 0. */
export const f2ui_rn: FixedUnary<Uints> = /*#__PURE__*/ defineFixed(kernels, "f2ui_rn");

/** f32 to u32, rounded toward zero, then clamped. NaN gives 0. */
export const f2ui_rz: FixedUnary<Uints> = /*#__PURE__*/ defineFixed(kernels, "f2ui_rz");

/** f32 to u32, rounded down, then clamped. NaN gives 0. */
export const f2ui_rm: FixedUnary<Uints> = /*#__PURE__*/ defineFixed(kernels, "f2ui_rm");

/** f32 to u32, rounded up, then clamped. NaN gives 0. */
export const f2ui_rp: FixedUnary<Uints> = /*#__PURE__*/ defineFixed(kernels, "f2ui_rp");

/** f32 to u32, rounded to nearest, ties to even, then clamped. NaN gives 0. Flushes subnormals. */
export const f2ui_rn_ftz: FixedUnary<Uints> = /*#__PURE__*/ defineFixed(kernels, "f2ui_rn_ftz");

/** f32 to u32, rounded toward zero, then clamped. NaN gives 0. Flushes subnormals. */
export const f2ui_rz_ftz: FixedUnary<Uints> = /*#__PURE__*/ defineFixed(kernels, "f2ui_rz_ftz");

/** f32 to u32, rounded down, then clamped. NaN gives 0. Flushes subnormals. */
export const f2ui_rm_ftz: FixedUnary<Uints> = /*#__PURE__*/ defineFixed(kernels, "f2ui_rm_ftz");

/** f32 to u32, rounded up, then clamped. NaN gives 0. Flushes subnormals. */
export const f2ui_rp_ftz: FixedUnary<Uints> = /*#__PURE__*/ defineFixed(kernels, "f2ui_rp_ftz");

/** f32 to i64, rounded to nearest, ties to even, then clamped. NaN gives -2^63. */
export const f2ll_rn: FixedUnary<Longs> = /*#__PURE__*/ defineFixed(kernels, "f2ll_rn");

/** f32 to i64, rounded toward zero, then clamped. NaN gives -2^63. */
export const f2ll_rz: FixedUnary<Longs> = /*#__PURE__*/ defineFixed(kernels, "f2ll_rz");

/** f32 to i64, rounded down, then clamped. NaN gives -2^63. */
export const f2ll_rm: FixedUnary<Longs> = /*#__PURE__*/ defineFixed(kernels, "f2ll_rm");

/** f32 to i64, rounded up, then clamped. NaN gives -2^63. */
export const f2ll_rp: FixedUnary<Longs> = /*#__PURE__*/ defineFixed(kernels, "f2ll_rp");

/** f32 to i64, rounded to nearest, ties to even, then clamped. NaN gives -2^63. Flushes subnormals. */
export const f2ll_rn_ftz: FixedUnary<Longs> = /*#__PURE__*/ defineFixed(kernels, "f2ll_rn_ftz");

/** f32 to i64, rounded toward zero, then clamped. NaN gives -2^63. Flushes subnormals. */
export const f2ll_rz_ftz: FixedUnary<Longs> = /*#__PURE__*/ defineFixed(kernels, "f2ll_rz_ftz");

/** f32 to i64, rounded down, then clamped. NaN gives -2^63. Flushes subnormals. */
export const f2ll_rm_ftz: FixedUnary<Longs> = /*#__PURE__*/ defineFixed(kernels, "f2ll_rm_ftz");

/** f32 to i64, rounded up, then clamped. NaN gives -2^63. Flushes subnormals. */
export const f2ll_rp_ftz: FixedUnary<Longs> = /*#__PURE__*/ defineFixed(kernels, "f2ll_rp_ftz");

/** f32 to u64, rounded to nearest, ties to even, then clamped. NaN gives 2^63. */
export const f2ull_rn: FixedUnary<Ulongs> = /*#__PURE__*/ defineFixed(kernels, "f2ull_rn");

/** f32 to u64, rounded toward zero, then clamped. NaN gives 2^63. */
export const f2ull_rz: FixedUnary<Ulongs> = /*#__PURE__*/ defineFixed(kernels, "f2ull_rz");

/** f32 to u64, rounded down, then clamped. NaN gives 2^63. */
export const f2ull_rm: FixedUnary<Ulongs> = /*#__PURE__*/ defineFixed(kernels, "f2ull_rm");

/** f32 to u64, rounded up, then clamped. NaN gives 2^63. */
export const f2ull_rp: FixedUnary<Ulongs> = /*#__PURE__*/ defineFixed(kernels, "f2ull_rp");

/** f32 to u64, rounded to nearest, ties to even, then clamped. NaN gives 2^63. Flushes subnormals. */
export const f2ull_rn_ftz: FixedUnary<Ulongs> = /*#__PURE__*/ defineFixed(kernels, "f2ull_rn_ftz");

/** f32 to u64, rounded toward zero, then clamped. NaN gives 2^63. Flushes subnormals. */
export const f2ull_rz_ftz: FixedUnary<Ulongs> = /*#__PURE__*/ defineFixed(kernels, "f2ull_rz_ftz");

/** f32 to u64, rounded down, then clamped. NaN gives 2^63. Flushes subnormals. */
export const f2ull_rm_ftz: FixedUnary<Ulongs> = /*#__PURE__*/ defineFixed(kernels, "f2ull_rm_ftz");

/** f32 to u64, rounded up, then clamped. NaN gives 2^63. Flushes subnormals. */
export const f2ull_rp_ftz: FixedUnary<Ulongs> = /*#__PURE__*/ defineFixed(kernels, "f2ull_rp_ftz");

/** f64 to i32, rounded to nearest, ties to even, then clamped. NaN gives -2^31. */
export const d2i_rn: FixedUnary<Ints> = /*#__PURE__*/ defineFixed(kernels, "d2i_rn");

/** f64 to i32, rounded toward zero, then clamped. NaN gives -2^31. */
export const d2i_rz: FixedUnary<Ints> = /*#__PURE__*/ defineFixed(kernels, "d2i_rz");

/** f64 to i32, rounded down, then clamped. NaN gives -2^31. */
export const d2i_rm: FixedUnary<Ints> = /*#__PURE__*/ defineFixed(kernels, "d2i_rm");

/** f64 to i32, rounded up, then clamped. NaN gives -2^31. */
export const d2i_rp: FixedUnary<Ints> = /*#__PURE__*/ defineFixed(kernels, "d2i_rp");

/** f64 to u32, rounded to nearest, ties to even, then clamped. NaN gives 2^31. */
export const d2ui_rn: FixedUnary<Uints> = /*#__PURE__*/ defineFixed(kernels, "d2ui_rn");

/** f64 to u32, rounded toward zero, then clamped. NaN gives 2^31. */
export const d2ui_rz: FixedUnary<Uints> = /*#__PURE__*/ defineFixed(kernels, "d2ui_rz");

/** f64 to u32, rounded down, then clamped. NaN gives 2^31. */
export const d2ui_rm: FixedUnary<Uints> = /*#__PURE__*/ defineFixed(kernels, "d2ui_rm");

/** f64 to u32, rounded up, then clamped. NaN gives 2^31. */
export const d2ui_rp: FixedUnary<Uints> = /*#__PURE__*/ defineFixed(kernels, "d2ui_rp");

/** f64 to i64, rounded to nearest, ties to even, then clamped. NaN gives -2^63. */
export const d2ll_rn: FixedUnary<Longs> = /*#__PURE__*/ defineFixed(kernels, "d2ll_rn");

/** f64 to i64, rounded toward zero, then clamped. NaN gives -2^63. */
export const d2ll_rz: FixedUnary<Longs> = /*#__PURE__*/ defineFixed(kernels, "d2ll_rz");

/** f64 to i64, rounded down, then clamped. NaN gives -2^63. */
export const d2ll_rm: FixedUnary<Longs> = /*#__PURE__*/ defineFixed(kernels, "d2ll_rm");

/** f64 to i64, rounded up, then clamped. NaN gives -2^63. */
export const d2ll_rp: FixedUnary<Longs> = /*#__PURE__*/ defineFixed(kernels, "d2ll_rp");

/** f64 to u64, rounded to nearest, ties to even, then clamped. NaN gives 2^63. */
export const d2ull_rn: FixedUnary<Ulongs> = /*#__PURE__*/ defineFixed(kernels, "d2ull_rn");

/** f64 to u64, rounded toward zero, then clamped. NaN gives 2^63. */
export const d2ull_rz: FixedUnary<Ulongs> = /*#__PURE__*/ defineFixed(kernels, "d2ull_rz");

/** f64 to u64, rounded down, then clamped. NaN gives 2^63. */
export const d2ull_rm: FixedUnary<Ulongs> = /*#__PURE__*/ defineFixed(kernels, "d2ull_rm");

/** f64 to u64, rounded up, then clamped. NaN gives 2^63. */
export const d2ull_rp: FixedUnary<Ulongs> = /*#__PURE__*/ defineFixed(kernels, "d2ull_rp");

/** i32 to f32, rounded to nearest, ties to even. */
export const i2f_rn: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "i2f_rn");

/** i32 to f32, rounded toward zero. */
export const i2f_rz: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "i2f_rz");

/** i32 to f32, rounded down. */
export const i2f_rm: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "i2f_rm");

/** i32 to f32, rounded up. */
export const i2f_rp: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "i2f_rp");

/** u32 to f32, rounded to nearest, ties to even. */
export const ui2f_rn: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "ui2f_rn");

/** u32 to f32, rounded toward zero. */
export const ui2f_rz: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "ui2f_rz");

/** u32 to f32, rounded down. */
export const ui2f_rm: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "ui2f_rm");

/** u32 to f32, rounded up. */
export const ui2f_rp: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "ui2f_rp");

/** i64 to f32, rounded to nearest, ties to even. */
export const ll2f_rn: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "ll2f_rn");

/** i64 to f32, rounded toward zero. */
export const ll2f_rz: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "ll2f_rz");

/** i64 to f32, rounded down. */
export const ll2f_rm: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "ll2f_rm");

/** i64 to f32, rounded up. */
export const ll2f_rp: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "ll2f_rp");

/** u64 to f32, rounded to nearest, ties to even. */
export const ull2f_rn: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "ull2f_rn");

/** u64 to f32, rounded toward zero. */
export const ull2f_rz: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "ull2f_rz");

/** u64 to f32, rounded down. */
export const ull2f_rm: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "ull2f_rm");

/** u64 to f32, rounded up. */
export const ull2f_rp: FromInteger<Floats> = /*#__PURE__*/ defineFixed(kernels, "ull2f_rp");

/** i64 to f64, rounded to nearest, ties to even. */
export const ll2d_rn: FromInteger<Doubles> = /*#__PURE__*/ defineFixed(kernels, "ll2d_rn");

/** i64 to f64, rounded toward zero. */
export const ll2d_rz: FromInteger<Doubles> = /*#__PURE__*/ defineFixed(kernels, "ll2d_rz");

/** i64 to f64, rounded down. */
export const ll2d_rm: FromInteger<Doubles> = /*#__PURE__*/ defineFixed(kernels, "ll2d_rm");

/** i64 to f64, rounded up. */
export const ll2d_rp: FromInteger<Doubles> = /*#__PURE__*/ defineFixed(kernels, "ll2d_rp");

/** u64 to f64, rounded to nearest, ties to even. */
export const ull2d_rn: FromInteger<Doubles> = /*#__PURE__*/ defineFixed(kernels, "ull2d_rn");

/** u64 to f64, rounded toward zero. */
export const ull2d_rz: FromInteger<Doubles> = /*#__PURE__*/ defineFixed(kernels, "ull2d_rz");

/** u64 to f64, rounded down. */
export const ull2d_rm: FromInteger<Doubles> = /*#__PURE__*/ defineFixed(kernels, "ull2d_rm");

/** u64 to f64, rounded up. */
export const ull2d_rp: FromInteger<Doubles> = /*#__PURE__*/ defineFixed(kernels, "ull2d_rp");
