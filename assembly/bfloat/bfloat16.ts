/** Conversions to and from bfloat16, the upper half of an f32, each with at most one rounding, to nearest even. */
// prettier-ignore
import {
  MIN_NORMALF, abs, add, and, choose, clamp, isNan, isNanf, mul, or, signBit, splat, splatf, sub, twoTo, vdouble,
  vfloat, vbfloat,
} from "../lanes";

export function fromBfloat16(bits: vbfloat): vfloat {
  return i32x4.shl(bits, 16);
}

export function widenBfloat16(bits: vbfloat): vdouble {
  return f64x2.promote_low_f32x4(fromBfloat16(bits));
}

/** Adding just under half a unit, and the last kept bit, carries exactly when the value rounds up. */
export function roundedUpperHalf(x: vfloat): vfloat {
  return i32x4.add(i32x4.add(x, i32x4.splat(0x7fff)), and(i32x4.shr_u(x, 16), i32x4.splat(1)));
}

export function toBfloat16f(x: vfloat): vbfloat {
  return i32x4.shr_u(choose(isNanf(x), splatf(NaN), roundedUpperHalf(x)), 16);
}

/** Adding 2^45 times the leading power of two rounds to 8 bits. The f32 of the result is exact, or infinite. */
export function toBfloat16(x: vdouble): vbfloat {
  const rounder = mul(clamp(and(x, splat(Infinity)), MIN_NORMALF, twoTo(128)), twoTo(45));
  const rounded = or(sub(add(abs(x), rounder), rounder), signBit(x));
  return i32x4.shr_u(f32x4.demote_f64x2_zero(choose(isNan(x), splat(NaN), rounded)), 16);
}
