/**
 * The tails of the gamma distribution, as x^a·e^-x/Γ(a) times a ratio.
 *
 * The excess x - a comes from the caller, unrounded, since a itself may be a count that has been rounded.
 */
import { exp } from "../exp/exp";
import { logFactorialSlope } from "../fitted/incomplete";
// prettier-ignore
import {
  abs, add, and, andNot, any, atLeast, atMost, choose, div, eq, ge, gt, le, lt, mul, mulAdd, neg, not, or,
  splat, sub, sumError, twoTo, vdouble, vmask,
} from "../lanes";
import { minus, plus, preciseLog, times, unlessSpoilt } from "./parts";
// prettier-ignore
import {
  MOST_STEPS, SMALL, TOLERANCE, centralRatio, isCentral, isNearOne, smallShapeRatio, termScale,
} from "./ratios";
import { LARGE, deviance, logGamma, peak } from "./stirling";
import { tailOf, withEnds } from "./tail";

/** x - a, exactly. */
export function excessOf(a: vdouble, x: vdouble): [vdouble, vdouble] {
  const excess = sub(x, a);
  return [excess, unlessSpoilt(sumError<f64>(x, neg(a), excess))];
}

/** ln(x^a·e^-x / Γ(a)) as a head and a tail, for finite a, x > 0. */
export function gammaExponent(
  a: vdouble,
  x: vdouble,
  excess: vdouble,
  excessTail: vdouble,
): [vdouble, vdouble] {
  const [logX, logXTail] = preciseLog(x);
  const large = ge(a, LARGE);
  const [whole, wholeTail] = logGamma(atMost(a, LARGE - twoTo(-43)));
  const [head, tail] = minus(...times(a, logX, logXTail), ...plus(x, splat(0.0), whole, wholeTail));
  if (!any(large)) return [head, tail];
  const [far, farTail] = saddleExponent(atLeast(a, LARGE), add(logX, logXTail), excess, excessTail);
  return [choose(large, far, head), choose(large, farTail, tail)];
}

/** @noinline */
function saddleExponent(a: vdouble, logX: vdouble, excess: vdouble, excessTail: vdouble): [vdouble, vdouble] {
  const [logA, logATail] = preciseLog(a);
  return minus(
    ...peak(a, logA, logATail),
    ...deviance(a, excess, excessTail, sub(logX, add(logA, logATail))),
  );
}

/**
 * The ratio by a continued fraction, whose two forms share one loop. With e = x - a:
 *
 *   upper, for e >= 1:  1/(1 + e + 1·(a - 1)/(3 + e + 2·(a - 2)/(5 + e + ...)))
 *   lower:              (1 + x/(1 - e + 1·x/(2 - e + 2·x/(3 - e + ...))))/a
 *
 * The convergents come from the forward recurrence, which needs no division. Each `active` lane keeps the first that
 * is close enough, so that its bits do not depend on how long its neighbour takes.
 */
function fractionRatio(a: vdouble, x: vdouble, excess: vdouble, active: vmask): vdouble {
  const lower = lt(excess, 1.0);
  const first = choose(lower, sub(1.0, excess), add(excess, 1.0));
  const scale = termScale(first);
  const rise = add(scale, andNot(scale, lower));
  const fall = andNot(scale, lower);
  let term = mul(first, scale);
  let factor = mul(choose(lower, x, a), scale);
  let index = splat(0.0);
  let top = term;
  let bottom = splat(1.0);
  let otherTop = splat(1.0);
  let otherBottom = splat(0.0);
  let gap = splat(1.0 / TOLERANCE);
  let keptTop = top;
  let keptBottom = bottom;
  for (let step = 0; step < MOST_STEPS && any(active); step += 2) {
    index = add(index, scale);
    factor = sub(factor, fall);
    term = add(term, rise);
    const odd = mul(index, factor);
    otherTop = mulAdd(term, top, mul(odd, otherTop));
    otherBottom = mulAdd(term, bottom, mul(odd, otherBottom));
    index = add(index, scale);
    factor = sub(factor, fall);
    term = add(term, rise);
    const even = mul(index, factor);
    top = mulAdd(term, otherTop, mul(even, top));
    bottom = mulAdd(term, otherBottom, mul(even, bottom));
    keptTop = choose(active, top, keptTop);
    keptBottom = choose(active, bottom, keptBottom);
    gap = mul(gap, mul(odd, even));
    active = and(active, gt(abs(gap), mul(top, otherBottom)));
  }
  const rest = mul(keptBottom, choose(lower, mul(x, scale), neg(scale)));
  const inverse = div(rest, keptTop);
  return choose(lower, div(add(inverse, 1.0), a), inverse);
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
export function gammaTail(a: vdouble, x: vdouble, excess: vdouble, excessTail: vdouble): [vdouble, vdouble] {
  const [head, tail] = gammaExponent(a, x, excess, excessTail);
  const central = isCentral(a, excess);
  let ratio = fractionRatio(a, x, excess, not(central));
  if (any(central)) ratio = choose(central, centralRatio(a, splat(Infinity), neg(excess)), ratio);
  const small = and(lt(a, SMALL), lt(excess, 1.0));
  if (any(small)) ratio = withSmallShapes(a, x, small, ratio);
  return tailOf(head, tail, ratio);
}

/**
 * The same for any x, and for a shape of 0 or Infinity, which puts all the mass there.
 * @noinline
 */
export function anyGammaTail(a: vdouble, x: vdouble, valid: vmask): [vdouble, vdouble] {
  const above = or(le(x, 0.0), eq(a, Infinity));
  const below = or(eq(x, Infinity), eq(a, 0.0));
  const ordinary = andNot(valid, or(above, below));
  const shape = choose(ordinary, a, splat(1.0));
  const point = choose(ordinary, x, splat(2.0));
  const isDefined = andNot(and(valid, eq(x, x)), and(above, below));
  return withEnds(above, below, isDefined, ...gammaTail(shape, point, ...excessOf(shape, point)));
}
