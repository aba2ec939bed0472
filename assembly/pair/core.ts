/**
 * Arithmetic on unevaluated sums of two f64 or two f32 values. A plain operand is a pair whose low part is zero, for
 * which a sum or a product is exact. With u the unit roundoff, the methods and their bounds are from Joldes, Muller
 * and Popescu (2017), and for the root from Lefèvre and others (2023).
 */
// prettier-ignore
import {
  Both, add, all, and, andNot, both, choose, fractionBitsOf, isFiniteOf, isNanOf, maxExponentOf,
  orderedSumError, productError, second, splatOf, sub, sumError, topWords, twoTo, vdouble, vint, vmask,
} from "../lanes";
import { quotientRest } from "../arithmetic/residual";
import { scaled, split } from "../representation/exponent";

export enum Operation {
  SUM,
  ORDERED_SUM,
  PRODUCT,
  QUOTIENT,
  ROOT,
}

/** The same value with its high part rounded to nearest. Subtracting a tail of +0 keeps the sign of a zero head. */
function renormalized<T extends number>(head: v128, tail: v128): Both<v128, v128> {
  const hi = v128.sub<T>(head, v128.sub<T>(splatOf<T>(0.0), tail));
  return both(hi, orderedSumError<T>(head, tail, hi));
}

/** A high part that is not finite stands alone. */
export function settled<T extends number>(hi: v128, lo: v128): Both<v128, v128> {
  return both(hi, and(isFiniteOf<T>(hi), lo));
}

export function normalizedPair<T extends number>(head: v128, tail: v128): Both<v128, v128> {
  const hi = renormalized<T>(head, and(isFiniteOf<T>(head), tail));
  return settled<T>(hi, second());
}

/** The nearest pair of f32 values, in f64 lanes. */
export function narrowedPair(hi: vdouble, lo: vdouble): Both<vdouble, vdouble> {
  const head = f32x4.demote_f64x2_zero(hi);
  const tail = f32x4.demote_f64x2_zero(add(sub(hi, f64x2.promote_low_f32x4(head)), lo));
  const narrow = normalizedPair<f32>(head, tail);
  return both(f64x2.promote_low_f32x4(narrow), f64x2.promote_low_f32x4(second()));
}

/** Within 3u², since the low parts are summed exactly too. */
function sum<T extends number>(aHi: v128, aLo: v128, bHi: v128, bLo: v128): Both<v128, v128> {
  const high = v128.add<T>(aHi, bHi);
  const low = v128.add<T>(aLo, bLo);
  const head = renormalized<T>(high, v128.add<T>(sumError<T>(aHi, bHi, high), low));
  return renormalized<T>(head, v128.add<T>(second(), sumError<T>(aLo, bLo, low)));
}

function orderedSum<T extends number>(aHi: v128, aLo: v128, bHi: v128, bLo: v128): Both<v128, v128> {
  const high = v128.add<T>(aHi, bHi);
  return renormalized<T>(high, v128.add<T>(orderedSumError<T>(aHi, bHi, high), v128.add<T>(aLo, bLo)));
}

/** Within 7u². */
function product<T extends number>(aHi: v128, aLo: v128, bHi: v128, bLo: v128): Both<v128, v128> {
  const high = v128.mul<T>(aHi, bHi);
  const crossed = v128.add<T>(v128.mul<T>(aHi, bLo), v128.mul<T>(aLo, bHi));
  return renormalized<T>(high, v128.add<T>(productError<T>(aHi, bHi, high), crossed));
}

/** One correction, from the exact rest of the high parts. Its five roundings and the dropped bLo come to 12u². */
function quotient<T extends number>(aHi: v128, aLo: v128, bHi: v128, bLo: v128): Both<v128, v128> {
  const high = v128.div<T>(aHi, bHi);
  const rest = v128.add<T>(quotientRest<T>(aHi, bHi, high), v128.sub<T>(aLo, v128.mul<T>(high, bLo)));
  return renormalized<T>(high, v128.div<T>(rest, bHi));
}

/** One Newton step: within 25u²/8. */
function root<T extends number>(aHi: v128, aLo: v128): Both<v128, v128> {
  const high = v128.sqrt<T>(aHi);
  const rest = v128.add<T>(quotientRest<T>(aHi, high, high), aLo);
  return renormalized<T>(high, v128.div<T>(rest, v128.add<T>(high, high)));
}

/** An overflow on the way, or a special operand, leaves the high part not finite. */
function inRange<T extends number>(
  operation: Operation,
  aHi: v128,
  aLo: v128,
  bHi: v128,
  bLo: v128,
): Both<v128, v128> {
  if (operation == Operation.SUM) return sum<T>(aHi, aLo, bHi, bLo);
  if (operation == Operation.ORDERED_SUM) return orderedSum<T>(aHi, aLo, bHi, bLo);
  if (operation == Operation.PRODUCT) return product<T>(aHi, aLo, bHi, bLo);
  return operation == Operation.QUOTIENT ? quotient<T>(aHi, aLo, bHi, bLo) : root<T>(aHi, aLo);
}

/** A dividend or a radicand so small that its rest would underflow, though the result need not. */
function isTiny<T extends number>(aHi: v128): vmask {
  const limit = splatOf<T>(twoTo(2 * fractionBitsOf<T>() + 5 - maxExponentOf<T>()));
  return and(v128.lt<T>(v128.abs<T>(aHi), limit), v128.ne<T>(aHi, splatOf<T>(0.0)));
}

/** A root ignores b. */
export function operate<T extends number>(
  operation: Operation,
  aHi: v128,
  aLo: v128,
  bHi: v128,
  bLo: v128,
): Both<v128, v128> {
  const hi = inRange<T>(operation, aHi, aLo, bHi, bLo);
  const hasRest = operation == Operation.QUOTIENT || operation == Operation.ROOT;
  const isOrdinary = hasRest ? andNot(isFiniteOf<T>(hi), isTiny<T>(aHi)) : isFiniteOf<T>(hi);
  return all(isOrdinary) ? hi : operateRare<T>(operation, aHi, aLo, bHi, bLo, isOrdinary);
}

/** The power of two to take out of an operand: enough to keep a sum finite, or all that it has. */
function excessExponent<T extends number>(operation: Operation, hi: v128): vint {
  if (operation == Operation.SUM || operation == Operation.ORDERED_SUM) return i32x4.splat(2);
  split<T>(hi);
  return operation == Operation.ROOT ? and(second(), i32x4.splat(-2)) : second();
}

function exponentOfResult(operation: Operation, a: vint, b: vint): vint {
  if (operation == Operation.PRODUCT) return i32x4.add(a, b);
  if (operation == Operation.QUOTIENT) return i32x4.sub(a, b);
  return operation == Operation.ROOT ? i32x4.shr_s(a, 1) : a;
}

function ofHighParts<T extends number>(operation: Operation, a: v128, b: v128): v128 {
  if (operation == Operation.PRODUCT) return v128.mul<T>(a, b);
  if (operation == Operation.QUOTIENT) return v128.div<T>(a, b);
  return operation == Operation.ROOT ? v128.sqrt<T>(a) : v128.add<T>(a, b);
}

/** Scales the rare lanes into range and back. What is NaN even then has a special operand, and no low part. */
function operateRare<T extends number>(
  operation: Operation,
  aHi: v128,
  aLo: v128,
  bHi: v128,
  bLo: v128,
  isOrdinary: vmask,
): Both<v128, v128> {
  const a = andNot(excessExponent<T>(operation, aHi), topWords<T>(isOrdinary));
  const b = andNot(excessExponent<T>(operation, bHi), topWords<T>(isOrdinary));
  const hi = inRange<T>(
    operation,
    scaled<T>(aHi, i32x4.neg(a)),
    scaled<T>(aLo, i32x4.neg(a)),
    scaled<T>(bHi, i32x4.neg(b)),
    scaled<T>(bLo, i32x4.neg(b)),
  );
  const lo = andNot(second(), isNanOf<T>(hi));
  const exponent = exponentOfResult(operation, a, b);
  return settled<T>(
    choose(isNanOf<T>(hi), ofHighParts<T>(operation, aHi, bHi), scaled<T>(hi, exponent)),
    scaled<T>(lo, exponent),
  );
}
