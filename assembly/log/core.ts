/**
 * The logarithm behind every base and every power.
 *
 * x = 2^k·z, with z in a range that straddles 1, so that nothing cancels near x = 1. In f64 a table of 128 cells
 * then gives ln x = k·ln 2 + ln c + ln(1 + r), where r = z/c - 1 is exact. In f32 there is no table, and
 * ln z = 2·atanh(s) with s = (z - 1)/(z + 1).
 *
 * The cores take positive normal numbers. `normalized` admits subnormals, and `withLogRules` all the rest.
 */
import { LN2F_HI, LN2F_LO } from "../fitted/exp";
// prettier-ignore
import {
  LN2, LN2_HI, LN2_LO, MANTISSA_START, MANTISSA_STARTF, atanhExcessf, log2Ratio, logCells, logCubicExcess,
  logExcess, logRatio,
} from "../fitted/log";
// prettier-ignore
import {
  MIN_NORMAL, MIN_NORMALF, add, addf, and, choose, div, divf, gather, gatherPair, highRow, leadingBits,
  lowRow, lt, ltf, mul, mulAdd, mulAddf, mulf, or, orderedSumError, rowOffsetsFrom, splat, splatf, sub, subf,
  topWords, twoTo, vdouble, vfloat, vlong,
} from "../lanes";

/** Gives a subnormal the bits that it would have if the exponent field could go below 1. */
export function normalized(x: vdouble): vdouble {
  return choose(lt(x, MIN_NORMAL), i64x2.sub(mul(x, twoTo(52)), i64x2.splat((<i64>52) << 52)), x);
}

export function normalizedf(x: vfloat): vfloat {
  return choose(ltf(x, MIN_NORMALF), i32x4.sub(mulf(x, 8388608.0), i32x4.splat(23 << 23)), x);
}

/** y where x is positive and finite, and elsewhere what every logarithm of x is. */
export function withLogRules<T>(x: v128, y: v128): v128 {
  const zero = v128.splat<T>(<T>0.0);
  const infinity = v128.splat<T>(<T>Infinity);
  const finite = choose(v128.lt<T>(x, infinity), y, x);
  return or(choose(v128.eq<T>(x, zero), v128.neg<T>(infinity), finite), v128.lt<T>(x, zero));
}

/** Holds k in its top 12 bits, and below them the place of z in its range. */
function fromStart(x: vdouble): vlong {
  return i64x2.sub(x, splat(MANTISSA_START));
}

/** The offset of the row for z, in a table with one for each cell. */
export function cellOffsets(x: vdouble, rowBytes: i32): vlong {
  return rowOffsetsFrom(fromStart(x), 45, 128, rowBytes);
}

/** z and k. */
export function logSplit(x: vdouble): [vdouble, vdouble] {
  const offset = fromStart(x);
  const k = i32x4.shr_s(topWords<f64>(offset), 20);
  return [i64x2.sub(x, and(offset, i64x2.splat((<i64>-1) << 52))), f64x2.convert_low_i32x4_s(k)];
}

export function logSplitf(x: vfloat): [vfloat, vfloat] {
  const k = i32x4.shr_s(i32x4.sub(x, splatf(MANTISSA_STARTF)), 23);
  return [i32x4.sub(x, i32x4.shl(k, 23)), f32x4.convert_i32x4_s(k)];
}

/**
 * ln x as a head and a tail, which is below 2^-8 of the head and, if `extended`, 2^-16. Their sum is good to 2^-58
 * relative and 2^-65 absolute; if `extended`, to 2^-66 relative.
 */
function logSum(x: vdouble, extended: bool): [vdouble, vdouble] {
  const [z, k] = logSplit(x);
  const offsets = rowOffsetsFrom(fromStart(x), 45, 128, 32);
  const low = lowRow(logCells(), offsets);
  const high = highRow(logCells(), offsets);
  // Both heads are multiples of 2^-42, so this sum is exact.
  const [logHead, logTail] = gatherPair(low, high, 0);
  const coarse = mulAdd(k, LN2_HI, logHead);
  const coarseTail = mulAdd(k, LN2_LO, logTail);

  // 1/c has 8 bits, so both products are exact. So is the first difference, by cancellation, and r fits in 53 bits.
  const reciprocal = gather(low, high, 2);
  const zHead = leadingBits<f64>(z, 20);
  const r = mulAdd(sub(z, zHead), reciprocal, sub(mul(zHead, reciprocal), 1.0));
  const square = mul(r, r);

  const linear = add(coarse, r);
  const linearTail = add(orderedSumError<f64>(coarse, r, linear), coarseTail);
  if (!extended) return [linear, mulAdd(square, logExcess(r), linearTail)];

  // The head of r is squared exactly: -r²/2 = -short²/2 - (r - short)·(r + short)/2.
  const short = leadingBits<f64>(r, 26);
  const quadratic = mul(mul(short, -0.5), short);
  const quadraticTail = mul(mul(sub(r, short), -0.5), add(r, short));
  const head = add(linear, quadratic);
  const tail = add(add(orderedSumError<f64>(linear, quadratic, head), quadraticTail), linearTail);
  return [head, mulAdd(mul(square, r), logCubicExcess(r), tail)];
}

/** Enough for any logarithm rounded to f64. */
export function logParts(x: vdouble): [vdouble, vdouble] {
  return logSum(x, false);
}

/** The extended-precision logarithm, for powers, which multiply its error by up to 745. */
export function logExtended(x: vdouble): [vdouble, vdouble] {
  return logSum(x, true);
}

/** s and k. */
function atanhSplit(x: vdouble): [vdouble, vdouble] {
  const [z, k] = logSplit(x);
  return [div(sub(z, 1.0), add(z, 1.0)), k];
}

/** log2 x to 2^-37.6, for f32 results. Exact at powers of two. */
export function log2Wide(x: vdouble): vdouble {
  const [s, k] = atanhSplit(x);
  return mulAdd(s, log2Ratio(mul(s, s)), k);
}

/** ln x to 2^-30, for f32 results. */
export function logWide(x: vdouble): vdouble {
  const [s, k] = atanhSplit(x);
  return mulAdd(s, logRatio(mul(s, s)), mul(k, LN2));
}

/**
 * The second and third terms of ln(1 + f) = f - f²/2 + s·(f²/2 + R), for f = z - 1 and R = 2·atanh(s)/s - 2. This
 * follows from 2s = f - s·f, and keeps the rounding errors of the quotient in a term of third order.
 */
export function logTermsf(f: vfloat): [vfloat, vfloat] {
  const s = divf(f, addf(f, 2.0));
  const square = mulf(s, s);
  const half = mulf(mulf(f, 0.5), f);
  return [half, mulf(s, mulAddf(square, atanhExcessf(square), half))];
}

/** ln x + correction in f32. The head, k·ln 2 + f, is an exact sum, so a correction may add a third of an ULP. */
export function correctedLogf(x: vfloat, correction: vfloat): vfloat {
  const [z, k] = logSplitf(x);
  const f = subf(z, 1.0);
  const coarse = mulf(k, LN2F_HI);
  const head = addf(coarse, f);
  const [half, beyond] = logTermsf(f);
  const small = addf(beyond, mulAddf(k, LN2F_LO, addf(correction, orderedSumError<f32>(coarse, f, head))));
  return subf(head, subf(half, small));
}

/** f - ln(1 + f), for f = z - 1. */
export function logDeficitf(f: vfloat): vfloat {
  const [half, beyond] = logTermsf(f);
  return subf(half, beyond);
}
