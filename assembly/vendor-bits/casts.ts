/** The bits of a float as an integer and back, and the two conversions that are always exact. */
import { bitsOf, topWords, vdouble, vfloat, vint, vlong, vuint } from "../lanes";
import { lowWords } from "../vendor-integer/counts";

/** @interleave 2 */
export function float_as_int(x: vfloat): vint {
  return bitsOf(x);
}

/** @interleave 2 */
export function float_as_uint(x: vfloat): vuint {
  return bitsOf(x);
}

/** @interleave 2 */
export function int_as_float(n: vint): vfloat {
  return bitsOf(n);
}

/** @interleave 2 */
export function uint_as_float(n: vuint): vfloat {
  return bitsOf(n);
}

/** @interleave 4 */
export function double_as_longlong(x: vdouble): vlong {
  return bitsOf(x);
}

/** @interleave 4 */
export function longlong_as_double(n: vlong): vdouble {
  return bitsOf(n);
}

/** @interleave 4 */
export function double2hiint(x: vdouble): vint {
  return topWords<f64>(x);
}

/** @interleave 4 */
export function double2loint(x: vdouble): vint {
  return lowWords(x);
}

/** @interleave 4 */
export function hiloint2double(hi: vint, lo: vint): vdouble {
  return v128.shuffle<i32>(lo, hi, 0, 4, 1, 5);
}

/** @interleave 4 */
export function int2double_rn(n: vint): vdouble {
  return f64x2.convert_low_i32x4_s(n);
}

/** @interleave 4 */
export function uint2double_rn(n: vuint): vdouble {
  return f64x2.convert_low_i32x4_u(n);
}
