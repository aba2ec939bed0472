/** What kind of value a float is, as 0 or 1. */
import { isFiniteOf, isNanOf, splatOf, topWords, vdouble, vfloat, vint } from "../lanes";

/** The top bit of each lane: of a mask, or of a float. */
function topBit<T extends number>(x: v128): vint {
  return i32x4.shr_u(topWords<T>(x), 31);
}

/** @interleave 4 */
export function isnan(x: vdouble): vint {
  return topBit<f64>(isNanOf<f64>(x));
}

/** @interleave 2 */
export function isnanf(x: vfloat): vint {
  return topBit<f32>(isNanOf<f32>(x));
}

/** @interleave 4 */
export function isinf(x: vdouble): vint {
  return topBit<f64>(v128.eq<f64>(v128.abs<f64>(x), splatOf<f64>(Infinity)));
}

/** @interleave 2 */
export function isinff(x: vfloat): vint {
  return topBit<f32>(v128.eq<f32>(v128.abs<f32>(x), splatOf<f32>(Infinity)));
}

/** @interleave 4 */
export function isfinite(x: vdouble): vint {
  return topBit<f64>(isFiniteOf<f64>(x));
}

/** @interleave 2 */
export function isfinitef(x: vfloat): vint {
  return topBit<f32>(isFiniteOf<f32>(x));
}

/** @interleave 4 */
export function signbit(x: vdouble): vint {
  return topBit<f64>(x);
}

/** @interleave 2 */
export function signbitf(x: vfloat): vint {
  return topBit<f32>(x);
}
