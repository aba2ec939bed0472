/** Conversions to and from IEEE binary16, each with at most one rounding, to nearest even. */
// prettier-ignore
import {
  absf, addf, and, atMostf, choose, isNanf, mulf, or, signBitf, splatf, subf, twoTo, vdouble, vfloat, vhalf,
  vodd,
} from "../lanes";

export const MIN_NORMAL_HALF: f32 = 0.00006103515625;

/** The first value past the largest half: anything that rounds to it is infinite. */
export const HALF_OVERFLOW: f32 = 65536.0;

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
 * The bits of a size in a narrower format. Adding a large multiple of its leading power of two rounds it, and leaves
 * the kept bits at the bottom of the sum. A carry out of them runs into the exponent, as it should.
 */
export function roundedSize(size: vfloat, fractionBits: i32, minNormal: f32): v128 {
  const dropped = 23 - fractionBits;
  const binade = i32x4.max_s(and(size, splatf(Infinity)), splatf(minNormal));
  const rounder = i32x4.add(binade, i32x4.splat(dropped << 23));
  const significand = i32x4.sub(addf(size, rounder), rounder);
  return i32x4.add(significand, i32x4.shr_u(i32x4.sub(binade, splatf(minNormal)), dropped));
}

/** Every NaN gives 0x7fff, as on a GPU. */
export function toHalff(x: vfloat): vhalf {
  const size = roundedSize(i32x4.min_s(absf(x), splatf(HALF_OVERFLOW)), 10, MIN_NORMAL_HALF);
  return choose(isNanf(x), i32x4.splat(0x7fff), or(size, i32x4.shr_u(signBitf(x), 16)));
}

export function toHalf(x: vodd): vhalf {
  return toHalff(x);
}
