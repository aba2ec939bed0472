/**
 * The logistic function, its inverse and its logarithm in four f32 lanes. Each is a quotient of unrounded sums, or
 * twice the atanh of one, so that only the last addition has an error of the result's size.
 */
import { LN2F_HI, LN2F_LO, LOG2EF } from "../fitted/exp";
import { closeExpExcessf, farAtanhExcessf } from "../fitted/logistic";
// prettier-ignore
import {
  ROUNDERF, absf, addf, all, and, andNot, atLeastf, atMostf, choose, divf, eqf, isPositiveNormalf,
  leadingBits, ltf, mulAddf, mulf, negf, or, orderedSumError, powerOfTwof, signBitf, splatf, subf, sumError,
  vfloat,
} from "../lanes";
import { normalizedf, withLogRules } from "../log/core";

/** Below this, e^t rounds to 0. */
const SATURATED: f32 = -105.0;

/** An exponential below 2^FLOOR is computed at that size and scaled last, so that no term of it underflows. */
const FLOOR: f32 = -32.0;

function exponentOfTwo(t: vfloat): vfloat {
  return subf(mulAddf(t, LOG2EF, ROUNDERF), ROUNDERF);
}

/** e^t, rounded, and what that rounding lost, for t from SATURATED to 0. Both still lack the factor `restOf(t)`. */
function exponentialParts(t: vfloat): [vfloat, vfloat] {
  const k = exponentOfTwo(t);
  const rHead = subf(t, mulf(k, LN2F_HI));
  const rTail = mulf(k, -LN2F_LO);
  const r = addf(rHead, rTail);
  const small = mulAddf(mulf(r, r), mulAddf(r, closeExpExcessf(r), 0.5), rTail);
  const sum = addf(addf(rHead, small), 1.0);
  const scale = powerOfTwof(addf(atLeastf(k, FLOOR), ROUNDERF));
  return [mulf(sum, scale), mulf(addf(addf(subf(1.0, sum), rHead), small), scale)];
}

/** The power of two that a result for x lacks, or 0 where the product would underflow to that, which is slow. */
function restOf(t: vfloat, x: vfloat): vfloat {
  const rest = powerOfTwof(and(ltf(x, 0.0), addf(atMostf(subf(exponentOfTwo(t), FLOOR), 0.0), ROUNDERF)));
  return andNot(rest, ltf(x, SATURATED));
}

/** -abs(x), from SATURATED up. */
function folded(x: vfloat): vfloat {
  return atLeastf(negf(absf(x)), SATURATED);
}

/** A quotient of sums as a head of 12 bits and a tail, by the steps of `quotientOfSums`. */
function quotientParts(top: vfloat, topTail: vfloat, bottom: vfloat, bottomTail: vfloat): [vfloat, vfloat] {
  const inverse = divf(1.0, bottom);
  const short = leadingBits<f32>(bottom, 12);
  const rest = addf(subf(bottom, short), bottomTail);
  const estimate = leadingBits<f32>(mulf(top, inverse), 12);
  const remainder = addf(subf(top, mulf(estimate, short)), subf(topTail, mulf(estimate, rest)));
  return [estimate, mulf(remainder, inverse)];
}

/** base + 2·atanh(head + tail) + small, for a sum within ±1/3. */
function plusTwiceAtanh(base: vfloat, small: vfloat, head: vfloat, tail: vfloat): vfloat {
  const s = addf(head, tail);
  const square = mulf(s, s);
  const twice = addf(head, head);
  const sum = addf(base, twice);
  const rest = addf(addf(sumError<f32>(base, twice, sum), small), addf(tail, tail));
  return addf(sum, mulAddf(mulf(s, square), farAtanhExcessf(square), rest));
}

/**
 * With e = e^-abs(x), it is 1/(1 + e) or e/(1 + e).
 * Worst error: 0.778 ULP at -87.65727996826172 (exhaustive).
 * @interleave 2
 */
export function expitf(x: vfloat): vfloat {
  const t = folded(x);
  const [e, eTail] = exponentialParts(t);
  const negative = ltf(x, 0.0);
  const bottom = addf(e, 1.0);
  const bottomTail = addf(orderedSumError<f32>(splatf(1.0), e, bottom), eTail);
  const y = addf(
    ...quotientParts(choose(negative, e, splatf(1.0)), and(negative, eTail), bottom, bottomTail),
  );
  return mulf(y, restOf(t, x));
}

/**
 * max(x, 0) + 2·atanh(e/(2 + e))
 * Worst error: 0.778 ULP at -87.65727996826172 (exhaustive).
 * @interleave 2
 */
export function softplusf(x: vfloat): vfloat {
  const t = folded(x);
  const [e, eTail] = exponentialParts(t);
  const bottom = addf(e, 2.0);
  const bottomTail = addf(orderedSumError<f32>(splatf(2.0), e, bottom), eTail);
  const y = plusTwiceAtanh(atLeastf(x, 0.0), splatf(0.0), ...quotientParts(e, eTail, bottom, bottomTail));
  return choose(eqf(x, Infinity), x, mulf(y, restOf(t, x)));
}

/**
 * -softplus(-x)
 * Worst error: 0.778 ULP at 87.65727996826172 (exhaustive).
 * @interleave 2
 */
export function log_expitf(x: vfloat): vfloat {
  return negf(softplusf(negf(x)));
}

/**
 * With v the smaller of p and 1 - p, w = 1 - v, and m = 2^k·v near w, its size is k·ln 2 + 2·atanh((w - m)/(w + m)).
 * The heads of w and m are within a factor of 2, so their difference is exact.
 * Worst error: 0.568 ULP at 0.4158916771411896 (exhaustive).
 * @interleave 2
 */
export function logitf(p: vfloat): vfloat {
  const v = atMostf(p, subf(1.0, p));
  const ordinary = all(isPositiveNormalf(v));
  const bits = ordinary ? v : normalizedf(v);
  const w = subf(1.0, v);
  const wTail = subf(subf(1.0, w), v);
  const shift = i32x4.shr_u(i32x4.add(i32x4.sub(w, bits), i32x4.splat(1 << 22)), 23);
  const m = i32x4.add(bits, i32x4.shl(shift, 23));
  const difference = subf(w, m);
  const top = addf(difference, wTail);
  const bottom = addf(w, m);
  const topTail = orderedSumError<f32>(difference, wTail, top);
  const [head, tail] = quotientParts(top, topTail, bottom, addf(sumError<f32>(w, m, bottom), wTail));
  const k = f32x4.convert_i32x4_s(shift);
  const size = plusTwiceAtanh(mulf(k, LN2F_HI), mulf(k, LN2F_LO), head, tail);
  return or(ordinary ? size : absf(withLogRules<f32>(v, size)), signBitf(subf(p, 0.5)));
}
