/**
 * Arithmetic on a head and a tail, for exponents. One that is near -700 must be right to 1e-14, and its terms may be
 * thousands of times larger.
 */
// prettier-ignore
import {
  MIN_NORMAL, abs, add, and, any, div, gt, leadingBits, lt, mul, mulAdd, neg, productError, splat, sub,
  sumError, topWords, vdouble, vmask,
} from "../lanes";
import { logExtended, normalized } from "../log/core";
import { quickLogParts } from "../log/quick";
import { exponentOf } from "../pow/core";

export function isPositiveFinite(x: vdouble): vmask {
  return and(gt(x, 0.0), lt(x, Infinity));
}

/** a + b, exactly. */
export function sum(a: vdouble, b: vdouble): [vdouble, vdouble] {
  const head = add(a, b);
  return [head, sumError<f64>(a, b, head)];
}

export function plus(a: vdouble, aTail: vdouble, b: vdouble, bTail: vdouble): [vdouble, vdouble] {
  const [head, lost] = sum(a, b);
  return [head, add(lost, add(aTail, bTail))];
}

export function minus(a: vdouble, aTail: vdouble, b: vdouble, bTail: vdouble): [vdouble, vdouble] {
  const [head, lost] = sum(a, neg(b));
  return [head, add(lost, sub(aTail, bTail))];
}

/** y·(head + tail), to 2^-78 beside the rounding of y·tail. */
export function times(y: vdouble, head: vdouble, tail: vdouble): [vdouble, vdouble] {
  const yHead = leadingBits<f64>(y, 26);
  return exponentOf(head, tail, y, yHead, sub(y, yHead));
}

/** A correction, or 0 where an overflow has spoilt it. The head then either is infinite or needs none. */
export function unlessSpoilt(correction: vdouble): vdouble {
  return and(correction, lt(abs(correction), Infinity));
}

/** The same sum, with its rounded value as the head. */
export function settled(head: vdouble, tail: vdouble): [vdouble, vdouble] {
  const [rounded, lost] = sum(head, unlessSpoilt(tail));
  return [rounded, unlessSpoilt(lost)];
}

/** a·b, exactly. */
export function product(a: vdouble, b: vdouble): [vdouble, vdouble] {
  const head = mul(a, b);
  return [head, unlessSpoilt(productError<f64>(a, b, head))];
}

/** A quotient of settled sums, to 2^-103. */
export function quotient(
  top: vdouble,
  topTail: vdouble,
  bottom: vdouble,
  bottomTail: vdouble,
): [vdouble, vdouble] {
  const head = div(top, bottom);
  const back = mul(head, bottom);
  const remainder = sub(sub(top, back), productError<f64>(head, bottom, back));
  return [head, unlessSpoilt(div(add(remainder, sub(topTail, mul(head, bottomTail))), bottom))];
}

/** ln x to 2^-66 relative and 2^-72 absolute, for finite x > 0. */
export function preciseLog(x: vdouble): [vdouble, vdouble] {
  return logExtended(any(lt(x, MIN_NORMAL)) ? normalized(x) : x);
}

/** ln x to 2^-58 relative and 2^-60 absolute, for finite x > 0. Thousands of times that error are still harmless. */
export function quickLog(x: vdouble): [vdouble, vdouble] {
  return quickLogParts(any(lt(x, MIN_NORMAL)) ? normalized(x) : x, 53);
}

/** ln(1 + x + xTail), for finite x > -1. */
export function preciseLog1p(x: vdouble, xTail: vdouble): [vdouble, vdouble] {
  const u = add(x, 1.0);
  const [head, tail] = logExtended(u);
  return [head, add(tail, div(add(sumError<f64>(x, splat(1.0), u), xTail), u))];
}

/** ln x to within 0.03 for normal x, by reading its bits as an integer. */
export function roughLog(x: vdouble): vdouble {
  return mulAdd(f64x2.convert_low_i32x4_s(topWords<f64>(x)), 0.6931471805599453 / 1048576.0, -709.0597);
}
