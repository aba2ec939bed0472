/**
 * Jn and Yn, from orders 0 and 1 by the recurrence f(k + 1) = (2k/x)·f(k) - f(k - 1). It runs in about 60 bits, so
 * the error grows far more slowly than the order.
 *
 * Going up is stable for Y, and for J while k < x. For x <= n, J comes from Y instead: the Wronskian gives
 * J(k)/Y(k) - J(k + 1)/Y(k + 1) = -2/(πx·Y(k)·Y(k + 1)), and the sum of that from k = n on is J(n)/Y(n). Its terms
 * have one sign, and fall off within about 8·n^(1/3) + 10 more steps.
 */
import { TWO_OVER_PI } from "../fitted/bessel";
import { LOG2E } from "../fitted/exp";
// prettier-ignore
import {
  abs, add, all, and, andNot, any, atLeast, choose, div, eq, gt, le, leadingBits, lt, mul, mulAdd, or,
  orderedSumError, splat, sqrt, sub, twoTo, vdouble, vint, vmask, vwide, xor,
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

/** Heads have this many bits. With an order below 2^13, the product of that and two heads is exact. */
const HEAD_BITS: i32 = 20;

/** 2/x as a head and a tail. */
function twoOver(x: vdouble): [vdouble, vdouble] {
  const head = leadingBits<f64>(div(2.0, x), HEAD_BITS);
  const xHead = leadingBits<f64>(x, 53 - HEAD_BITS);
  return [head, div(sub(sub(2.0, mul(head, xHead)), mul(head, sub(x, xHead))), x)];
}

/**
 * f(n - 1) and f(n) from f(0) and f(1), where n >= 2. Lanes with a smaller n take no step.
 *
 * The heads follow the recurrence on their own, cut short at each step, and the tails gather all that they drop.
 * Neither waits for the other. A tail grows by about 2^-19 a step, which leaves it small up to the last order.
 */
function climb(n: vdouble, x: vdouble, f0: vdouble, f1: vdouble): [vdouble, vdouble] {
  const [unit, unitTail] = twoOver(x);
  let before = leadingBits<f64>(f0, HEAD_BITS);
  let beforeTail = sub(f0, before);
  let head = leadingBits<f64>(f1, HEAD_BITS);
  let tail = sub(f1, head);
  let value = f1;
  let penultimate = splat(0.0);
  let last = splat(0.0);
  for (let k = splat(1.0); any(lt(k, n));) {
    const factor = mul(k, unit);
    const product = mul(factor, head);
    const next = leadingBits<f64>(sub(product, before), HEAD_BITS);
    const undone = add(next, before);
    const dropped = sub(sub(product, undone), orderedSumError<f64>(next, before, undone));
    const nextTail = add(mulAdd(factor, tail, sub(dropped, beforeTail)), mul(mul(k, unitTail), value));
    before = head;
    beforeTail = tail;
    head = next;
    tail = nextTail;
    k = add(k, 1.0);
    const arrived = eq(k, n);
    penultimate = or(penultimate, and(arrived, value));
    value = add(head, tail);
    last = or(last, and(arrived, value));
  }
  return [penultimate, last];
}

/**
 * The Wronskian's sum over its first term, in the `summing` lanes, given Y(n)/Y(n + 1). The later terms are small
 * enough for plain f64, if the recurrence runs on the differences, which do not cancel where x is near k. Each lane
 * stops at its own first negligible term.
 */
function seriesRatio(n: vdouble, x: vdouble, ratio: vdouble, summing: vmask): vdouble {
  const [unit, unitTail] = twoOver(x);
  let value = splat(1.0);
  let rise = sub(1.0, ratio);
  let excess = splat(0.0);
  for (let k = add(n, 1.0); any(summing); k = add(k, 1.0)) {
    rise = mulAdd(mulAdd(k, unitTail, mulAdd(k, unit, -2.0)), value, rise);
    const next = add(value, rise);
    const term = div(ratio, mul(value, next));
    excess = add(excess, and(summing, term));
    summing = and(summing, gt(term, twoTo(-56)));
    value = next;
  }
  return add(excess, 1.0);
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
  const summing = isJ ? andNot(growing, beyond) : i64x2.splat(0);
  const lastOrder = and(andNot(climbing, beyond), add(n, and(summing, splat(1.0))));
  const [penultimate, last] = climb(lastOrder, x, mul(f0, scale), mul(f1, scale));
  let inRange = div(last, scale);
  if (any(summing)) {
    const series = seriesRatio(n, x, div(penultimate, last), summing);
    inRange = choose(summing, mul(div(div(mul(series, -TWO_OVER_PI), last), x), scale), inRange);
  }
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

/** Worst error: 16.601 ULP at -762, 761.9999999683462 (sampled). */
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
