/**
 * Euclidean lengths of up to four coordinates, and their inverses.
 *
 * The square root halves a relative error. So if the sum of squares is rounded only once, that adds at most
 * 0.354 ULP to the root's own rounding, and a representable length comes out exact.
 */
// prettier-ignore
import {
  abs, absf, add, all, and, andNot, any, atLeast, atLeastf, choose, div, eq, eqf, ge, gt, isNan,
  isPositiveNormalf, le, leadingBits, lt, mul, mulAdd, splat, splatf, sqrt, sqrtf, sub, twoTo, vdouble,
  vfloat, vmask, vwide,
} from "../lanes";

/** Between these sizes no square overflows, and none that counts underflows. */
export const LEAST_ORDINARY: f64 = 1e-135;
export const GREATEST_ORDINARY: f64 = 1e135;

/** A factor that brings any larger size into that range, as its inverse does any smaller one. */
export const SHRINK_EXPONENT: i32 = -640;

/** Adds up the first `count` terms. */
function total(x: vdouble, y: vdouble, z: vdouble, w: vdouble, count: i32): vdouble {
  return count == 2 ? add(x, y) : add(add(x, y), count == 3 ? z : add(z, w));
}

/** x² - head², where the head is x in fewer bits. */
export function squareTail(x: vdouble, head: vdouble): vdouble {
  return mul(sub(x, head), add(x, head));
}

/**
 * 1/sqrt(head + tail), good to 2^-61 before its rounding. An estimate t of 13 bits makes e = 1 - t²·(head + tail)
 * all but exact, and the result is t/sqrt(1 - e), by the binomial series.
 */
export function inverseRoot(head: vdouble, tail: vdouble): vdouble {
  const t = leadingBits<f64>(div(1.0, sqrt(head)), 13);
  const square = mul(t, t);
  const short = leadingBits<f64>(head, 27);
  const e = sub(sub(1.0, mul(square, short)), mul(square, add(sub(head, short), tail)));
  const high = mulAdd(mulAdd(e, 63.0 / 256.0, 35.0 / 128.0), e, 5.0 / 16.0);
  return mulAdd(mul(t, e), mulAdd(high, mul(e, e), mulAdd(e, 3.0 / 8.0, 0.5)), t);
}

function sizeOf(x: vdouble, y: vdouble, z: vdouble, w: vdouble, count: i32): vdouble {
  return total(abs(x), abs(y), abs(z), abs(w), count);
}

/** Rounds every coordinate to a grid of 2^-25 of their size, on which the squares and their sum are exact. */
function lengthInRange(x: vdouble, y: vdouble, z: vdouble, w: vdouble, count: i32, inverse: bool): vdouble {
  const rounder = mul(sizeOf(x, y, z, w, count), twoTo(29));
  const a = sub(add(x, rounder), rounder);
  const b = sub(add(y, rounder), rounder);
  const c = sub(add(z, rounder), rounder);
  const d = sub(add(w, rounder), rounder);
  const head = total(mul(a, a), mul(b, b), mul(c, c), mul(d, d), count);
  const tail = total(squareTail(x, a), squareTail(y, b), squareTail(z, c), squareTail(w, d), count);
  return inverse ? inverseRoot(head, tail) : sqrt(add(head, tail));
}

function length(x: vdouble, y: vdouble, z: vdouble, w: vdouble, count: i32, inverse: bool): vdouble {
  const size = sizeOf(x, y, z, w, count);
  if (!all(and(ge(size, LEAST_ORDINARY), le(size, GREATEST_ORDINARY))))
    return lengthRare(x, y, z, w, inverse);
  return lengthInRange(x, y, z, w, count, inverse);
}

function hasInfinity(x: vdouble, y: vdouble, z: vdouble, w: vdouble): vmask {
  return eq(atLeast(atLeast(atLeast(atLeast(0.0, abs(x)), abs(y)), abs(z)), abs(w)), Infinity);
}

/**
 * Ordinary lanes get their ordinary bits, since their scale is 1 and a coordinate of zero adds nothing.
 * @noinline
 */
function lengthRare(x: vdouble, y: vdouble, z: vdouble, w: vdouble, inverse: bool): vdouble {
  const size = sizeOf(x, y, z, w, 4);
  const growth = choose(lt(size, LEAST_ORDINARY), splat(twoTo(-SHRINK_EXPONENT)), splat(1.0));
  const scale = choose(gt(size, GREATEST_ORDINARY), splat(twoTo(SHRINK_EXPONENT)), growth);
  const scaled = lengthInRange(mul(x, scale), mul(y, scale), mul(z, scale), mul(w, scale), 4, inverse);
  const isInfinite = hasInfinity(x, y, z, w);
  if (inverse) return andNot(choose(eq(size, 0.0), splat(Infinity), mul(scaled, scale)), isInfinite);
  return choose(isInfinite, splat(Infinity), div(scaled, scale));
}

/** The squares of the two low f32 lanes, which are exact in f64 and in its range. */
function lowSquares(x: vfloat): vdouble {
  const wide = f64x2.promote_low_f32x4(x);
  return mul(wide, wide);
}

function highSquares(x: vfloat): vdouble {
  return lowSquares(v128.shuffle<f64>(x, x, 1, 1));
}

function narrowed(low: vdouble, high: vdouble): vfloat {
  return v128.shuffle<f64>(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(high), 0, 2);
}

/** The root is taken in four lanes, if the sum of squares is a normal f32. */
function lengthf(x: vfloat, y: vfloat, z: vfloat, w: vfloat, count: i32): vfloat {
  const low = total(lowSquares(x), lowSquares(y), lowSquares(z), lowSquares(w), count);
  const high = total(highSquares(x), highSquares(y), highSquares(z), highSquares(w), count);
  const sum = narrowed(low, high);
  if (all(isPositiveNormalf(sum))) return sqrtf(sum);
  const largest = atLeastf(atLeastf(atLeastf(atLeastf(0.0, absf(x)), absf(y)), absf(z)), absf(w));
  const extreme = choose(eqf(largest, Infinity), largest, narrowed(sqrt(low), sqrt(high)));
  return choose(isPositiveNormalf(sum), sqrtf(sum), extreme);
}

function inverseLengthf(x: vwide, y: vwide, z: vwide, w: vwide, count: i32): vwide {
  const sum = total(mul(x, x), mul(y, y), mul(z, z), mul(w, w), count);
  const inverse = div(1.0, sqrt(sum));
  return any(isNan(sum)) ? andNot(inverse, hasInfinity(x, y, z, w)) : inverse;
}

/**
 * Worst error: 0.923 ULP at -2.6475913915e-313, 1.587464597498105e-308 (sampled).
 * @interleave 2
 */
export function hypot(x: vdouble, y: vdouble): vdouble {
  return length(x, y, splat(0.0), splat(0.0), 2, false);
}

/** Worst error: 0.853 ULP at 0.5001716613769531, 0.49998122453689575 (sampled). */
export function hypotf(x: vfloat, y: vfloat): vfloat {
  return lengthf(x, y, splatf(0.0), splatf(0.0), 2);
}

/**
 * Worst error: 0.751 ULP at 4.494232837147465e+307, -4.2709303393430093e+304 (sampled).
 * @interleave 2
 */
export function rhypot(x: vdouble, y: vdouble): vdouble {
  return length(x, y, splat(0.0), splat(0.0), 2, true);
}

/** Worst error: 0.501 ULP at -8.195639367158947e-8, -0.9999999403953552 (sampled). */
export function rhypotf(x: vwide, y: vwide): vwide {
  return inverseLengthf(x, y, splat(0.0), splat(0.0), 2);
}

/** Worst error: 0.927 ULP at -1.1125369292792753e-308, -1.65824117e-316, -1.112536929254046e-308 (sampled). */
export function norm3d(x: vdouble, y: vdouble, z: vdouble): vdouble {
  return length(x, y, z, splat(0.0), 3, false);
}

/** Worst error: 0.853 ULP at 0.49998974800109863, 0.500929594039917, -8.091097333011494e-42 (sampled). */
export function norm3df(x: vfloat, y: vfloat, z: vfloat): vfloat {
  return lengthf(x, y, z, splatf(0.0), 3);
}

/**
 * Worst error: 0.751 ULP at -3.428843234524651e+302, 2.9790908213527836e+307, -4.507166864926153e+307 (sampled).
 * @interleave 2
 */
export function rnorm3d(x: vdouble, y: vdouble, z: vdouble): vdouble {
  return length(x, y, z, splat(0.0), 3, true);
}

/** Worst error: 0.5 ULP at -9.903522675466284e+27, -426537679926864100000, 2.417854809763396e+24 (sampled). */
export function rnorm3df(x: vwide, y: vwide, z: vwide): vwide {
  return inverseLengthf(x, y, z, splat(0.0), 3);
}

/** Worst error: 0.924 ULP at 1.1125369292544727e-308, -8.94412140048642e-309, 5.56268464667064e-309, 3.928502461449446e-309 (sampled). */
export function norm4d(x: vdouble, y: vdouble, z: vdouble, w: vdouble): vdouble {
  return length(x, y, z, w, 4, false);
}

/** Worst error: 0.85 ULP at -8.407790785948902e-45, -1.0360350257049852e-38, 1.9999998807907104, 2.000046968460083 (sampled). */
export function norm4df(x: vfloat, y: vfloat, z: vfloat, w: vfloat): vfloat {
  return lengthf(x, y, z, w, 4);
}

/**
 * Worst error: 0.751 ULP at -4.494302379776373e+307, 6.85764867548177e+302, 4.4941375395058547e+307, -5.978120059388532e+307 (sampled).
 * @interleave 2
 */
export function rnorm4d(x: vdouble, y: vdouble, z: vdouble, w: vdouble): vdouble {
  return length(x, y, z, w, 4, true);
}

/** Worst error: 0.501 ULP at 1009747558400, 18446748471756063000, 4503605532950528, -64822796288 (sampled). */
export function rnorm4df(x: vwide, y: vwide, z: vwide, w: vwide): vwide {
  return inverseLengthf(x, y, z, w, 4);
}
