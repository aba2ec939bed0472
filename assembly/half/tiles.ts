/**
 * The loops of `toHalf` and `toHalff` over a tile. They give the same bits as those, but take eight elements at a time,
 * so that the last steps work in 16-bit lanes.
 */
import { absf, addf, and, andNot, atMostf, or, splatf, vfloat, vint } from "../lanes";
import { HALF_OVERFLOW, MIN_NORMAL_HALF } from "./binary16";

/** A low word that is not zero becomes a single bit, which an f32 has room for. */
function withStickyWord(x: v128): vfloat {
  return f32x4.demote_f64x2_zero(
    i32x4.mul(i32x4.min_u(x, i32x4(1, -1, 1, -1)), i32x4(1 << 30, 1, 1 << 30, 1)),
  );
}

/** Four f64s as f32s that round to 20 bits or fewer as they would, unless they are subnormal. */
export function loadSticky(address: usize): vfloat {
  return v128.shuffle<f64>(withStickyWord(v128.load(address)), withStickyWord(v128.load(address, 16)), 0, 2);
}

/**
 * As in `roundedSize`, the sum has the significand in its lower 16 bits and the exponent in its upper ones. One dot
 * product joins the two. A NaN gives more than 0x7fff.
 */
function sizeBits(x: vfloat): vint {
  const size = atMostf(absf(x), HALF_OVERFLOW);
  const binade = i32x4.max_s(and(size, splatf(Infinity)), splatf(MIN_NORMAL_HALF));
  const sum = addf(size, i32x4.add(binade, i32x4.splat(13 << 23)));
  return i32x4.sub(i32x4.dot_i16x8_s(sum, i32x4.splat(0x80001)), i32x4.splat((127 - 14 + 13) << 10));
}

/** Narrowing saturates, which keeps a float's sign and makes every NaN 0x7fff. */
function eightHalves(low: vfloat, high: vfloat): v128 {
  const sizes = i16x8.narrow_i32x4_s(sizeBits(low), sizeBits(high));
  const signs = andNot(i16x8.narrow_i32x4_s(low, high), i16x8.splat(0x7fff));
  return or(sizes, andNot(signs, i16x8.eq(sizes, i16x8.splat(0x7fff))));
}

export function toHalf_tile(count: usize, from: usize, to: usize): void {
  for (let i: usize = 0; i < 2 * count; i += 16)
    v128.store(to + i, eightHalves(loadSticky(from + 4 * i), loadSticky(from + 4 * i + 32)));
}

export function toHalff_tile(count: usize, from: usize, to: usize): void {
  for (let i: usize = 0; i < 2 * count; i += 16)
    v128.store(to + i, eightHalves(v128.load(from + 2 * i), v128.load(from + 2 * i, 16)));
}
