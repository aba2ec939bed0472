/** Counting and rearranging the bits of an integer. */
import { and, andNot, bitsOf, choose, or, topWords, vint, vlong, vuint, vulong } from "../lanes";

/** The low words of two 64-bit lanes, where a vint beside them has its elements. */
export function lowWords(n: v128): vint {
  return v128.shuffle<i32>(n, n, 0, 2, 0, 2);
}

/** @interleave 2 */
export function popc(x: vuint): vint {
  return i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_s(i8x16.popcnt(x)));
}

/** @interleave 2 */
export function popcll(x: vulong): vint {
  const counts = popc(bitsOf(x));
  return i32x4.add(lowWords(counts), topWords<f64>(counts));
}

/**
 * The exponent of x as an f32 tells its leading bit. Clearing the bit 8 places below that keeps the conversion from
 * rounding up. A top bit reads as a sign, which makes the exponent so large that the difference saturates at 0.
 * @interleave 2
 */
export function clz(x: vint): vint {
  const exponent = i32x4.shr_u(f32x4.convert_i32x4_s(andNot(x, i32x4.shr_u(x, 8))), 23);
  return i32x4.min_s(i16x8.sub_sat_u(i32x4.splat(127 + 31), exponent), i32x4.splat(32));
}

/** @interleave 2 */
export function clzll(x: vlong): vint {
  const counts = clz(bitsOf(x));
  const high = topWords<f64>(counts);
  return i32x4.add(high, and(lowWords(counts), i32x4.eq(high, i32x4.splat(32))));
}

/**
 * x & -x is the lowest set bit alone.
 * @interleave 2
 */
export function ffs(x: vint): vint {
  return i32x4.sub(i32x4.splat(32), clz(and(x, i32x4.neg(x))));
}

/** @interleave 2 */
export function ffsll(x: vlong): vint {
  return i32x4.sub(i32x4.splat(64), clzll(and(x, i64x2.neg(x))));
}

/** Reverses the bits of every byte. Each half of it looks up its mirror image. */
function mirroredBytes(x: v128): v128 {
  const mirrors = i8x16(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);
  const low = i8x16.swizzle(mirrors, and(x, i8x16.splat(15)));
  const high = i8x16.swizzle(mirrors, and(i32x4.shr_u(x, 4), i8x16.splat(15)));
  return or(i32x4.shl(low, 4), high);
}

/** @interleave 2 */
export function brev(x: vuint): vuint {
  return i8x16.swizzle(mirroredBytes(x), i8x16(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12));
}

/** @interleave 2 */
export function brevll(x: vulong): vulong {
  return i8x16.swizzle(mirroredBytes(x), i8x16(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8));
}

/** Spreads the four selectors over four bytes. Two bits of each pick a byte of its own lane, and the third x or y. */
export function byte_perm(x: vuint, y: vuint, selectors: vuint): vuint {
  const pairs = i8x16.swizzle(selectors, i8x16(0, -1, 1, -1, 4, -1, 5, -1, 8, -1, 9, -1, 12, -1, 13, -1));
  const picks = and(or(pairs, i32x4.shl(pairs, 4)), i8x16.splat(7));
  const bytes = or(and(picks, i8x16.splat(3)), i32x4(0, 0x04040404, 0x08080808, 0x0c0c0c0c));
  return choose(i8x16.gt_s(picks, i8x16.splat(3)), i8x16.swizzle(y, bytes), i8x16.swizzle(x, bytes));
}
