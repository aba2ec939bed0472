/** The operators of formulas that are not root functions. True is 1 and false is 0; NaN counts as false. */
import { and, choose, not, or, splatOf, vdouble, vfloat, vint, vmask } from "../lanes";

function oneIf<T extends number>(mask: vmask): v128 {
  return and(mask, splatOf<T>(1.0));
}

function isTrue<T extends number>(x: v128): vmask {
  return v128.gt<T>(v128.abs<T>(x), splatOf<T>(0.0));
}

/** x if it is an integer in [low, end), and otherwise NaN. */
function integerOrNan<T extends number>(x: v128, low: v128, end: v128): v128 {
  const isWhole = v128.eq<T>(v128.sub<T>(x, v128.trunc<T>(x)), splatOf<T>(0.0));
  return or(x, not(and(isWhole, and(v128.ge<T>(x, low), v128.lt<T>(x, end)))));
}

/** @interleave 4 */
export function negate(x: vdouble): vdouble {
  return v128.neg<f64>(x);
}
/** @interleave 2 */
export function negatef(x: vfloat): vfloat {
  return v128.neg<f32>(x);
}

export function less(x: vdouble, y: vdouble): vdouble {
  return oneIf<f64>(v128.lt<f64>(x, y));
}
export function lessf(x: vfloat, y: vfloat): vfloat {
  return oneIf<f32>(v128.lt<f32>(x, y));
}

export function lessOrEqual(x: vdouble, y: vdouble): vdouble {
  return oneIf<f64>(v128.le<f64>(x, y));
}
export function lessOrEqualf(x: vfloat, y: vfloat): vfloat {
  return oneIf<f32>(v128.le<f32>(x, y));
}

export function equal(x: vdouble, y: vdouble): vdouble {
  return oneIf<f64>(v128.eq<f64>(x, y));
}
export function equalf(x: vfloat, y: vfloat): vfloat {
  return oneIf<f32>(v128.eq<f32>(x, y));
}

export function unequal(x: vdouble, y: vdouble): vdouble {
  return oneIf<f64>(v128.ne<f64>(x, y));
}
export function unequalf(x: vfloat, y: vfloat): vfloat {
  return oneIf<f32>(v128.ne<f32>(x, y));
}

export function logicalNot(x: vdouble): vdouble {
  return oneIf<f64>(not(isTrue<f64>(x)));
}
export function logicalNotf(x: vfloat): vfloat {
  return oneIf<f32>(not(isTrue<f32>(x)));
}

export function logicalAnd(x: vdouble, y: vdouble): vdouble {
  return oneIf<f64>(and(isTrue<f64>(x), isTrue<f64>(y)));
}
export function logicalAndf(x: vfloat, y: vfloat): vfloat {
  return oneIf<f32>(and(isTrue<f32>(x), isTrue<f32>(y)));
}

export function logicalOr(x: vdouble, y: vdouble): vdouble {
  return oneIf<f64>(or(isTrue<f64>(x), isTrue<f64>(y)));
}
export function logicalOrf(x: vfloat, y: vfloat): vfloat {
  return oneIf<f32>(or(isTrue<f32>(x), isTrue<f32>(y)));
}

export function conditional(test: vdouble, x: vdouble, y: vdouble): vdouble {
  return choose(isTrue<f64>(test), x, y);
}
export function conditionalf(test: vfloat, x: vfloat, y: vfloat): vfloat {
  return choose(isTrue<f32>(test), x, y);
}

export function minimum(x: vdouble, y: vdouble): vdouble {
  return v128.min<f64>(x, y);
}
export function minimumf(x: vfloat, y: vfloat): vfloat {
  return v128.min<f32>(x, y);
}

export function maximum(x: vdouble, y: vdouble): vdouble {
  return v128.max<f64>(x, y);
}
export function maximumf(x: vfloat, y: vfloat): vfloat {
  return v128.max<f32>(x, y);
}

export function checkInteger(x: vdouble, low: vdouble, end: vdouble): vdouble {
  return integerOrNan<f64>(x, low, end);
}
export function checkIntegerf(x: vfloat, low: vfloat, end: vfloat): vfloat {
  return integerOrNan<f32>(x, low, end);
}

export function unlessNan(x: vdouble, guard: vdouble): vdouble {
  return or(x, v128.ne<f64>(guard, guard));
}
export function unlessNanf(x: vfloat, guard: vfloat): vfloat {
  return or(x, v128.ne<f32>(guard, guard));
}

/** Saturates, and takes NaN to 0. */
export function toInteger(x: vdouble): vint {
  return i32x4.trunc_sat_f64x2_s_zero(x);
}
export function toIntegerf(x: vfloat): vint {
  return i32x4.trunc_sat_f32x4_s(x);
}
