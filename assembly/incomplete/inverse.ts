/**
 * Quantiles of the gamma and beta distributions.
 *
 * The equation is h(s) = ln(tail/wanted) = 0, where s is ln x or the log-odds, and the tail is whichever was
 * computed. Both densities are log-concave in s, so h is concave, and it is nearly straight in a tail that falls as a
 * power. Its slope m is the inverse of the tail's ratio, and m' = m·(λ - m) gives all the higher derivatives.
 */
import { normcdfinv } from "../erfinv/erfinv";
import { exp } from "../exp/exp";
// prettier-ignore
import {
  abs, add, all, and, andNot, any, atLeast, atMost, choose, div, eq, ge, gt, le, lt, mul, mulAdd, neg, not,
  or, splat, sqrt, sub, twoTo, vdouble, vmask,
} from "../lanes";
import { log1p } from "../log/log";
import { xOf, yOf } from "./beta";
import { gammaTail } from "./gamma";
import { Unknown, betaGuess, gammaGuess } from "./guess";
import { shareOfOdds, tailAtOdds } from "./odds";
import { isPositiveFinite, minus, plus, quickLog } from "./parts";
import { Side, isOn } from "./tail";

/** Two or three evaluations are usual, and extreme shapes take a dozen. This only bounds the loop. */
const MOST_EVALUATIONS: i32 = 60;

/** Tails are evaluated from here up, where a subnormal x still has 14 bits. A last step may go below. */
const FLOOR: f64 = 8e-320;

/**
 * The step in s toward the root, and whether it is the last. `newton` is -h/m, `spread` is -λ', and `skew` is λ''/λ'.
 *
 * Near the root, it reverts the Taylor series of h to the fourth order. Farther off, it takes h as a constant plus an
 * exponential, which is right both where the tail falls as a power of x and where it falls as e^-x.
 */
function stepToRoot(
  newton: vdouble,
  slope: vdouble,
  offset: vdouble,
  spread: vdouble,
  skew: vdouble,
): [vdouble, vmask] {
  // The derivatives of ln m, each times its power of Newton's step.
  const rise = mul(slope, newton);
  const first = mul(sub(offset, slope), newton);
  const bend = mul(mul(spread, newton), newton);
  const second = neg(mulAdd(rise, first, bend));
  const firstSquared = mul(first, first);
  const third = neg(mulAdd(mul(bend, newton), skew, mul(rise, add(firstSquared, second))));
  const cubic = mulAdd(
    first,
    mulAdd(firstSquared, -6.0 / 24.0, mul(second, 7.0 / 24.0)),
    mul(third, -1.0 / 24.0),
  );
  let factor = add(
    mulAdd(first, -0.5, 1.0),
    add(mulAdd(firstSquared, 1.0 / 3.0, mul(second, -1.0 / 6.0)), cubic),
  );

  const size = add(
    add(firstSquared, abs(second)),
    mulAdd(newton, newton, mul(mul(rise, first), mul(rise, first))),
  );
  const near = lt(size, 1.0 / 8.0);
  if (!all(near)) {
    const bounded = atLeast(-0.99, first);
    factor = choose(near, factor, choose(gt(abs(bounded), 1e-9), div(log1p(bounded), bounded), splat(1.0)));
  }
  const isLast = or(lt(mul(mul(size, size), abs(newton)), twoTo(-47)), lt(abs(newton), twoTo(-42)));
  // With two tiny shapes the tail is so flat that its rounding alone can ask for a long step.
  const isFlat = andNot(lt(abs(rise), twoTo(-48)), near);
  return [andNot(mul(newton, factor), isFlat), or(isLast, isFlat)];
}

/**
 * The unknown at which the tail on this side is p, in the `active` lanes, where 0 < p < 1 and the shapes are finite
 * and positive. The other lanes must hold such values too.
 *
 * A step that leaves the bracket gives way to bisection. The result is times `scale`, which joins before the last step
 * can underflow.
 * @noinline
 */
export function quantile(
  unknown: Unknown,
  side: Side,
  a: vdouble,
  b: vdouble,
  p: vdouble,
  scale: vdouble,
  active: vmask,
): vdouble {
  const [logP, logPTail] = quickLog(p);
  const logRest = log1p(neg(p));
  const isLower = side == Side.LOWER;
  const z = isLower ? normcdfinv(p) : neg(normcdfinv(p));
  const logLower = isLower ? add(logP, logPTail) : logRest;
  const logUpper = isLower ? logRest : add(logP, logPTail);
  let x =
    unknown == Unknown.GAMMA ? gammaGuess(a, z, logLower) : betaGuess(unknown, a, b, z, logLower, logUpper);
  let result = x;
  let low = splat(0.0);
  let high = splat(Infinity);
  for (let count = 0; count < MOST_EVALUATIONS && any(active); count++) {
    x = atMost(f64.MAX_VALUE, atLeast(FLOOR, x));
    let exponent = x;
    let ratio = x;
    let offset = sub(a, x);
    let spread = x;
    let skew = splat(1.0);
    if (unknown == Unknown.GAMMA) {
      [exponent, ratio] = gammaTail(a, splat(0.0), x);
    } else {
      const factor = unknown == Unknown.T ? x : unknown == Unknown.F ? a : splat(1.0);
      const divisor = unknown == Unknown.T ? add(b, b) : unknown == Unknown.F ? b : splat(1.0);
      const [share, shareTail] = shareOfOdds(factor, x, divisor);
      [exponent, ratio] = tailAtOdds(a, b, factor, x, divisor, unknown == Unknown.F, share, shareTail);
      const ay = mul(a, yOf(share));
      const bx = mul(b, xOf(share));
      offset = sub(ay, bx);
      spread = mulAdd(ay, xOf(share), mul(bx, yOf(share)));
      skew = sub(yOf(share), xOf(share));
    }

    const direct = isOn(side, ratio);
    const wanted = choose(direct, logP, logRest);
    const h = add(
      ...plus(...minus(exponent, splat(0.0), wanted, and(direct, logPTail)), ...quickLog(abs(ratio))),
    );
    const newton = mul(neg(choose(eq(exponent, -Infinity), exponent, h)), ratio);
    const [move, isLast] = stepToRoot(newton, div(1.0, ratio), offset, spread, skew);
    // In two halves, the exponential cannot overflow or underflow before the product.
    const half = exp(mul(move, unknown == Unknown.T ? 0.25 : 0.5));
    const next = mul(mul(x, half), half);
    result = choose(active, mul(mul(mul(x, scale), half), half), result);

    low = choose(gt(newton, 0.0), x, low);
    high = choose(gt(newton, 0.0), high, x);
    active = andNot(active, or(isLast, or(eq(high, FLOOR), eq(low, f64.MAX_VALUE))));
    const inside = and(or(gt(next, low), eq(low, 0.0)), or(lt(next, high), eq(high, Infinity)));
    x = choose(inside, next, mul(sqrt(low), sqrt(high)));
  }
  return result;
}

/** A quantile, but for p = 0 and p = 1, which give the ends of the support. Outside [0, 1], p gives NaN. */
export function withEndQuantiles(side: Side, p: vdouble, least: vdouble, most: vdouble, x: vdouble): vdouble {
  const y = choose(eq(p, 0.0), side == Side.LOWER ? least : most, x);
  return or(choose(eq(p, 1.0), side == Side.LOWER ? most : least, y), not(and(ge(p, 0.0), le(p, 1.0))));
}

/**
 * `quantile` for any p. Where a shape is not finite and positive, it is NaN unless p is 0 or 1.
 * @noinline
 */
export function anyQuantile(
  unknown: Unknown,
  side: Side,
  a: vdouble,
  b: vdouble,
  p: vdouble,
  scale: vdouble = splat(1.0),
): vdouble {
  const ordinary = and(and(isPositiveFinite(a), isPositiveFinite(b)), and(gt(p, 0.0), lt(p, 1.0)));
  const half = splat(0.5);
  const x = quantile(
    unknown,
    side,
    choose(ordinary, a, half),
    choose(ordinary, b, half),
    choose(ordinary, p, half),
    scale,
    ordinary,
  );
  return withEndQuantiles(side, p, splat(0.0), splat(Infinity), or(x, not(ordinary)));
}

/**
 * The quantile of the beta distribution. An infinite shape puts all the mass at one end.
 * @noinline
 */
export function betaQuantile(side: Side, a: vdouble, b: vdouble, p: vdouble): vdouble {
  const odds = anyQuantile(Unknown.ODDS, side, a, b, p);
  const isInfinite = eq(atLeast(a, b), Infinity);
  const x = choose(isInfinite, div(a, b), odds);
  const y = choose(gt(x, 1.0), sub(1.0, div(1.0, add(x, 1.0))), div(x, add(x, 1.0)));
  return or(withEndQuantiles(side, p, splat(0.0), splat(1.0), y), not(and(gt(a, 0.0), gt(b, 0.0))));
}
