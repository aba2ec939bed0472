/** For code that serves both widths. T is the lane type, f64 or f32. */
import { vmask } from "./types";

export function fractionBitsOf<T extends number>(): i32 {
  return sizeof<T>() == 8 ? 52 : 23;
}

/** The exponent of the last binade, which is also the bias. */
export function maxExponentOf<T extends number>(): i32 {
  return sizeof<T>() == 8 ? 1023 : 127;
}

export function splatOf<T extends number>(a: f64): v128 {
  return v128.splat<T>(<T>a);
}

export function isNanOf<T extends number>(a: v128): vmask {
  return v128.ne<T>(a, a);
}

export function isFiniteOf<T extends number>(a: v128): vmask {
  return v128.lt<T>(v128.abs<T>(a), splatOf<T>(Infinity));
}

export function signBitOf<T extends number>(a: v128): v128 {
  return v128.and(a, splatOf<T>(-0.0));
}

/** The sum of two bit patterns, as integers of T's width. */
export function addBits<T extends number>(a: v128, b: v128): v128 {
  return sizeof<T>() == 8 ? i64x2.add(a, b) : i32x4.add(a, b);
}

export function subBits<T extends number>(a: v128, b: v128): v128 {
  return sizeof<T>() == 8 ? i64x2.sub(a, b) : i32x4.sub(a, b);
}

/** The top 32 bits of each lane, where a vint beside T has its elements. It narrows a mask too. */
export function topWords<T extends number>(a: v128): v128 {
  return sizeof<T>() == 8 ? v128.shuffle<i32>(a, a, 1, 3, 1, 3) : a;
}
