/** The conversions of integers that wasm has no single vector instruction for. */
import { add, vdouble, vlong, vulong } from "../lanes";
import { toLong as saturated, wordsOf } from "../representation/long";

export function fromLong(n: vlong): vdouble {
  return add(...wordsOf(n, true));
}

export function fromUlong(n: vulong): vdouble {
  return add(...wordsOf(n, false));
}

export function toLong(x: vdouble): vlong {
  return saturated(x);
}

/** Narrows 32-bit integers to bytes, with saturation. */
export function toBytes(count: usize, from: usize, to: usize): void {
  for (let i: usize = 0; i < count; i += 8) {
    const shorts = i16x8.narrow_i32x4_s(v128.load(from + 4 * i), v128.load(from + 4 * i, 16));
    v128.store64_lane(to + i, i8x16.narrow_i16x8_u(shorts, shorts), 0);
  }
}
