/**
 * A quicker f64 logarithm than that of core.ts, for results that are rounded at once.
 *
 * With x = 2^k·z as there, ln x = k·ln 2 + ln c + 2·atanh(s), where s = (z - c)/(z + c) and c is a pivot near z.
 * Each pivot was picked for a logarithm that is all but a multiple of 2^-42, so the table needs no tails, and
 * k·ln 2 + ln c is exact. So is f = z - c. With w = z + c - 2, 2s = f - s·w, which leaves the roundings of the
 * quotient in a term that is at most 2^-8 of the result.
 */
import { LN2_HI, LN2_LO, logPivots, pivotExcess } from "../fitted/log";
import { add, div, gatherPair, highRow, leadingBits, lowRow, mul, mulAdd, sub, vdouble } from "../lanes";
import { cellOffsets, logSplit } from "./core";

/**
 * ln x as a head of `headBits` bits and a tail, for a positive normal x. Their sum is good to 2^-58 relative and
 * 2^-60 absolute. With 0 for `headBits`, f joins the tail instead, which adds 0.25 ULP near x = 1.
 */
export function quickLogParts(x: vdouble, headBits: i32): [vdouble, vdouble] {
  const [z, k] = logSplit(x);
  const offsets = cellOffsets(x, 16);
  const [cLess1, logC] = gatherPair(lowRow(logPivots(), offsets), highRow(logPivots(), offsets), 0);
  const zLess1 = sub(z, 1.0);
  const f = sub(zLess1, cLess1);
  const w = add(zLess1, cLess1);
  const s = div(f, add(w, 2.0));
  const square = mul(s, s);
  const small = mulAdd(s, sub(mul(square, pivotExcess(square)), w), mul(k, LN2_LO));

  const coarse = mulAdd(k, LN2_HI, logC);
  if (headBits == 0) return [coarse, add(f, small)];
  const head = headBits == 53 ? add(coarse, f) : leadingBits<f64>(add(coarse, f), headBits);
  return [head, add(add(sub(coarse, head), f), small)];
}

/** ln x + correction, rounded once. The correction makes up for the roundings that led to x. */
export function correctedLog(x: vdouble, correction: vdouble): vdouble {
  const [head, tail] = quickLogParts(x, 53);
  return add(head, add(tail, correction));
}
