/** Steps between representable values. Within one sign, bit patterns count them. */
// prettier-ignore
import {
  abs, absf, add, addBits, and, andNot, atLeast, atMost, choose, isNan, isNanOf, or, roundedToOdd, signBit,
  signBitOf, splat, splatOf, sub, vdouble, vfloat, vhalf, xor,
} from "../lanes";
import { stepToward } from "../arithmetic/residual";
import { roundToHalf, toHalf, widenHalf } from "../half/binary16";
import { wordsOf } from "./long";

/** x, but a zero takes the sign of y, so that the step from it is outward. A NaN in y passes on. */
function facing<T extends number>(x: v128, y: v128): v128 {
  return or(choose(v128.eq<T>(x, splatOf<T>(0.0)), signBitOf<T>(y), x), isNanOf<T>(y));
}

function neighbour<T extends number>(x: v128, y: v128): v128 {
  const start = facing<T>(x, y);
  return addBits<T>(start, stepToward<T>(start, v128.sub<T>(y, x)));
}

export function nextafter(x: vdouble, y: vdouble): vdouble {
  return neighbour<f64>(x, y);
}

export function nextafterf(x: vfloat, y: vfloat): vfloat {
  return neighbour<f32>(x, y);
}

function halfBits(x: vdouble): vhalf {
  return toHalf(roundedToOdd(x, x));
}

/** A number x need not be a half. If rounding it already moves it toward y, that is the step. */
export function nextafterh(x: vdouble, y: vdouble): vdouble {
  const start = facing<f64>(x, y);
  const step = stepToward<f64>(start, sub(y, x));
  const remaining = andNot(step, i64x2.eq(step, stepToward<f64>(start, sub(roundToHalf(x), x))));
  return widenHalf(i32x4.add(halfBits(start), v128.shuffle<i32>(remaining, remaining, 0, 2, 0, 2)));
}

function withNanRules(x: vdouble, y: vdouble, distance: vdouble): vdouble {
  return or(andNot(distance, or(isNan(x), isNan(y))), and(xor(isNan(x), isNan(y)), splat(Infinity)));
}

/** A count above 2^53 is rounded once. */
export function ulpDistance(a: vdouble, b: vdouble): vdouble {
  const far = atLeast(abs(a), abs(b));
  const near = atMost(abs(a), abs(b));
  const isAcrossZero = i64x2.lt_s(xor(a, b), i64x2.splat(0));
  const [high, low] = wordsOf(choose(isAcrossZero, i64x2.add(far, near), i64x2.sub(far, near)), false);
  return withNanRules(a, b, add(high, low));
}

/** The signed count of steps from zero to x, from the pattern of its size. */
function place(x: vdouble, size: v128): vdouble {
  return or(f64x2.convert_low_i32x4_s(size), signBit(x));
}

export function ulpDistancef(a: vfloat, b: vfloat): vdouble {
  const x = f64x2.promote_low_f32x4(a);
  const y = f64x2.promote_low_f32x4(b);
  return withNanRules(x, y, abs(sub(place(x, absf(a)), place(y, absf(b)))));
}

export function ulpDistanceh(a: vdouble, b: vdouble): vdouble {
  return withNanRules(a, b, abs(sub(place(a, halfBits(abs(a))), place(b, halfBits(abs(b))))));
}
