/** Conversions in any rounding mode. To an integer they round and then clamp, and treat NaN as PTX does. */
// prettier-ignore
import {
  add, and, atLeast, bitsOf, ge, isNan, or, signBit, splat, sub, subf, topWords, twoTo, vdouble, vfloat,
  vhalf, vint, vlong,
} from "../lanes";
import { oddSum, sumResidual } from "../arithmetic/residual";
import { IEEE, Mode, flushed, inMode, modeStep, narrowed, wholeInMode } from "../directed/rounding";
import { fromHalf, toHalff } from "../half/binary16";
import { toLong, wordsOf } from "../representation/long";

export const SIGNED: bool = true;
export const UNSIGNED: bool = false;

export function floatToHalf(x: vfloat, mode: Mode): vhalf {
  const bits = toHalff(x);
  const rounded = fromHalf(bits);
  return i32x4.add(bits, modeStep<f32>(rounded, subf(x, rounded), mode));
}

/** NaN gives 0. */
export function floatToInt(x: vfloat, isSigned: bool, mode: Mode, ftz: bool): vint {
  const whole = wholeInMode<f32>(flushed<f32>(x, ftz), mode);
  return isSigned ? i32x4.trunc_sat_f32x4_s(whole) : i32x4.trunc_sat_f32x4_u(whole);
}

/** NaN gives the top bit alone. */
export function doubleToInt(x: vdouble, isSigned: bool, mode: Mode): vint {
  const whole = wholeInMode<f64>(x, mode);
  const converted = isSigned ? i32x4.trunc_sat_f64x2_s_zero(whole) : i32x4.trunc_sat_f64x2_u_zero(whole);
  return or(converted, and(topWords<f64>(isNan(x)), i32x4.splat(i32.MIN_VALUE)));
}

/** NaN gives the top bit alone. The upper half of the unsigned range goes through the signed one, less 2^63. */
export function doubleToLong(x: vdouble, isSigned: bool, mode: Mode, ftz: bool): vlong {
  const whole = wholeInMode<f64>(flushed<f64>(x, ftz), mode);
  if (isSigned) return toLong(whole);
  const isUpper = ge(whole, twoTo(63));
  return or(toLong(sub(atLeast(whole, 0.0), and(isUpper, splat(twoTo(63))))), signBit(bitsOf(isUpper)));
}

export function intToFloat(n: vint, isSigned: bool, mode: Mode): vfloat {
  const high = v128.shuffle<f64>(n, n, 1, 1);
  return v128.shuffle<f64>(lowIntsToFloats(n, isSigned, mode), lowIntsToFloats(high, isSigned, mode), 0, 2);
}

function lowIntsToFloats(n: vint, isSigned: bool, mode: Mode): vfloat {
  return narrowed(isSigned ? f64x2.convert_low_i32x4_s(n) : f64x2.convert_low_i32x4_u(n), mode, IEEE);
}

export function longToFloat(n: vlong, isSigned: bool, mode: Mode): vfloat {
  const [high, low] = wordsOf(n, isSigned);
  return narrowed(oddSum(high, low), mode, IEEE);
}

export function longToDouble(n: vlong, isSigned: bool, mode: Mode): vdouble {
  const [high, low] = wordsOf(n, isSigned);
  const rounded = add(high, low);
  return inMode<f64>(rounded, sumResidual<f64>(high, low, rounded), mode);
}
