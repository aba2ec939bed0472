/**
 * A point of the beta distribution from its odds x/y = p·q/r, which is how the F and t distributions meet it. The
 * share is kept in two parts, since a tail multiplies its error by up to 40σ.
 */
import { exp } from "../exp/exp";
// prettier-ignore
import {
  abs, add, all, and, andNot, any, atLeast, atMost, choose, div, gt, lt, mul, neg, or, signBit, splat, sub,
  twoTo, vdouble, xor,
} from "../lanes";
import { betaTail, isWide, offsetOf, unread } from "./beta";
import { minus, plus, preciseLog, product, quickLog, quotient, settled } from "./parts";

/**
 * ln(p·q/r), which neither overflows nor underflows.
 * @noinline
 */
function logOddsRare(p: vdouble, q: vdouble, r: vdouble): [vdouble, vdouble] {
  return settled(...minus(...plus(...preciseLog(p), ...preciseLog(q)), ...preciseLog(r)));
}

/** The share, for finite p, q, r > 0. Where the terms are extreme, one part is enough, and comes from logarithms. */
export function shareOfOdds(p: vdouble, q: vdouble, r: vdouble): [vdouble, vdouble] {
  const [u, uTail] = product(p, q);
  const ofY = gt(u, r);
  const [share, shareTail] = quotient(
    choose(ofY, neg(r), u),
    andNot(uTail, ofY),
    ...plus(u, uTail, r, splat(0.0)),
  );
  const ordinary = and(gt(atMost(u, r), twoTo(-900)), lt(atLeast(u, r), twoTo(900)));
  if (all(ordinary)) return [share, shareTail];
  return [choose(ordinary, share, shareRare(p, q, r)), and(ordinary, shareTail)];
}

/** @noinline */
function shareRare(p: vdouble, q: vdouble, r: vdouble): vdouble {
  const [head, tail] = logOddsRare(p, q, r);
  const rough = exp(neg(abs(head)));
  const odds = sub(rough, mul(rough, xor(tail, signBit(head))));
  return or(div(odds, add(odds, 1.0)), signBit(neg(head)));
}

/** The logarithm of that share's size. */
export function logShareOfOdds(
  p: vdouble,
  q: vdouble,
  r: vdouble,
  share: vdouble,
  shareTail: vdouble,
): [vdouble, vdouble] {
  const [head, rest] = quickLog(abs(share));
  const tail = add(rest, div(shareTail, share));
  const underflows = lt(abs(share), twoTo(-900));
  if (!any(underflows)) return [head, tail];
  const [far, farTail] = logOddsRare(p, q, r);
  const sign = signBit(share);
  return [choose(underflows, xor(far, sign), head), choose(underflows, xor(farTail, sign), tail)];
}

/**
 * λ for the odds a·f/b of the F distribution. Where σ is too large for even two parts of the share to place the
 * point, λ is a·y·(1 - f), which does not cancel.
 */
export function offsetOfF(
  a: vdouble,
  b: vdouble,
  f: vdouble,
  share: vdouble,
  shareTail: vdouble,
): [vdouble, vdouble] {
  const [head, tail] = offsetOf(a, b, share, shareTail);
  const sharp = and(gt(atMost(a, b), twoTo(50)), lt(f, 2.0));
  if (!any(sharp)) return [head, tail];
  return [choose(sharp, div(sub(1.0, f), add(div(f, b), div(1.0, a))), head), andNot(tail, sharp)];
}

/** The tail at the odds p·q/r, given their share. For the F distribution, p is a and r is b. */
export function tailAtOdds(
  a: vdouble,
  b: vdouble,
  p: vdouble,
  q: vdouble,
  r: vdouble,
  isF: bool,
  share: vdouble,
  shareTail: vdouble,
): [vdouble, vdouble] {
  const [offset, offsetTail] = !any(isWide(a, b))
    ? unread()
    : isF
      ? offsetOfF(a, b, q, share, shareTail)
      : offsetOf(a, b, share, shareTail);
  return betaTail(a, b, share, shareTail, ...logShareOfOdds(p, q, r, share, shareTail), offset, offsetTail);
}
