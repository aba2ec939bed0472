/** Arithmetic on two f64 lanes. */
import { Doubles, vdouble, vmask } from "./types";

export const MIN_NORMAL: f64 = 2.2250738585072014e-308;

/**
 * 1.5·2^52. Adding it rounds a value below 2^51 to an integer, which the low bits of the sum then hold in two's
 * complement. Subtracting it again gives that integer as a float.
 */
export const ROUNDER: f64 = 6755399441055744.0;

/** A number in every lane. A vector passes through, which lets the operations below take either. */
export function splat<A extends Doubles>(a: A): vdouble {
  if (isVector<A>()) return <v128>a;
  return f64x2.splat(<f64>a);
}

export function add<A extends Doubles, B extends Doubles>(a: A, b: B): vdouble {
  return f64x2.add(splat(a), splat(b));
}

export function sub<A extends Doubles, B extends Doubles>(a: A, b: B): vdouble {
  return f64x2.sub(splat(a), splat(b));
}

export function mul<A extends Doubles, B extends Doubles>(a: A, b: B): vdouble {
  return f64x2.mul(splat(a), splat(b));
}

export function div<A extends Doubles, B extends Doubles>(a: A, b: B): vdouble {
  return f64x2.div(splat(a), splat(b));
}

/** a·b + c in two roundings: never fused, so the bits are the same on every engine. */
export function mulAdd<A extends Doubles, B extends Doubles, C extends Doubles>(a: A, b: B, c: C): vdouble {
  return add(mul(a, b), c);
}

/** The smaller, in one instruction. A NaN in `a` stays; a NaN in `b` is ignored. */
export function atMost<A extends Doubles, B extends Doubles>(a: A, b: B): vdouble {
  return f64x2.pmin(splat(a), splat(b));
}

/** The larger, in one instruction. A NaN in `a` stays; a NaN in `b` is ignored. */
export function atLeast<A extends Doubles, B extends Doubles>(a: A, b: B): vdouble {
  return f64x2.pmax(splat(a), splat(b));
}

/** NaN stays NaN. */
export function clamp(a: vdouble, low: f64, high: f64): vdouble {
  return atMost(atLeast(a, low), high);
}

export function lt<A extends Doubles, B extends Doubles>(a: A, b: B): vmask {
  return f64x2.lt(splat(a), splat(b));
}

export function le<A extends Doubles, B extends Doubles>(a: A, b: B): vmask {
  return f64x2.le(splat(a), splat(b));
}

export function gt<A extends Doubles, B extends Doubles>(a: A, b: B): vmask {
  return f64x2.gt(splat(a), splat(b));
}

export function ge<A extends Doubles, B extends Doubles>(a: A, b: B): vmask {
  return f64x2.ge(splat(a), splat(b));
}

export function eq<A extends Doubles, B extends Doubles>(a: A, b: B): vmask {
  return f64x2.eq(splat(a), splat(b));
}

export function ne<A extends Doubles, B extends Doubles>(a: A, b: B): vmask {
  return f64x2.ne(splat(a), splat(b));
}

export function isNan(a: vdouble): vmask {
  return f64x2.ne(a, a);
}

export function abs(a: vdouble): vdouble {
  return f64x2.abs(a);
}

export function neg(a: vdouble): vdouble {
  return f64x2.neg(a);
}

export function sqrt(a: vdouble): vdouble {
  return f64x2.sqrt(a);
}

export function nearest(a: vdouble): vdouble {
  return f64x2.nearest(a);
}

export function floor(a: vdouble): vdouble {
  return f64x2.floor(a);
}

export function trunc(a: vdouble): vdouble {
  return f64x2.trunc(a);
}

/** The sign bit alone, ready for `xor` or `or`. */
export function signBit(a: vdouble): vdouble {
  return v128.and(a, splat(-0.0));
}

/** 2^k as a constant, for k in [-1022, 1023]. */
export function twoTo(k: i32): f64 {
  return reinterpret<f64>((<i64>(k + 1023)) << 52);
}

/** 2^k, for k in [-1022, 1023] in the low bits of each lane, as ROUNDER leaves it. */
export function powerOfTwo(k: v128): vdouble {
  return i64x2.add(i64x2.shl(k, 52), splat(1.0));
}

/** Whether x is positive, finite and not subnormal: one range test on the bits, made signed by an offset. */
export function isPositiveNormal(x: vdouble): vmask {
  const smallest = reinterpret<i64>(MIN_NORMAL);
  const count = reinterpret<i64>(Infinity) - smallest;
  return i64x2.gt_s(i64x2.splat(i64.MIN_VALUE + count), i64x2.add(x, i64x2.splat(i64.MIN_VALUE - smallest)));
}
