/** 1/√x, ∛x and 1/∛x, for either lane type T. */
import { cubeCorrection, cubeCorrectionf, cubeRefinement, cubeRefinementf } from "../fitted/roots";
// prettier-ignore
import {
  any, choose, leadingBits, mulAdd, mulAddf, or, splat, splatOf, twoTo, vdouble, vfloat, vmask, xor,
} from "../lanes";

/** The exponent of each root, in sixths. */
enum Root {
  INVERSE_SQUARE = -3,
  INVERSE_CUBE = -2,
  CUBE = 2,
}

function cube<T extends number>(a: v128): v128 {
  return v128.mul<T>(v128.mul<T>(a, a), a);
}

/**
 * x^(1/3) or x^(-1/3), up to 8% too large. The bits of a float are nearly its logarithm, so this takes a third of
 * their distance from those of 1. That is done in floating point, at a scale that leaves it in the mantissa.
 */
function firstGuess<T extends number>(x: v128, third: f64): v128 {
  if (sizeof<T>() == 8) {
    const bits = or(i64x2.shr_u(x, 12), splat(twoTo(52)));
    const one = 1023.0 * twoTo(40);
    return i64x2.shl(mulAdd(bits, third, (twoTo(52) + one) * (1.0 - third)), 12);
  }
  const one = 127.0 * twoTo(14);
  return i32x4.shl(mulAddf(f32x4.convert_i32x4_s(x), third / 512.0, twoTo(23) + one * (1.0 - third)), 9);
}

/**
 * A polynomial refines the guess, which is then cut to a third of its bits. Its cube is thus exact, and falls short
 * of x, or of 1/x, by a known fraction h. The root is the guess times (1 - h)^(-1/3).
 */
function cubeRoot<T extends number>(x: v128, isInverse: bool): v128 {
  const isDouble = sizeof<T>() == 8;
  const inverse = isInverse ? x : v128.div<T>(splatOf<T>(1.0), x);
  const first = firstGuess<T>(x, isInverse ? -1.0 / 3.0 : 1.0 / 3.0);
  const ratio = v128.mul<T>(v128.mul<T>(first, first), v128.mul<T>(first, inverse));
  const refined = v128.mul<T>(first, isDouble ? cubeRefinement(ratio) : cubeRefinementf(ratio));
  const guess = leadingBits<T>(refined, isDouble ? 17 : 8);
  const h = isInverse
    ? v128.sub<T>(splatOf<T>(1.0), v128.mul<T>(cube<T>(guess), x))
    : v128.mul<T>(v128.sub<T>(x, cube<T>(guess)), inverse);
  const correction = v128.mul<T>(v128.mul<T>(guess, h), isDouble ? cubeCorrection(h) : cubeCorrectionf(h));
  return v128.add<T>(guess, correction);
}

/** The square root comes after the division, and shrinks its rounding error to at most √2/4 ULP. */
function moderateRoot<T extends number>(x: v128, root: Root): v128 {
  if (root == Root.INVERSE_SQUARE) return v128.sqrt<T>(v128.div<T>(splatOf<T>(1.0), x));
  const size = v128.abs<T>(x);
  return or(cubeRoot<T>(size, root == Root.INVERSE_CUBE), xor(x, size));
}

/** Between this and its inverse, nothing above leaves the normal range. */
function moderate<T extends number>(): f64 {
  return twoTo(sizeof<T>() == 8 ? 1000 : 120);
}

/** NaN passes along the ordinary path. */
function rootOf<T extends number>(x: v128, root: Root): v128 {
  const size = v128.abs<T>(x);
  const small = v128.lt<T>(size, splatOf<T>(1.0 / moderate<T>()));
  const large = v128.gt<T>(size, splatOf<T>(moderate<T>()));
  return any(or(small, large)) ? rootRare<T>(x, root, small, large) : moderateRoot<T>(x, root);
}

/**
 * Scales x by 2^±96, whose roots are powers of two. Zeros and infinities are their own roots, or each other's.
 * @noinline
 */
function rootRare<T extends number>(x: v128, root: Root, small: vmask, large: vmask): v128 {
  const one = splatOf<T>(1.0);
  const scale = choose(small, splatOf<T>(twoTo(96)), choose(large, splatOf<T>(twoTo(-96)), one));
  const undo = choose(small, splatOf<T>(twoTo(-16 * root)), choose(large, splatOf<T>(twoTo(16 * root)), one));
  const scaled = v128.mul<T>(x, scale);
  const y = v128.mul<T>(moderateRoot<T>(scaled, root), undo);
  const limit = root == Root.CUBE ? x : v128.div<T>(one, root == Root.INVERSE_CUBE ? x : v128.sqrt<T>(x));
  return choose(v128.eq<T>(v128.add<T>(scaled, scaled), scaled), limit, y);
}

/**
 * √(1/x), in that order.
 * Worst error: 0.854 ULP at 7.999999999980296 (sampled).
 */
export function rsqrt(x: vdouble): vdouble {
  return rootOf<f64>(x, Root.INVERSE_SQUARE);
}

/**
 * From a guess of 17 bits, whose cube comes off x exactly.
 * Worst error: 0.501 ULP at 0.1249998452014828 (sampled).
 * @interleave 4
 */
export function cbrt(x: vdouble): vdouble {
  return rootOf<f64>(x, Root.CUBE);
}

/**
 * The product of x and the cube is rounded, which adds a third of an ULP.
 * Worst error: 0.831 ULP at -515.0603133270324 (sampled).
 * @interleave 2
 */
export function rcbrt(x: vdouble): vdouble {
  return rootOf<f64>(x, Root.INVERSE_CUBE);
}

/**
 * √(1/x), in that order.
 * Worst error: 0.85 ULP at 5.870019648878158e-39 (exhaustive).
 */
export function rsqrtf(x: vfloat): vfloat {
  return rootOf<f32>(x, Root.INVERSE_SQUARE);
}

/**
 * From a guess of 8 bits, whose cube comes off x exactly.
 * Worst error: 0.546 ULP at 1.1056729732791463e-38 (exhaustive).
 * @interleave 2
 */
export function cbrtf(x: vfloat): vfloat {
  return rootOf<f32>(x, Root.CUBE);
}

/**
 * The product of x and the cube is rounded, which adds a third of an ULP.
 * Worst error: 0.824 ULP at 1.5066078656068307e-38 (exhaustive).
 * @interleave 2
 */
export function rcbrtf(x: vfloat): vfloat {
  return rootOf<f32>(x, Root.INVERSE_CUBE);
}
