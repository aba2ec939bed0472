/** Reading and changing exponents. */
// prettier-ignore
import {
  addBits, all, and, choose, fractionBitsOf, isFiniteOf, maxExponentOf, or, powerOfTwo, powerOfTwof, splatOf,
  subBits, topWords, twoTo, vdouble, vfloat, vint, vmask, xor,
} from "../lanes";

/** Finite and not zero. */
function isRegular<T extends number>(x: v128): vmask {
  return and(isFiniteOf<T>(x), v128.ne<T>(x, splatOf<T>(0.0)));
}

/** A fraction in ±[1/2, 1) and an exponent. Zeros, infinities and NaN pass through, with exponent 0. */
export function split<T extends number>(x: v128): [v128, vint] {
  const field = splatOf<T>(Infinity);
  const isSubnormal = v128.eq<T>(and(x, field), splatOf<T>(0.0));
  const lift = and(isSubnormal, subBits<T>(splatOf<T>(twoTo(64)), splatOf<T>(1.0)));
  const normal = v128.mul<T>(x, addBits<T>(lift, splatOf<T>(1.0)));
  const excess = and(isRegular<T>(x), subBits<T>(and(normal, field), splatOf<T>(0.5)));
  const exponent = i32x4.sub(fieldValue<T>(excess), fieldValue<T>(and(isRegular<T>(x), lift)));
  return [subBits<T>(normal, excess), exponent];
}

/** The sign and exponent fields, read together as a signed integer. */
function fieldValue<T extends number>(bits: v128): vint {
  return i32x4.shr_s(topWords<T>(bits), fractionBitsOf<T>() % 32);
}

function normalExponent<T extends number>(n: vint): vint {
  return i32x4.max_s(i32x4.min_s(n, i32x4.splat(maxExponentOf<T>())), i32x4.splat(1 - maxExponentOf<T>()));
}

function timesPower<T extends number>(x: v128, n: vint): v128 {
  return v128.mul<T>(x, sizeof<T>() == 8 ? powerOfTwo(i64x2.extend_low_i32x4_s(n)) : powerOfTwof(n));
}

/** x·2^n for any n, in three factors, the largest last. If an earlier product is rounded, the result is 0 anyway. */
export function scaled<T extends number>(x: v128, n: vint): v128 {
  const last = normalExponent<T>(n);
  const rest = i32x4.sub(n, last);
  return timesPower<T>(all(i32x4.eq(n, last)) ? x : scaledRare<T>(x, rest), last);
}

/** @noinline */
function scaledRare<T extends number>(x: v128, n: vint): v128 {
  const last = normalExponent<T>(n);
  return timesPower<T>(timesPower<T>(x, normalExponent<T>(i32x4.sub(n, last))), last);
}

export function frexp(x: vdouble): [vdouble, vint] {
  return split<f64>(x);
}

export function frexpf(x: vfloat): [vfloat, vint] {
  return split<f32>(x);
}

export function ldexp(x: vdouble, n: vint): vdouble {
  return scaled<f64>(x, n);
}

export function ldexpf(x: vfloat, n: vint): vfloat {
  return scaled<f32>(x, n);
}

function leadingExponent<T extends number>(x: v128): vint {
  return i32x4.sub(split<T>(x)[1], i32x4.splat(1));
}

function exponentAsInteger<T extends number>(x: v128): vint {
  const special = xor(
    i32x4.splat(i32.MIN_VALUE),
    topWords<T>(v128.eq<T>(v128.abs<T>(x), splatOf<T>(Infinity))),
  );
  return choose(topWords<T>(isRegular<T>(x)), leadingExponent<T>(x), special);
}

export function ilogb(x: vdouble): vint {
  return exponentAsInteger<f64>(x);
}

export function ilogbf(x: vfloat): vint {
  return exponentAsInteger<f32>(x);
}

function exponentAsFloat<T extends number>(x: v128): v128 {
  const n = leadingExponent<T>(x);
  const special = or(v128.abs<T>(x), and(v128.eq<T>(x, splatOf<T>(0.0)), splatOf<T>(-Infinity)));
  return choose(
    isRegular<T>(x),
    sizeof<T>() == 8 ? f64x2.convert_low_i32x4_s(n) : f32x4.convert_i32x4_s(n),
    special,
  );
}

export function logb(x: vdouble): vdouble {
  return exponentAsFloat<f64>(x);
}

export function logbf(x: vfloat): vfloat {
  return exponentAsFloat<f32>(x);
}
