/** Conversions to and from IEEE binary16, each with at most one rounding, to nearest even. */
// prettier-ignore
import {
  abs, absf, add, addf, and, atMostf, choose, clamp, ge, isNanf, mul, mulf, or, signBit, signBitf, splat,
  splatf, sub, subf, twoTo, vdouble, vfloat, vhalf, vodd,
} from "../lanes";

const MIN_NORMAL_HALF: f32 = 0.00006103515625;

/** The first value past the largest half: anything that rounds to it is infinite. */
const HALF_OVERFLOW: f32 = 65536.0;

/**
 * Moves the fields into place, with the top exponent at that of f32's infinity, and then scales the rest down. Read
 * so, a subnormal has a false leading 1, which 2n - 2^-14 takes away; for a normal number that is the larger.
 * @interleave 2
 */
export function fromHalf(bits: vhalf): vfloat {
  // The sign lands on a bit that the mask sets anyway.
  const raised = or(i32x4.shl(bits, 13), i32x4.splat((255 - 31) << 23));
  const n = mulf(raised, twoTo(-112));
  return or(atMostf(n, subf(addf(n, n), MIN_NORMAL_HALF)), signBitf(i32x4.shl(bits, 16)));
}

export function widenHalf(bits: vhalf): vdouble {
  return f64x2.promote_low_f32x4(fromHalf(bits));
}

/**
 * Adding 2^13 times the leading power of two rounds to 11 bits, and leaves them at the bottom of the sum. A carry
 * out of them runs into the exponent, as it should.
 * @interleave 2
 */
export function toHalff(x: vfloat): vhalf {
  const size = i32x4.min_s(absf(x), splatf(HALF_OVERFLOW));
  const binade = i32x4.max_s(and(size, splatf(Infinity)), splatf(MIN_NORMAL_HALF));
  const rounder = i32x4.add(binade, i32x4.splat(13 << 23));
  const significand = i32x4.sub(addf(size, rounder), rounder);
  const exponent = i32x4.shr_u(i32x4.sub(binade, splatf(MIN_NORMAL_HALF)), 13);
  const flags = or(i32x4.shr_u(signBitf(x), 16), and(isNanf(x), i32x4.splat(0x200)));
  return or(i32x4.add(significand, exponent), flags);
}

export function toHalf(x: vodd): vhalf {
  return toHalff(x);
}

/** The nearest half, as an f64. Adding 2^42 times the leading power of two rounds to 11 bits. */
export function roundToHalf(x: vdouble): vdouble {
  const rounder = mul(clamp(and(x, splat(Infinity)), MIN_NORMAL_HALF, HALF_OVERFLOW), twoTo(42));
  const size = sub(add(abs(x), rounder), rounder);
  return or(choose(ge(size, HALF_OVERFLOW), splat(Infinity), size), signBit(x));
}
