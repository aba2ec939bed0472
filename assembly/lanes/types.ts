/**
 * Every vector is a v128. These names say what its lanes hold, and tell the build how to loop over a kernel.
 * A kernel takes four elements at a time, or two if any of its types has 64-bit lanes; narrower types then fill
 * the low two lanes.
 *
 * The type checker keeps kinds of lane apart, and the compiler sees each as v128. A bare v128, which is what wasm's
 * instructions take and give, passes for any of them.
 */
type Lanes<Kind> = v128 & { readonly lanes?: Kind };

export type vdouble = Lanes<"f64">;
export type vfloat = Lanes<"f32">;
/** f32 in memory and f64 in the lanes: widened on load, rounded once on store. */
export type vwide = Lanes<"f64">;
/** f64 in memory and f32 in the lanes, by `roundedToOdd`: an operand on its way to a narrower format still. */
export type vodd = Lanes<"f32">;
export type vint = Lanes<"i32">;
export type vuint = Lanes<"i32">;
export type vlong = Lanes<"i64">;
export type vulong = Lanes<"i64">;
/** binary16 bits, in 32-bit lanes. */
export type vhalf = Lanes<"i32">;
/** The bits of bfloat16 and of the two 8-bit formats, in 32-bit lanes. */
export type vbfloat = Lanes<"i32">;
export type ve4m3 = Lanes<"i32">;
export type ve5m2 = Lanes<"i32">;
/** Any other 16 bits, in 32-bit lanes. */
export type vushort = Lanes<"i32">;
/** An integer as ROUNDER leaves it: a float, whose low bits hold that integer. */
export type vrounded = Lanes<"f64">;
/** The same for ROUNDERF. */
export type vroundedf = Lanes<"f32">;
/** All ones or all zeros in each lane. */
export type vmask = Lanes<"mask">;

/** A vector, or a number that stands for itself in every lane. */
export type Doubles = vdouble | f64;
export type Floats = vfloat | f32;

/** The same bits, to be read as another kind of lane. It costs nothing. */
export function bitsOf(a: v128): v128 {
  return a;
}

function withStickyBit(x: vdouble): vfloat {
  const dropped = i64x2.splat((1 << 29) - 1);
  return f32x4.demote_f64x2_zero(v128.andnot(v128.or(x, i64x2.add(v128.and(x, dropped), dropped)), dropped));
}

/** Four values in 24 bits, the last set if any was dropped. Rounding that to 22 bits or fewer rounds only once. */
export function roundedToOdd(low: vdouble, high: vdouble): vodd {
  return v128.shuffle<f64>(withStickyBit(low), withStickyBit(high), 0, 2);
}
