/** The rounding errors of sums and products, without FMA. T is the lane type, f64 or f32. */

/** a + b - sum exactly, where sum is a + b rounded, and abs(a) >= abs(b) or a is 0. */
export function orderedSumError<T>(a: v128, b: v128, sum: v128): v128 {
  return v128.add<T>(v128.sub<T>(a, sum), b);
}

/** a + b - sum exactly, where sum is a + b rounded, for operands in either order. */
export function sumError<T>(a: v128, b: v128, sum: v128): v128 {
  const bPart = v128.sub<T>(sum, a);
  return v128.add<T>(v128.sub<T>(a, v128.sub<T>(sum, bPart)), v128.sub<T>(b, bPart));
}

/** The leading `count` significant bits of a, truncated. The rest, a - leadingBits(a), is exact. */
export function leadingBits<T>(a: v128, count: i32): v128 {
  if (sizeof<T>() == 8) return v128.and(a, i64x2.splat((<i64>-1) << (53 - count)));
  return v128.and(a, i32x4.splat(-1 << (24 - count)));
}

/**
 * a rounded to half its bits (26 or 12). The rest, being signed, fits in as few, so products of the halves of two
 * numbers are exact. Rounding the bit pattern overflows only in the top 2^-27 of the last binade.
 */
function roundedHalf<T>(a: v128): v128 {
  if (sizeof<T>() == 8) return leadingBits<T>(i64x2.add(a, i64x2.splat(1 << 26)), 26);
  return leadingBits<T>(i32x4.add(a, i32x4.splat(1 << 11)), 12);
}

/** a·b - product exactly, where product is a·b rounded, unless a partial product overflows or underflows. */
export function productError<T>(a: v128, b: v128, product: v128): v128 {
  const aHigh = roundedHalf<T>(a);
  const bHigh = roundedHalf<T>(b);
  const aLow = v128.sub<T>(a, aHigh);
  const bLow = v128.sub<T>(b, bHigh);
  const leading = v128.sub<T>(v128.mul<T>(aHigh, bHigh), product);
  const crossed = v128.add<T>(v128.add<T>(leading, v128.mul<T>(aHigh, bLow)), v128.mul<T>(aLow, bHigh));
  return v128.add<T>(crossed, v128.mul<T>(aLow, bLow));
}
