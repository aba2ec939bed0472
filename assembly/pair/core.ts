/**
 * Arithmetic on unevaluated sums of two f64 or two f32 values. A plain operand is a pair whose low part is zero, for
 * which a sum or a product is exact. With u the unit roundoff, the methods and their bounds are from Joldes, Muller
 * and Popescu (2017), and for the root from Lefèvre and others (2023).
 */
// prettier-ignore
import {
  add, all, and, andNot, choose, fractionBitsOf, isFiniteOf, isNanOf, maxExponentOf, orderedSumError,
  productError, splatOf, sub, sumError, topWords, twoTo, vdouble, vint, vmask, xor,
} from "../lanes";
import { quotientRest } from "../arithmetic/residual";
import { scaled, split } from "../representation/exponent";

export enum Operation {
  SUM,
  PRODUCT,
  QUOTIENT,
  ROOT,
}

/** The same value with its high part rounded to nearest. Subtracting a tail of +0 keeps the sign of a zero head. */
function renormalized<T extends number>(head: v128, tail: v128): [v128, v128] {
  const hi = v128.sub<T>(head, v128.sub<T>(splatOf<T>(0.0), tail));
  return [hi, orderedSumError<T>(head, tail, hi)];
}

/** A high part that is not finite stands alone. */
export function settled<T extends number>(hi: v128, lo: v128): [v128, v128] {
  return [hi, and(isFiniteOf<T>(hi), lo)];
}

/** The part of larger size first. */
function ordered<T extends number>(a: v128, b: v128): [v128, v128] {
  const swap = and(xor(a, b), v128.lt<T>(v128.abs<T>(a), v128.abs<T>(b)));
  return [xor(a, swap), xor(b, swap)];
}

function isNormalized<T extends number>(hi: v128, lo: v128): vmask {
  return v128.eq<T>(v128.add<T>(hi, lo), hi);
}

export function normalizedPair<T extends number>(a: v128, b: v128): [v128, v128] {
  const [head, tail] = ordered<T>(a, b);
  const [hi, lo] = renormalized<T>(head, and(isFiniteOf<T>(head), tail));
  return settled<T>(hi, lo);
}

/** The nearest pair of f32 values, in f64 lanes. */
export function narrowedPair(hi: vdouble, lo: vdouble): [vdouble, vdouble] {
  const head = f32x4.demote_f64x2_zero(hi);
  const tail = f32x4.demote_f64x2_zero(add(sub(hi, f64x2.promote_low_f32x4(head)), lo));
  const [narrow, narrowLo] = normalizedPair<f32>(head, tail);
  return [f64x2.promote_low_f32x4(narrow), f64x2.promote_low_f32x4(narrowLo)];
}

/** Within 3u², since the low parts are summed exactly too. */
function sum<T extends number>(aHi: v128, aLo: v128, bHi: v128, bLo: v128): [v128, v128] {
  const high = v128.add<T>(aHi, bHi);
  const low = v128.add<T>(aLo, bLo);
  const [head, tail] = renormalized<T>(high, v128.add<T>(sumError<T>(aHi, bHi, high), low));
  return renormalized<T>(head, v128.add<T>(tail, sumError<T>(aLo, bLo, low)));
}

/** Within 7u². */
function product<T extends number>(aHi: v128, aLo: v128, bHi: v128, bLo: v128): [v128, v128] {
  const high = v128.mul<T>(aHi, bHi);
  const crossed = v128.add<T>(v128.mul<T>(aHi, bLo), v128.mul<T>(aLo, bHi));
  return renormalized<T>(high, v128.add<T>(productError<T>(aHi, bHi, high), crossed));
}

/** One correction, from the exact rest of the high parts. Its five roundings and the dropped bLo come to 12u². */
function quotient<T extends number>(aHi: v128, aLo: v128, bHi: v128, bLo: v128): [v128, v128] {
  const high = v128.div<T>(aHi, bHi);
  const rest = v128.add<T>(quotientRest<T>(aHi, bHi, high), v128.sub<T>(aLo, v128.mul<T>(high, bLo)));
  return renormalized<T>(high, v128.div<T>(rest, bHi));
}

/** One Newton step: within 25u²/8. */
function root<T extends number>(aHi: v128, aLo: v128): [v128, v128] {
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
): [v128, v128] {
  if (operation == Operation.SUM) return sum<T>(aHi, aLo, bHi, bLo);
  if (operation == Operation.PRODUCT) return product<T>(aHi, aLo, bHi, bLo);
  return operation == Operation.QUOTIENT ? quotient<T>(aHi, aLo, bHi, bLo) : root<T>(aHi, aLo);
}

/** Below this, the rest of a dividend or a radicand would underflow, though the result need not. */
function leastWithRest<T extends number>(): v128 {
  return splatOf<T>(twoTo(2 * fractionBitsOf<T>() + 5 - maxExponentOf<T>()));
}

/** Whether `inRange`, which gave the high part `hi`, met its bound. */
function isSound<T extends number>(
  operation: Operation,
  aHi: v128,
  aLo: v128,
  bHi: v128,
  bLo: v128,
  hi: v128,
): vmask {
  const isRegular = and(isFiniteOf<T>(hi), isNormalized<T>(aHi, aLo));
  if (operation == Operation.ROOT) return and(isRegular, v128.ge<T>(aHi, leastWithRest<T>()));
  const areRegular = and(isRegular, isNormalized<T>(bHi, bLo));
  if (operation != Operation.QUOTIENT) return areRegular;
  const isTiny = and(v128.lt<T>(v128.abs<T>(aHi), leastWithRest<T>()), v128.ne<T>(aHi, splatOf<T>(0.0)));
  return andNot(areRegular, isTiny);
}

/** The operands need not be normalised. A root ignores b. */
export function operate<T extends number>(
  operation: Operation,
  aHi: v128,
  aLo: v128,
  bHi: v128,
  bLo: v128,
): [v128, v128] {
  const [hi, lo] = inRange<T>(operation, aHi, aLo, bHi, bLo);
  return all(isSound<T>(operation, aHi, aLo, bHi, bLo, hi))
    ? [hi, lo]
    : operateRare<T>(operation, aHi, aLo, bHi, bLo);
}

/** The power of two to take out of an operand: enough to keep a sum finite, or all that it has. */
function excessExponent<T extends number>(operation: Operation, hi: v128): vint {
  if (operation == Operation.SUM) return i32x4.splat(2);

  const exponent = split<T>(hi)[1];
  return operation == Operation.ROOT ? and(exponent, i32x4.splat(-2)) : exponent;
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

/** An operand times 2^-exponent. One that was not normalised is so afterwards, when its sum cannot overflow. */
function shrunk<T extends number>(hi: v128, lo: v128, exponent: vint): [v128, v128] {
  const head = scaled<T>(hi, i32x4.neg(exponent));
  const tail = scaled<T>(lo, i32x4.neg(exponent));
  const [newHi, newLo] = normalizedPair<T>(head, tail);
  const stays = isNormalized<T>(hi, lo);
  return [choose(stays, head, newHi), choose(stays, tail, newLo)];
}

/** The operand normalised, unless it is so already or its sum would overflow. */
function tidied<T extends number>(hi: v128, lo: v128): [v128, v128] {
  const [newHi, newLo] = normalizedPair<T>(hi, lo);
  const changes = andNot(isFiniteOf<T>(newHi), isNormalized<T>(hi, lo));
  return [choose(changes, newHi, hi), choose(changes, newLo, lo)];
}

/**
 * Normalises the operands. Then it scales the lanes that are still rare into range and back. What is NaN even then
 * has a special operand, and no low part.
 * @noinline
 */
function operateRare<T extends number>(
  operation: Operation,
  aHead: v128,
  aTail: v128,
  bHead: v128,
  bTail: v128,
): [v128, v128] {
  const [aHi, aLo] = tidied<T>(aHead, aTail);
  const [bHi, bLo] = tidied<T>(bHead, bTail);
  const isOrdinary = topWords<T>(
    isSound<T>(operation, aHi, aLo, bHi, bLo, inRange<T>(operation, aHi, aLo, bHi, bLo)[0]),
  );
  const a = andNot(excessExponent<T>(operation, ordered<T>(aHi, aLo)[0]), isOrdinary);
  const b = andNot(excessExponent<T>(operation, ordered<T>(bHi, bLo)[0]), isOrdinary);
  const [xHi, xLo] = shrunk<T>(aHi, aLo, a);
  const [yHi, yLo] = shrunk<T>(bHi, bLo, b);
  const [hi, lo] = inRange<T>(operation, xHi, xLo, yHi, yLo);
  const exponent = exponentOfResult(operation, a, b);
  return settled<T>(
    choose(isNanOf<T>(hi), ofHighParts<T>(operation, xHi, yHi), scaled<T>(hi, exponent)),
    scaled<T>(andNot(lo, isNanOf<T>(hi)), exponent),
  );
}
