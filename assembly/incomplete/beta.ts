/**
 * The tails of the beta distribution, as x^a·y^b/B(a, b) times a ratio, where y = 1 - x.
 *
 * A point comes as its share: x if that is the smaller of x and y, and otherwise -y. So neither is ever rounded near
 * 1. Its logarithm comes too, since a share may have underflowed, and so does the offset λ = a·y - b·x.
 */
import { exp } from "../exp/exp";
import { HALF_LOG_TWO_PI, logFactorialSlope } from "../fitted/incomplete";
// prettier-ignore
import {
  abs, add, all, and, andNot, any, atLeast, atMost, bitsOf, choose, div, eq, ge, gt, le, lt, mul, mulAdd, neg,
  not, or, signBit, splat, sub, twoTo, vdouble, vmask, xor,
} from "../lanes";
import { log1p } from "../log/log";
// prettier-ignore
import {
  isPositiveFinite, minus, plus, preciseLog, preciseLog1p, product, quickLog, settled, sum, times,
} from "./parts";
// prettier-ignore
import {
  CENTRAL_VARIANCE, MOST_STEPS, SMALL, TOLERANCE, centralRatio, isCentral, isNearOne, smallShapeRatio, termScale,
} from "./ratios";
import { LARGE, deviance, rememberedLogBeta, stirlingRest } from "./stirling";
import { tailOf, withEnds } from "./tail";

/** Exact, for x in [0, 1]. */
export function shareOf(x: vdouble): vdouble {
  return choose(gt(x, 0.5), sub(x, 1.0), x);
}

/** Whether the share is -y. It may be -0. */
export function isOfY(share: vdouble): vmask {
  return i64x2.shr_s(share, 63);
}

/** x, rounded. */
export function xOf(share: vdouble): vdouble {
  return add(share, and(isOfY(share), splat(1.0)));
}

/** y, rounded. */
export function yOf(share: vdouble): vdouble {
  return xOf(neg(share));
}

/**
 * λ, as a - (a + b)·x or as (a + b)·y - b, to 2^-104 of its terms. Half of a + b cannot overflow.
 * @noinline
 */
export function offsetOf(a: vdouble, b: vdouble, share: vdouble, shareTail: vdouble): [vdouble, vdouble] {
  const [half, halfTail] = sum(mul(a, 0.5), mul(b, 0.5));
  const [head, tail] = product(half, add(share, share));
  const rest = mulAdd(mulAdd(half, shareTail, mul(halfTail, share)), 2.0, tail);
  return settled(...minus(choose(isOfY(share), neg(b), a), splat(0.0), head, rest));
}

/** Whether σ may reach 8. Only then does a tail need λ from its caller: below, the roundings of a·y - b·x will do. */
export function isWide(a: vdouble, b: vdouble): vmask {
  return ge(atMost(a, b), CENTRAL_VARIANCE);
}

/** What stands in for λ where no lane reads it. */
export function unread(): [vdouble, vdouble] {
  return [splat(0.0), splat(0.0)];
}

/** Whether the exponent takes the saddle-point form. Only then does it need λ. */
export function isSaddle(a: vdouble, b: vdouble): vmask {
  return ge(atMost(a, b), LARGE);
}

/** ln(x^a·y^b / B(a, b)) as a head and a tail, for finite a, b > 0. */
export function betaExponent(
  a: vdouble,
  b: vdouble,
  share: vdouble,
  shareTail: vdouble,
  logShare: vdouble,
  logShareTail: vdouble,
  offset: vdouble,
  offsetTail: vdouble,
): [vdouble, vdouble] {
  const own = choose(isOfY(share), b, a);
  const other = choose(isOfY(share), a, b);
  const sign = signBit(share);
  const saddle = isSaddle(a, b);
  let head = a;
  let tail = a;
  if (!all(saddle)) {
    const [rest, restTail] = times(other, ...preciseLog1p(neg(abs(share)), neg(xor(shareTail, sign))));
    [head, tail] = minus(
      ...plus(...times(own, logShare, logShareTail), rest, restTail),
      ...rememberedLogBeta(a, b),
    );
  }
  if (!any(saddle)) return [head, tail];
  const [far, farTail] = saddleExponent(
    own,
    other,
    add(logShare, logShareTail),
    xor(offset, sign),
    xor(offsetTail, sign),
  );
  return [choose(saddle, far, head), choose(saddle, farTail, tail)];
}

/**
 * peak(a) + peak(b) - peak(a + b), less the deviances of a and b, where x <= 1/2.
 * @noinline
 */
function saddleExponent(
  a: vdouble,
  b: vdouble,
  logX: vdouble,
  offset: vdouble,
  offsetTail: vdouble,
): [vdouble, vdouble] {
  const odds = div(b, a);
  const [logHead, logTail] = preciseLog(div(b, add(odds, 1.0)));
  const rests = sub(stirlingRest(add(a, b)), add(stirlingRest(a), stirlingRest(b)));
  const farLog = add(logX, log1p(odds));
  const [lost, lostTail] = plus(
    ...deviance(a, neg(offset), neg(offsetTail), farLog),
    ...deviance(b, offset, offsetTail, farLog),
  );
  return minus(mul(logHead, 0.5), add(mulAdd(logTail, 0.5, -HALF_LOG_TWO_PI), rests), lost, lostTail);
}

/**
 * The lower tail's ratio, for x below (a + 1)/(a + b + 2), by the even part of Gauss's continued fraction. As
 * DiDonato and Morris write it, in λ, its terms do not cancel. With t = k·(b - k)·x/(a + 2k - 1):
 *
 *   β(k) = k + t + h(k)·(λ + 1 + k·(1 + y))      h(k) = (a + k)/(a + 2k + 1)
 *   α(k) = t·h(k - 1)·(a + b + k - 1)·x          ratio = 1/(β(0) + α(1)/(β(1) + α(2)/(β(2) + ...)))
 *
 * h(0) divides out. The value is summed as in gamma.ts.
 */
function fractionRatio(
  a: vdouble,
  b: vdouble,
  x: vdouble,
  y: vdouble,
  offset: vdouble,
  active: vmask,
): vdouble {
  const scale = termScale(offset);
  const scaledX = mul(x, scale);
  const rise = mul(add(y, 1.0), scale);
  const first = mul(add(offset, 1.0), scale);
  const total = mulAdd(a, scaledX, mul(b, scaledX));
  let inverse = div(1.0, add(a, 1.0));
  let carried = total;
  let k = splat(0.0);
  let last = first;
  let beforeLast = splat(1.0);
  let gap = splat(1.0);
  let value = splat(0.0);
  for (let step = 1; step <= MOST_STEPS; step++) {
    const isOdd = (step & 1) == 1;
    if (isOdd && !any(active)) break;
    k = add(k, 1.0);
    const t = mul(mul(mul(sub(b, k), scaledX), k), inverse);
    const alpha = mul(t, carried);
    const shifted = add(a, k);
    inverse = div(1.0, add(shifted, add(k, 1.0)));
    const h = mul(shifted, inverse);
    const beta = mulAdd(h, mulAdd(k, rise, first), mulAdd(k, scale, t));
    carried = mul(h, mulAdd(k, scaledX, total));
    const next = mulAdd(beta, last, mul(alpha, beforeLast));
    if (isOdd) value = add(value, and(active, div(mul(gap, beta), mul(next, beforeLast))));
    gap = mul(gap, alpha);
    if (!isOdd) active = and(active, gt(abs(gap), mul(mul(mul(value, TOLERANCE), last), next)));
    beforeLast = last;
    last = next;
  }
  return mul(mul(value, scale), div(add(a, 1.0), a));
}

/** ln(1 + t)/t for t >= 0. */
function logRatio(t: vdouble): vdouble {
  return choose(lt(t, twoTo(-54)), splat(1.0), div(log1p(t), t));
}

/**
 * ln x + (ln Γ(a + b) - ln Γ(b) - ln Γ(1 + a))/a, for a < SMALL. The recurrence takes b up to c = b + 16, where the
 * difference of Stirling's series is divided by a term by term.
 */
function smallShapeSlope(a: vdouble, b: vdouble, logX: vdouble, logXTail: vdouble): vdouble {
  let rising = splat(0.0); // (Π (1 + a/(b + k)) - 1)/a
  for (let k = 15.0; k >= 0.0; k--) rising = add(rising, div(mulAdd(a, rising, 1.0), add(b, k)));
  const c = add(b, 16.0);
  const u = div(1.0, add(c, a));
  const v = div(1.0, c);
  const uv = mul(u, v);
  // The divided difference of t^n is u^(n - 1) + ... + v^(n - 1). From n = 7 on, n·(uv)^((n - 1)/2) is near enough.
  const third = mulAdd(u, add(u, v), mul(v, v));
  const fifth = mulAdd(mul(u, u), third, mul(mul(v, v), mul(v, add(u, v))));
  const seventh = mulAdd(mul(u, u), fifth, mul(mul(mul(v, v), mul(v, v)), mul(v, add(u, v))));
  const higher = mul(mul(mul(uv, uv), mul(uv, uv)), mulAdd(uv, (-11.0 * 691.0) / 360360.0, 9.0 / 1188.0));
  const series = mulAdd(
    third,
    -1.0 / 360.0,
    mulAdd(fifth, 1.0 / 1260.0, mulAdd(seventh, -1.0 / 1680.0, higher)),
  );
  const stirling = sub(
    mulAdd(mulAdd(v, -0.5, 1.0), logRatio(mul(a, v)), -1.0),
    mul(uv, add(series, 1.0 / 12.0)),
  );
  const [head, tail] = plus(logX, logXTail, ...preciseLog(add(c, a)));
  return add(
    sub(head, mul(rising, logRatio(mul(a, rising)))),
    sub(add(tail, stirling), logFactorialSlope(a)),
  );
}

/**
 * The upper tail's ratio in place of the lower's, in those of the `small` lanes where the lower is near 1.
 * @noinline
 */
function withSmallShapes(
  a: vdouble,
  b: vdouble,
  share: vdouble,
  logShare: vdouble,
  logShareTail: vdouble,
  small: vmask,
  ratio: vdouble,
): vdouble {
  const x = xOf(share);
  const logRest = log1p(neg(abs(share)));
  const flipped = isOfY(share);
  const slope = smallShapeSlope(a, b, choose(flipped, logRest, logShare), andNot(logShareTail, flipped));
  const upper = and(small, isNearOne(a, slope));
  const power = exp(mul(b, choose(flipped, add(logShare, logShareTail), logRest)));
  return choose(upper, div(smallShapeRatio(a, slope, x, mul(b, x), upper), neg(power)), ratio);
}

/**
 * The tail of tail.ts, for finite a, b > 0. Beyond the point where the fraction slows down, a and b change places.
 * Shapes whose inverses could overflow are scaled together, since only their ratio then matters. `wideOffset` is read
 * only where the shapes are wide.
 * @noinline
 */
export function betaTail(
  a: vdouble,
  b: vdouble,
  share: vdouble,
  shareTail: vdouble,
  logShare: vdouble,
  logShareTail: vdouble,
  wideOffset: vdouble,
  offsetTail: vdouble,
): [vdouble, vdouble] {
  let offset = sub(mul(a, yOf(share)), mul(b, xOf(share)));
  const wide = isWide(a, b);
  let central = wide;
  if (any(wide)) {
    offset = choose(wide, wideOffset, offset);
    central = and(wide, isCentral(div(1.0, add(div(1.0, a), div(1.0, b))), offset));
  }
  const tiny = lt(atLeast(a, b), twoTo(-600));
  if (any(tiny)) {
    a = choose(tiny, mul(a, twoTo(200)), a);
    b = choose(tiny, mul(b, twoTo(200)), b);
  }
  const [head, tail] = betaExponent(a, b, share, shareTail, logShare, logShareTail, offset, offsetTail);
  const upper = lt(offset, sub(xOf(share), yOf(share)));
  const sign = signBit(bitsOf(upper));
  const first = choose(upper, b, a);
  const second = choose(upper, a, b);
  const point = xor(share, sign);
  let ratio = fractionRatio(first, second, xOf(point), yOf(point), xor(offset, sign), not(central));
  const small = lt(first, SMALL);
  if (any(small)) ratio = withSmallShapes(first, second, point, logShare, logShareTail, small, ratio);
  ratio = xor(ratio, sign);
  if (any(central)) ratio = choose(central, centralRatio(a, b, offset), ratio);
  return tailOf(head, tail, ratio);
}

/**
 * The same at an x strictly between 0 and 1.
 * @noinline
 */
function tailAt(a: vdouble, b: vdouble, x: vdouble): [vdouble, vdouble] {
  const share = shareOf(x);
  const [offset, offsetTail] = any(isWide(a, b)) ? offsetOf(a, b, share, splat(0.0)) : unread();
  return betaTail(a, b, share, splat(0.0), ...quickLog(abs(share)), offset, offsetTail);
}

/** The same for any operands. Lanes that are not `valid` give NaN. */
export function anyBetaTail(a: vdouble, b: vdouble, x: vdouble, valid: vmask): [vdouble, vdouble] {
  const inside = and(gt(x, 0.0), lt(x, 1.0));
  const ordinary = and(and(valid, inside), and(isPositiveFinite(a), isPositiveFinite(b)));
  return all(ordinary) ? tailAt(a, b, x) : tailRare(a, b, x, valid, ordinary);
}

/**
 * A shape of 0 or Infinity puts all the mass at one end, just inside it.
 * @noinline
 */
function tailRare(a: vdouble, b: vdouble, x: vdouble, valid: vmask, ordinary: vmask): [vdouble, vdouble] {
  const atZero = or(eq(a, 0.0), eq(b, Infinity));
  const atOne = or(eq(b, 0.0), eq(a, Infinity));
  const above = or(le(x, 0.0), and(atOne, lt(x, 1.0)));
  const below = or(ge(x, 1.0), atZero);
  const isDefined = andNot(and(valid, eq(x, x)), and(atZero, atOne));
  const half = splat(0.5);
  const [exponent, ratio] = tailAt(
    choose(ordinary, a, half),
    choose(ordinary, b, half),
    choose(ordinary, x, half),
  );
  return withEnds(above, below, isDefined, exponent, ratio);
}
