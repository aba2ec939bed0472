/** Loops over a tile with the same bits as the kernels of their names. They take eight elements at a time. */
import { absf, addf, any, isNanf, or, vfloat, vmask } from "../lanes";
import { loadSticky } from "../half/tiles";
import { roundedUpperHalf, toBfloat16, toBfloat16f } from "./bfloat16";

/** Stores eight bfloat16s as f32s. */
export function storeWidened(address: usize, bits: v128): void {
  const zero = i16x8.splat(0);
  v128.store(address, v128.shuffle<i16>(zero, bits, 0, 8, 1, 9, 2, 10, 3, 11));
  v128.store(address, v128.shuffle<i16>(zero, bits, 4, 12, 5, 13, 6, 14, 7, 15), 16);
}

export function fromBfloat16_tile(count: usize, from: usize, to: usize): void {
  for (let i: usize = 0; i < 2 * count; i += 16) storeWidened(to + 2 * i, v128.load(from + i));
}

function storeByPairs(from: usize, to: usize): void {
  for (let i: usize = 0; i < 16; i += 4) {
    const bits = toBfloat16(v128.load(from + 4 * i));
    v128.store32_lane(to + i, i16x8.narrow_i32x4_u(bits, bits), 0);
  }
}

function eightRounded(low: vfloat, high: vfloat): v128 {
  return i16x8.narrow_i32x4_s(
    i32x4.shr_s(roundedUpperHalf(low), 16),
    i32x4.shr_s(roundedUpperHalf(high), 16),
  );
}

/** Where either is NaN, and also where they are opposite infinities. */
function maybeNan(low: vfloat, high: vfloat): vmask {
  return isNanf(addf(low, high));
}

/** Where either is below the normal range but not zero. The offset makes zero the largest size, and the rest negative. */
function eitherTiny(low: vfloat, high: vfloat): vmask {
  const offset = i32x4.splat(i32.MAX_VALUE);
  const least = i32x4.min_s(i32x4.add(absf(low), offset), i32x4.add(absf(high), offset));
  return i32x4.gt_s(i32x4.splat(i32.MIN_VALUE + (1 << 23)), least);
}

/** A subnormal f32 may have lost its sticky bit, and a NaN must not be rounded. Those few go pair by pair. */
export function toBfloat16_tile(count: usize, from: usize, to: usize): void {
  for (let i: usize = 0; i < 2 * count; i += 16) {
    const low = loadSticky(from + 4 * i);
    const high = loadSticky(from + 4 * i + 32);
    if (any(or(eitherTiny(low, high), maybeNan(low, high)))) storeByPairs(from + 4 * i, to + i);
    else v128.store(to + i, eightRounded(low, high));
  }
}

export function toBfloat16f_tile(count: usize, from: usize, to: usize): void {
  for (let i: usize = 0; i < 2 * count; i += 16) {
    const low = v128.load(from + 2 * i);
    const high = v128.load(from + 2 * i, 16);
    if (any(maybeNan(low, high)))
      v128.store(to + i, i16x8.narrow_i32x4_u(toBfloat16f(low), toBfloat16f(high)));
    else v128.store(to + i, eightRounded(low, high));
  }
}
