/**
 * The tails of the gamma distribution, as x^a·e^-x/Γ(a) times a ratio.
 *
 * The shape is a + aTail, since a may be a count that has been rounded. Only its distance from x shows that.
 */
import { exp } from "../exp/exp";
import { logFactorialSlope } from "../fitted/incomplete";
import { isInTable } from "../gamma/core";
// prettier-ignore
import {
  MIN_NORMAL, abs, add, all, and, andNot, any, atLeast, atMost, choose, div, eq, ge, gt, le, lt, mul, mulAdd,
  neg, not, or, splat, sub, twoTo, vdouble, vmask,
} from "../lanes";
import { normalized } from "../log/core";
import { quickLogParts } from "../log/quick";
import { isPositiveFinite, minus, preciseLog, settled, sum, times } from "./parts";
// prettier-ignore
import {
  MOST_STEPS, SMALL, TOLERANCE, centralRatio, isCentral, isNearOne, smallShapeRatio, termScale,
} from "./ratios";
import { LARGE, deviance, logGamma, peak, rememberedLogGamma } from "./stirling";
import { tailOf, withEnds } from "./tail";

/** a·ln x - x - ln Γ(a), given the last. Below LARGE, the quick logarithm's error grows to no more than 2^-49. */
function plainExponent(
  a: vdouble,
  x: vdouble,
  normalX: vdouble,
  whole: vdouble,
  wholeTail: vdouble,
): [vdouble, vdouble] {
  const [rest, restTail] = sum(x, whole);
  return minus(...times(a, ...quickLogParts(normalX, 0)), rest, add(restTail, wholeTail));
}

/** ln(x^a·e^-x / Γ(a)) as a head and a tail, for finite a, x > 0. */
export function gammaExponent(a: vdouble, aTail: vdouble, x: vdouble): [vdouble, vdouble] {
  if (!all(and(isInTable(a, LARGE), ge(x, MIN_NORMAL)))) return exponentRare(a, aTail, x);
  return plainExponent(a, x, x, ...rememberedLogGamma(a));
}

/**
 * Ordinary lanes get their ordinary bits, and large shapes the saddle-point form.
 * @noinline
 */
function exponentRare(a: vdouble, aTail: vdouble, x: vdouble): [vdouble, vdouble] {
  const large = ge(a, LARGE);
  let head = a;
  let tail = a;
  if (!all(large)) {
    [head, tail] = plainExponent(a, x, normalized(x), ...logGamma(atMost(a, LARGE - twoTo(-43))));
  }
  if (!any(large)) return [head, tail];
  const shape = atLeast(a, LARGE);
  const [logA, logATail] = preciseLog(shape);
  const farLog = sub(add(...preciseLog(x)), add(logA, logATail));
  const [excess, excessTail] = settled(...minus(...sum(x, neg(shape)), aTail, splat(0.0)));
  const [far, farTail] = minus(
    ...peak(shape, logA, logATail),
    ...deviance(shape, excess, excessTail, farLog),
  );
  return [choose(large, far, head), choose(large, farTail, tail)];
}

/**
 * The ratio by a continued fraction, whose two forms share one loop. With e = x - a:
 *
 *   upper, for e >= 1:  1/(1 + e + 1·(a - 1)/(3 + e + 2·(a - 2)/(5 + e + ...)))
 *   lower:              (1 + x/(1 - e + 1·x/(2 - e + 2·x/(3 - e + ...))))/a
 *
 * Only the convergents' denominators come from the forward recurrence. They give the rise from one odd convergent to
 * the next, so the value is a sum whose divisions wait for no other. Each `active` lane stops adding once it is close
 * enough, so that its bits do not depend on how long its neighbour takes.
 */
function fractionRatio(a: vdouble, x: vdouble, excess: vdouble, active: vmask): vdouble {
  const lower = lt(excess, 1.0);
  const first = choose(lower, sub(1.0, excess), add(excess, 1.0));
  const scale = termScale(first);
  const fall = andNot(scale, lower);
  const rise = add(scale, fall);
  let term = mul(first, scale);
  let factor = mul(choose(lower, x, a), scale);
  let index = splat(0.0);
  let even = term;
  let odd = splat(1.0);
  let gap = splat(1.0);
  let value = splat(0.0);
  for (let step = 0; step < MOST_STEPS && any(active); step += 2) {
    index = add(index, scale);
    factor = sub(factor, fall);
    term = add(term, rise);
    const oddPart = mul(index, factor);
    const lastOdd = odd;
    odd = mulAdd(term, even, mul(oddPart, odd));
    const allowed = mul(mul(value, TOLERANCE), odd);
    value = add(value, and(active, div(mul(gap, term), mul(odd, lastOdd))));
    index = add(index, scale);
    factor = sub(factor, fall);
    term = add(term, rise);
    const evenPart = mul(index, factor);
    even = mulAdd(term, odd, mul(evenPart, even));
    gap = mul(gap, mul(oddPart, evenPart));
    active = and(active, gt(abs(gap), mul(allowed, even)));
  }
  return choose(lower, div(mulAdd(value, mul(x, scale), 1.0), a), mul(value, neg(scale)));
}

/**
 * The upper tail's ratio in place of the lower's, in those of the `small` lanes where the lower is near 1.
 * @noinline
 */
function withSmallShapes(a: vdouble, x: vdouble, small: vmask, ratio: vdouble): vdouble {
  const slope = sub(add(...preciseLog(x)), logFactorialSlope(a));
  const upper = and(small, isNearOne(a, slope));
  return choose(upper, mul(smallShapeRatio(a, slope, splat(0.0), x, upper), neg(exp(x))), ratio);
}

/**
 * The tail of tail.ts, for finite a, x > 0.
 * @noinline
 */
export function gammaTail(a: vdouble, aTail: vdouble, x: vdouble): [vdouble, vdouble] {
  const [head, tail] = gammaExponent(a, aTail, x);
  const excess = sub(sub(x, a), aTail);
  const central = isCentral(a, excess);
  let ratio = fractionRatio(a, x, excess, not(central));
  if (any(central)) ratio = choose(central, centralRatio(a, splat(Infinity), neg(excess)), ratio);
  const small = and(lt(a, SMALL), lt(excess, 1.0));
  if (any(small)) ratio = withSmallShapes(a, x, small, ratio);
  return tailOf(head, tail, ratio);
}

/** The same for any a and x. Lanes that are not `valid` give NaN. */
export function anyGammaTail(a: vdouble, x: vdouble, valid: vmask): [vdouble, vdouble] {
  const ordinary = and(valid, and(isPositiveFinite(a), isPositiveFinite(x)));
  return all(ordinary) ? gammaTail(a, splat(0.0), x) : tailRare(a, x, valid, ordinary);
}

/**
 * A shape of 0 or Infinity puts all the mass there.
 * @noinline
 */
function tailRare(a: vdouble, x: vdouble, valid: vmask, ordinary: vmask): [vdouble, vdouble] {
  const above = or(le(x, 0.0), eq(a, Infinity));
  const below = or(eq(x, Infinity), eq(a, 0.0));
  const isDefined = andNot(and(valid, eq(x, x)), and(above, below));
  const [exponent, ratio] = gammaTail(
    choose(ordinary, a, splat(1.0)),
    splat(0.0),
    choose(ordinary, x, splat(2.0)),
  );
  return withEnds(above, below, isDefined, exponent, ratio);
}
