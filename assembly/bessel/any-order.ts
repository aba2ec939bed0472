/**
 * Jn and Yn, from orders 0 and 1 by the recurrence f(k + 1) = (2k/x)·f(k) - f(k - 1). It runs in about 75 bits, so
 * the error does not grow with the order.
 *
 * Going up is stable for Y, and for J while k < x. For x <= n, J comes from Y instead: the Wronskian gives
 * J(k)/Y(k) - J(k + 1)/Y(k + 1) = -2/(πx·Y(k)·Y(k + 1)), and the sum of that from k = n on is J(n)/Y(n). Its terms
 * have one sign, and fall off within about 8·n^(1/3) + 10 more steps.
 */
import { TWO_OVER_PI } from "../fitted/bessel";
import { LOG2E } from "../fitted/exp";
// prettier-ignore
import {
  abs, add, all, and, andNot, any, atLeast, choose, div, eq, gt, le, leadingBits, lt, mul, mulAdd, neg, or,
  orderedSumError, splat, sqrt, sub, sumError, twoTo, vdouble, vint, vmask, vwide, xor,
} from "../lanes";
import { log2Wide } from "../log/core";
import { j0, j1, y0, y1 } from "./low-order";

/** At a `depth` beyond these, Jn rounds to 0 and Yn overflows. */
const OUT_OF_RANGE: f64 = 1096.0;
const OUT_OF_RANGEF: f64 = 166.0;

/** Where Y grows, it starts 2^700 times too small, which keeps Y(n + 1) finite at any depth within range. */
const HEADROOM: i32 = 700;

/**
 * For x <= n, the exponent of Debye's expansion, in bits: Jn is at most 2^-depth, and -Yn at least 2^(depth - 11).
 * From n = 2 on, an x below 2^-600 is out of range, and so may count as that.
 */
function depth(n: vdouble, x: vdouble): vdouble {
  const bounded = atLeast(x, twoTo(-600));
  const root = sqrt(mul(sub(n, bounded), add(n, bounded)));
  return sub(mul(n, log2Wide(div(add(n, root), bounded))), mul(root, LOG2E));
}

/** a + b as a head of 26 bits and a tail. The product of two such heads is exact. */
function shortSum(a: vdouble, b: vdouble): [vdouble, vdouble] {
  const head = leadingBits<f64>(add(a, b), 26);
  return [head, add(sub(a, head), b)];
}

/** 2/x in that form. */
function twoOver(x: vdouble): [vdouble, vdouble] {
  const head = leadingBits<f64>(div(2.0, x), 26);
  const xHead = leadingBits<f64>(x, 26);
  return [head, div(sub(sub(2.0, mul(head, xHead)), mul(head, sub(x, xHead))), x)];
}

/**
 * f(n) from f(0) and f(1), in the `wanted` lanes, where n >= 2. In those that are also `summing`, the second
 * result is the sum of f(n)/(f(k)·f(k + 1)) from k = n on. A term that overflows is NaN, and ends the sum.
 */
function climb(
  n: vdouble,
  x: vdouble,
  f0: vdouble,
  f1: vdouble,
  wanted: vmask,
  summing: vmask,
): [vdouble, vdouble] {
  const [unit, unitTail] = twoOver(x);
  const lastOrder = add(n, and(summing, splat(1.0)));
  let k = splat(1.0);
  let before = f0;
  let beforeTail = splat(0.0);
  let head = leadingBits<f64>(f1, 26);
  let tail = sub(f1, head);
  let atOrder = splat(0.0);
  let sum = splat(0.0);
  let sumTail = splat(0.0);
  let active = wanted;
  while (any(active)) {
    const value = add(head, tail);
    const [factor, factorTail] = shortSum(mul(k, unit), mul(k, unitTail));
    const small = sub(mulAdd(factor, tail, mul(factorTail, value)), beforeTail);
    const product = mul(factor, head);
    const difference = sub(product, before);
    const rest = add(sumError<f64>(product, neg(before), difference), small);
    before = head;
    beforeTail = tail;
    [head, tail] = shortSum(difference, rest);
    k = add(k, 1.0);

    const next = add(head, tail);
    atOrder = choose(eq(k, n), next, atOrder);
    let adding = and(active, gt(k, n));
    if (any(adding)) {
      const candidate = div(div(atOrder, value), next);
      adding = and(adding, gt(abs(candidate), mul(abs(sum), twoTo(-60))));
      const term = and(adding, candidate);
      const grown = add(sum, term);
      sumTail = add(sumTail, orderedSumError<f64>(sum, term, grown));
      sum = grown;
    }
    active = or(and(active, lt(k, lastOrder)), adding);
  }
  return [atOrder, add(sum, sumTail)];
}

/** Orders 0 and 1: of Y in the lanes of the mask, and of J in the others. */
function lowOrders(x: vdouble, ofY: vmask): [vdouble, vdouble] {
  let f0 = x;
  let f1 = x;
  if (!all(ofY)) {
    f0 = j0(x);
    f1 = j1(x);
  }
  if (any(ofY)) {
    f0 = choose(ofY, y0(x), f0);
    f1 = choose(ofY, y1(x), f1);
  }
  return [f0, f1];
}

/**
 * For n >= 0, and for J, x >= 0. Lanes whose result is out of range, or plain from the low orders, take no step.
 * @noinline
 */
function ofOrderRare(isJ: bool, n: vdouble, x: vdouble, outOfRange: f64): vdouble {
  const climbing = and(gt(n, 1.0), lt(x, Infinity));
  const growing = and(climbing, le(x, n));
  const beyond = and(growing, gt(depth(n, x), outOfRange));
  const [f0, f1] = lowOrders(x, isJ ? growing : i64x2.splat(-1));

  const scale = choose(growing, splat(twoTo(-HEADROOM)), splat(1.0));
  const summing = isJ ? growing : i64x2.splat(0);
  const [atOrder, series] = climb(n, x, mul(f0, scale), mul(f1, scale), andNot(climbing, beyond), summing);
  const fromWronskian = mul(div(mul(series, -TWO_OVER_PI), x), scale);
  const inRange = choose(summing, fromWronskian, div(atOrder, scale));
  const limit = isJ ? splat(0.0) : or(splat(-Infinity), lt(x, 0.0));
  return choose(climbing, choose(beyond, limit, inRange), choose(eq(n, 1.0), f1, f0));
}

/** Negating the order, or for J the argument, changes the sign at odd orders. */
function reflected(isJ: bool, n: vint, x: vdouble, outOfRange: f64): vdouble {
  const order = f64x2.convert_low_i32x4_s(n);
  const y = ofOrderRare(isJ, abs(order), isJ ? abs(x) : x, outOfRange);
  const oddSign = i64x2.shl(i64x2.extend_low_i32x4_s(n), 63);
  return xor(y, and(oddSign, isJ ? xor(order, x) : order));
}

/** Worst error: 6.004 ULP at 46, 6.897370268250399 (sampled). */
export function jn(n: vint, x: vdouble): vdouble {
  return reflected(true, n, x, OUT_OF_RANGE);
}

/** Worst error: 4.468 ULP at 9, 7.119127343125314 (sampled). */
export function yn(n: vint, x: vdouble): vdouble {
  return reflected(false, n, x, OUT_OF_RANGE);
}

/** Worst error: 0.5 ULP at -1, 1.401298464324817e-45 (sampled). */
export function jnf(n: vint, x: vwide): vwide {
  return reflected(true, n, x, OUT_OF_RANGEF);
}

/** Worst error: 0.5 ULP at -168, 272.95611572265625 (sampled). */
export function ynf(n: vint, x: vwide): vwide {
  return reflected(false, n, x, OUT_OF_RANGEF);
}
