/**
 * The tails of the Poisson and binomial distributions at a count k:
 *
 *   Poisson:   more than k events is the lower tail of the gamma distribution of shape k + 1, at mu
 *   binomial:  more than k successes is that of the beta distribution of shapes k + 1 and n - k, at p
 *
 * Beyond 2^53 those shapes are rounded, but the distance from the mean is not.
 */
import { betaTail, isWide, shareOf, unread } from "../incomplete/beta";
import { gammaTail } from "../incomplete/gamma";
import { isPositiveFinite, minus, plus, product, quickLog, settled, sum } from "../incomplete/parts";
import { Side, isOn, mirrored, sizeOf, withEnds } from "../incomplete/tail";
// prettier-ignore
import {
  ROUNDER, abs, add, all, and, andNot, any, choose, div, eq, floor, ge, gt, isNan, le, lt, mul, nearest, or,
  powerOfTwo, splat, sub, topWords, vdouble, vmask,
} from "../lanes";

export enum Count {
  POISSON,
  BINOMIAL,
}

export function isBinomial(n: vdouble, p: vdouble): vmask {
  return and(and(eq(sub(n, floor(n)), 0.0), ge(n, 0.0)), and(ge(p, 0.0), le(p, 1.0)));
}

/**
 * k + 1 - (n + extra)·p, which is λ for the shapes k + 1 and n - k + extra - 1.
 * @noinline
 */
export function binomialOffset(k: vdouble, n: vdouble, p: vdouble, extra: f64): [vdouble, vdouble] {
  const [distance, distanceTail] = settled(...minus(k, splat(0.0), ...product(n, p)));
  return settled(
    ...plus(distance, distanceTail, ...minus(splat(1.0), splat(0.0), mul(p, extra), splat(0.0))),
  );
}

/** For a count k and a finite mu > 0. */
function tailOfCount(k: vdouble, mu: vdouble): [vdouble, vdouble] {
  return mirrored(...gammaTail(...sum(k, splat(1.0)), mu));
}

export function poissonTail(x: vdouble, mu: vdouble): [vdouble, vdouble] {
  const ordinary = and(and(ge(x, 0.0), lt(x, Infinity)), isPositiveFinite(mu));
  return all(ordinary) ? tailOfCount(floor(x), mu) : poissonTailRare(x, mu, ordinary);
}

/** @noinline */
function poissonTailRare(x: vdouble, mu: vdouble, ordinary: vmask): [vdouble, vdouble] {
  const above = and(or(lt(x, 0.0), eq(mu, Infinity)), lt(x, Infinity));
  const below = or(eq(x, Infinity), eq(mu, 0.0));
  const [exponent, ratio] = tailOfCount(and(ordinary, floor(x)), choose(ordinary, mu, splat(0.5)));
  return withEnds(above, below, and(ge(mu, 0.0), eq(x, x)), exponent, ratio);
}

/** @noinline */
export function binomialTail(x: vdouble, n: vdouble, p: vdouble): [vdouble, vdouble] {
  const above = or(lt(x, 0.0), and(eq(p, 1.0), lt(x, n)));
  const below = or(ge(x, n), eq(p, 0.0));
  const valid = and(isBinomial(n, p), eq(x, x));
  const ordinary = andNot(valid, or(above, below));
  const k = and(ordinary, floor(x));
  const trials = choose(ordinary, n, splat(1.0));
  const chance = choose(ordinary, p, splat(0.5));
  const share = shareOf(chance);
  const a = add(k, 1.0);
  const b = sub(trials, k);
  const [offset, offsetTail] = any(isWide(a, b)) ? binomialOffset(k, trials, chance, 1.0) : unread();
  const [exponent, ratio] = betaTail(a, b, share, splat(0.0), ...quickLog(abs(share)), offset, offsetTail);
  return withEnds(above, below, valid, ...mirrored(exponent, ratio));
}

/**
 * A binomial tail is a multiple of u^n, where u is the last bit of p. Rounding it to one makes it exact for a fair
 * coin and few trials, where quantiles meet exact ties. So does knowing the middle of an odd number of fair trials.
 */
function snapped(size: vdouble, k: vdouble, n: vdouble, p: vdouble): vdouble {
  const lifted = add(p, 1.0);
  const unit = sub(lifted, and(lifted, i64x2.sub(lifted, i64x2.splat(1))));
  const bits = mul(n, sub(1023.0, f64x2.convert_low_i32x4_s(i32x4.shr_u(topWords<f64>(unit), 20))));
  const isShort = and(and(eq(sub(lifted, 1.0), p), le(bits, 1000.0)), and(gt(p, 0.0), lt(p, 1.0)));
  const isMiddle = and(eq(p, 0.5), eq(sub(sub(n, k), k), 1.0));
  if (!any(or(isShort, isMiddle))) return size;
  const grid = powerOfTwo(add(bits, ROUNDER));
  return choose(isMiddle, splat(0.5), choose(isShort, div(nearest(mul(size, grid)), grid), size));
}

/**
 * The probability on one side of floor(x). A Poisson count has its mean as p, and no n.
 *
 * Where that is 1 less the other tail, it is rounded toward failing the test of a quantile: down for the lower tail
 * and up for the upper. So it passes just when the unrounded difference does. A rounding to 1 stays.
 */
export function countProbability(count: Count, side: Side, x: vdouble, n: vdouble, p: vdouble): vdouble {
  const [exponent, ratio] = count == Count.POISSON ? poissonTail(x, p) : binomialTail(x, n, p);
  let size = sizeOf(exponent, ratio);
  if (count == Count.BINOMIAL) size = or(snapped(size, floor(x), n, p), isNan(exponent));
  const rest = sub(1.0, size);
  const lost = sub(sub(1.0, rest), size);
  const directed =
    side == Side.LOWER ? i64x2.add(rest, and(lt(lost, 0.0), lt(rest, 1.0))) : i64x2.sub(rest, gt(lost, 0.0));
  return choose(isOn(side, ratio), size, directed);
}
