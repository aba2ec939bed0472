/** Arithmetic on four f32 lanes. As in C, each name is that of the f64 form with an f. */
import { Floats, vfloat, vmask } from "./types";

export const MIN_NORMALF: f32 = 1.1754943508222875e-38;

/** 1.5·2^23: ROUNDER for values below 2^22. */
export const ROUNDERF: f32 = 12582912.0;

/** A number in every lane. A vector passes through, which lets the operations below take either. */
export function splatf<A extends Floats>(a: A): vfloat {
  if (isVector<A>()) return <v128>a;
  return f32x4.splat(<f32>a);
}

export function addf<A extends Floats, B extends Floats>(a: A, b: B): vfloat {
  return f32x4.add(splatf(a), splatf(b));
}

export function subf<A extends Floats, B extends Floats>(a: A, b: B): vfloat {
  return f32x4.sub(splatf(a), splatf(b));
}

export function mulf<A extends Floats, B extends Floats>(a: A, b: B): vfloat {
  return f32x4.mul(splatf(a), splatf(b));
}

export function divf<A extends Floats, B extends Floats>(a: A, b: B): vfloat {
  return f32x4.div(splatf(a), splatf(b));
}

/**
 * a·b + c in two roundings, so the bits are the same on every engine. In a relaxed build it may fuse, which only the
 * fast tier can allow.
 */
export function mulAddf<A extends Floats, B extends Floats, C extends Floats>(a: A, b: B, c: C): vfloat {
  if (ASC_FEATURE_RELAXED_SIMD) return f32x4.relaxed_madd(splatf(a), splatf(b), splatf(c));
  return addf(mulf(a, b), c);
}

/** The smaller, in one instruction. A NaN in `a` stays; a NaN in `b` is ignored. */
export function atMostf<A extends Floats, B extends Floats>(a: A, b: B): vfloat {
  return f32x4.pmin(splatf(a), splatf(b));
}

/** The larger, in one instruction. A NaN in `a` stays; a NaN in `b` is ignored. */
export function atLeastf<A extends Floats, B extends Floats>(a: A, b: B): vfloat {
  return f32x4.pmax(splatf(a), splatf(b));
}

/** NaN stays NaN. */
export function clampf(a: vfloat, low: f32, high: f32): vfloat {
  return atMostf(atLeastf(a, low), high);
}

export function ltf<A extends Floats, B extends Floats>(a: A, b: B): vmask {
  return f32x4.lt(splatf(a), splatf(b));
}

export function lef<A extends Floats, B extends Floats>(a: A, b: B): vmask {
  return f32x4.le(splatf(a), splatf(b));
}

export function gtf<A extends Floats, B extends Floats>(a: A, b: B): vmask {
  return f32x4.gt(splatf(a), splatf(b));
}

export function eqf<A extends Floats, B extends Floats>(a: A, b: B): vmask {
  return f32x4.eq(splatf(a), splatf(b));
}

export function isNanf(a: vfloat): vmask {
  return f32x4.ne(a, a);
}

export function absf(a: vfloat): vfloat {
  return f32x4.abs(a);
}

export function negf(a: vfloat): vfloat {
  return f32x4.neg(a);
}

export function sqrtf(a: vfloat): vfloat {
  return f32x4.sqrt(a);
}

export function floorf(a: vfloat): vfloat {
  return f32x4.floor(a);
}

export function truncf(a: vfloat): vfloat {
  return f32x4.trunc(a);
}

/** The sign bit alone, ready for `xor` or `or`. */
export function signBitf(a: vfloat): vfloat {
  return v128.and(a, splatf(-0.0));
}

/** 2^k, for k in [-126, 127] in the low bits of each lane. */
export function powerOfTwof(k: v128): vfloat {
  return i32x4.add(i32x4.shl(k, 23), splatf(1.0));
}

export function isPositiveNormalf(x: vfloat): vmask {
  const smallest = reinterpret<i32>(MIN_NORMALF);
  const count = reinterpret<i32>(<f32>Infinity) - smallest;
  return i32x4.gt_s(i32x4.splat(i32.MIN_VALUE + count), i32x4.add(x, i32x4.splat(i32.MIN_VALUE - smallest)));
}
