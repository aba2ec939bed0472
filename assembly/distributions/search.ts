/** Quantiles of the Poisson and binomial distributions, by a search among the tails that `cdf` and `sf` give. */
import { normcdfinv } from "../erfinv/erfinv";
import { withEndQuantiles } from "../incomplete/inverse";
import { Side } from "../incomplete/tail";
// prettier-ignore
import {
  add, and, any, atLeast, atMost, bitsOf, choose, floor, ge, gt, le, lt, mul, mulAdd, nearest, neg, not, or,
  signBit, splat, sqrt, sub, twoTo, vdouble, vmask, xor,
} from "../lanes";
import { Count, countProbability } from "./counts";

/** The guess is never more than a few hundred steps off, which takes 20 evaluations. This only bounds the loop. */
const MOST_EVALUATIONS: i32 = 100;

/**
 * The least k from 0 to n with cdf >= q, or with sf <= q, in the `active` lanes. From the Cornish-Fisher guess it
 * takes doubling steps until it has passed the answer, and then bisects.
 * @noinline
 */
function search(count: Count, side: Side, q: vdouble, n: vdouble, p: vdouble, active: vmask): vdouble {
  const z = side == Side.LOWER ? normcdfinv(q) : neg(normcdfinv(q));
  const mean = count == Count.POISSON ? p : mul(n, p);
  const failure = count == Count.POISSON ? splat(1.0) : sub(1.0, p);
  const skew = mul(mulAdd(failure, 2.0, -1.0), mulAdd(mul(z, z), 1.0 / 6.0, -1.0 / 6.0));
  let k = atMost(atLeast(nearest(add(mean, mulAdd(z, sqrt(mul(mean, failure)), skew))), 0.0), n);
  let stride = atLeast(floor(mul(k, twoTo(-52))), 1.0);
  let failed = splat(-1.0);
  let passed = n;
  for (let step = 0; step < MOST_EVALUATIONS && any(active); step++) {
    const tail = countProbability(count, side, k, n, p);
    const passes = side == Side.LOWER ? ge(tail, q) : le(tail, q);
    passed = choose(and(active, passes), k, passed);
    failed = choose(passes, failed, k);
    const next = atMost(add(k, xor(stride, signBit(bitsOf(passes)))), f64.MAX_VALUE);
    const middle = floor(mulAdd(sub(passed, failed), 0.5, failed));
    k = choose(and(gt(next, failed), lt(next, passed)), next, middle);
    stride = add(stride, stride);
    active = and(active, and(gt(k, failed), lt(k, passed)));
  }
  return add(passed, 0.0);
}

/** The same for any q. `least` and `most` are the ends of the support. */
export function countQuantile(
  count: Count,
  side: Side,
  q: vdouble,
  p: vdouble,
  least: vdouble,
  most: vdouble,
  valid: vmask,
): vdouble {
  const ordinary = and(and(valid, lt(least, most)), and(gt(q, 0.0), lt(q, 1.0)));
  return or(withEndQuantiles(side, q, least, most, search(count, side, q, most, p, ordinary)), not(valid));
}
