/** Conversions to and from OCP's two 8-bit formats. Each rounds at most once, to nearest even, and saturates. */
// prettier-ignore
import {
  absf, addf, and, atMostf, choose, isNanf, or, signBitf, splatf, subf, twoTo, vdouble, ve4m3, ve5m2, vfloat,
  vodd,
} from "../lanes";
import { fromHalf, roundedSize } from "../half/binary16";

const NAN_CODE: i32 = 0x7f;

function packed(x: vfloat, fractionBits: i32, minNormal: f32, largest: f32): v128 {
  const size = roundedSize(i32x4.min_s(absf(x), splatf(largest)), fractionBits, minNormal);
  return choose(isNanf(x), i32x4.splat(NAN_CODE), or(size, i32x4.shr_u(signBitf(x), 24)));
}

/** @interleave 2 */
export function toE4m3f(x: vfloat): ve4m3 {
  return packed(x, 3, <f32>twoTo(-6), 448.0);
}

export function toE4m3(x: vodd): ve4m3 {
  return toE4m3f(x);
}

/** @interleave 2 */
export function toE5m2f(x: vfloat): ve5m2 {
  return packed(x, 2, <f32>twoTo(-14), 57344.0);
}

export function toE5m2(x: vodd): ve5m2 {
  return toE5m2f(x);
}

/** As in `fromHalf`, 2n - 2^-6 takes away the false leading 1 of a subnormal. The last code is the only NaN. */
export function fromE4m3(bits: ve4m3): vfloat {
  const size = and(bits, i32x4.splat(NAN_CODE));
  const n = i32x4.add(i32x4.shl(size, 20), splatf(twoTo(-7)));
  const value = or(atMostf(n, subf(addf(n, n), twoTo(-6))), signBitf(i32x4.shl(bits, 24)));
  return or(value, absf(i32x4.eq(size, i32x4.splat(NAN_CODE))));
}

export function widenE4m3(bits: ve4m3): vdouble {
  return f64x2.promote_low_f32x4(fromE4m3(bits));
}

/** E5M2 is the upper byte of a half. */
export function fromE5m2(bits: ve5m2): vfloat {
  return fromHalf(i32x4.shl(bits, 8));
}

export function widenE5m2(bits: ve5m2): vdouble {
  return f64x2.promote_low_f32x4(fromE5m2(bits));
}
