/**
 * Every vector is a v128. These names say what its lanes hold, and tell the build how to loop over a kernel.
 * A kernel takes four elements at a time, or two if any of its types has 64-bit lanes; narrower types then fill
 * the low two lanes.
 */

export type vdouble = v128;
export type vfloat = v128;
/** f32 in memory and f64 in the lanes: widened on load, rounded once on store. */
export type vwide = v128;
/** f64 in memory and f32 in the lanes, by `roundedToOdd`: an operand on its way to a narrower format still. */
export type vodd = v128;
export type vint = v128;
export type vuint = v128;
export type vlong = v128;
export type vulong = v128;
/** binary16 bits, in 32-bit lanes. */
export type vhalf = v128;
/** Any other 16 bits, in 32-bit lanes. */
export type vushort = v128;
/** All ones or all zeros in each lane. */
export type vmask = v128;

/** Two results: the function returns the first, and `second()` then gives the other. */
export type Both<_First, _Second> = v128;

// The build keeps this in a register, so a second result costs nothing.
let secondResult: v128 = i64x2(0, 0);

export function both(first: v128, other: v128): v128 {
  secondResult = other;
  return first;
}

/** Read it before calling anything else that returns two results. */
export function second(): v128 {
  return secondResult;
}

function withStickyBit(x: vdouble): vfloat {
  const dropped = i64x2.splat((1 << 29) - 1);
  return f32x4.demote_f64x2_zero(v128.andnot(v128.or(x, i64x2.add(v128.and(x, dropped), dropped)), dropped));
}

/** Four values in 24 bits, the last set if any was dropped. Rounding that to 22 bits or fewer rounds only once. */
export function roundedToOdd(low: vdouble, high: vdouble): vodd {
  return v128.shuffle<f64>(withStickyBit(low), withStickyBit(high), 0, 2);
}
