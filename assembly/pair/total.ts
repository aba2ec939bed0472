/** Sums and dot products of arrays of any length, in double-double. The engine feeds them tile by tile. */
import { mul, splat, twoTo, vdouble } from "../lanes";
import { scaled } from "../representation/exponent";
import { Operation, normalizedPair, operate, settled } from "./core";

// The state of a reduction. Each lane sums every other term.
let scale: f64 = 1.0;
let highs: vdouble = f64x2(0.0, 0.0);
let lows: vdouble = f64x2(0.0, 0.0);

/** Every element will be multiplied by 2^exponent. */
export function startTotal(exponent: i32): void {
  scale = twoTo(exponent);
  highs = lows = splat(0.0);
}

/** A pair that was normalised in f32 is not so in f64. */
function element(hi: usize, lo: usize, at: usize): [vdouble, vdouble] {
  return normalizedPair<f64>(mul(v128.load(hi + at), scale), mul(v128.load(lo + at), scale));
}

function term(
  xHi: usize,
  xLo: usize,
  yHi: usize,
  yLo: usize,
  at: usize,
  isProduct: bool,
): [vdouble, vdouble] {
  const [x, xTail] = element(xHi, xLo, at);
  return isProduct ? operate<f64>(Operation.PRODUCT, x, xTail, ...element(yHi, yLo, at)) : [x, xTail];
}

/** Two terms are added to each other first, which halves the chain through the total. */
function accumulate(count: usize, xHi: usize, xLo: usize, yHi: usize, yLo: usize, isProduct: bool): void {
  let hi = highs;
  let lo = lows;
  for (let at: usize = 0; at < 8 * count; at += 32) {
    const [first, firstLo] = term(xHi, xLo, yHi, yLo, at, isProduct);
    const [next, nextLo] = term(xHi, xLo, yHi, yLo, at + 16, isProduct);
    const [two, twoLo] = operate<f64>(Operation.SUM, first, firstLo, next, nextLo);
    [hi, lo] = operate<f64>(Operation.SUM, hi, lo, two, twoLo);
  }
  highs = hi;
  lows = lo;
}

export function addTerms(count: usize, xHi: usize, xLo: usize): void {
  accumulate(count, xHi, xLo, 0, 0, false);
}

export function addProducts(count: usize, xHi: usize, xLo: usize, yHi: usize, yLo: usize): void {
  accumulate(count, xHi, xLo, yHi, yLo, true);
}

/** The sum of the two lanes, times 2^exponent. */
function total(exponent: i32): [vdouble, vdouble] {
  const [hi, lo] = operate<f64>(
    Operation.SUM,
    highs,
    lows,
    v128.shuffle<f64>(highs, highs, 1, 0),
    v128.shuffle<f64>(lows, lows, 1, 0),
  );
  return settled<f64>(scaled<f64>(hi, i32x4.splat(exponent)), scaled<f64>(lo, i32x4.splat(exponent)));
}

export function totalHi(exponent: i32): f64 {
  return f64x2.extract_lane(total(exponent)[0], 0);
}

export function totalLo(exponent: i32): f64 {
  return f64x2.extract_lane(total(exponent)[1], 0);
}
