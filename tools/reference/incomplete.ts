/**
 * The tails of the gamma and beta distributions, which MPFR lacks, as logarithms.
 *
 * A tail is x^a·y^b/B(a, b), or x^a·e^-x/Γ(a), times a ratio. Gauss's and Legendre's continued fractions give that
 * ratio, but near the mean they take a number of steps that grows with the shapes. There the ratio is carried in from
 * six standard deviations out, by the Taylor series of its differential equation. The kernels use none of these forms
 * but Legendre's, and no asymptotic expansion has a part here.
 */
import { call, real, scoped, type Real } from "./real.ts";

export type Side = "lower" | "upper";

/** A ratio is good to this many bits, and to as many more as 1 less a tail can cancel. */
const GOOD_BITS = 72;

/** The working precision for these shapes: a large one cancels in the exponent, and a small one in 1 less a tail. */
export function bitsFor(shapes: number[]): number {
  const exponents = shapes.filter((a) => a > 0 && a < Infinity).map((a) => Math.log2(a));
  return Math.ceil(GOOD_BITS + 48 + Math.max(0, ...exponents) - Math.min(0, ...exponents));
}

const wantedBits = (...shapes: Real[]): number => GOOD_BITS - Math.min(0, ...shapes.map((a) => a.exponent()));

const isNegligible = (change: Real, value: Real, bits: number): boolean =>
  !change.isRegular() || change.exponent() < value.exponent() - bits;

/** 1/(1 + d(1)/(1 + d(2)/(1 + ...))), by the forward recurrence, two steps at a time. */
function continuedFraction(d: (k: number) => Real, bits: number): Real {
  return scoped(() => {
    let [top, bottom, lastTop, lastBottom, value] = [1, 1, 0, 1, 0].map(real);
    for (let k = 1; ; k++) {
      const term = scoped(() => d(k));
      [top, lastTop] = [call("fma", term, lastTop, top), top];
      [bottom, lastBottom] = [call("fma", term, lastBottom, bottom), bottom];
      if (k % 4 !== 0) continue;
      const next = top.div(bottom);
      if (isNegligible(next.sub(value), next, bits)) return next;
      value = next;
    }
  });
}

/** Gauss's fraction for the lower tail's ratio. The gamma distribution has `x` 0, and its own x as `bx`. */
function lowerRatio(a: Real, x: Real, bx: Real, bits: number): Real {
  const term = (k: number): Real => {
    const m = k >> 1;
    const top = k % 2 === 0 ? bx.sub(x.mul(m)).mul(m) : call("fma", a.add(m), x, bx).mul(a.add(m)).neg();
    return top.div(a.add(k - 1).mul(a.add(k)));
  };
  return continuedFraction(term, bits).div(a);
}

/** The equation (p + q·h + r·h²)·S' = 1 - (λ - n·h)·S, which the ratio S meets at a distance h from a point. */
interface Equation {
  p: Real;
  q: Real;
  r: number;
  offset: Real;
  n: Real;
}

/** S at h, given S at 0. An upper tail's ratio counts as negative. */
function carried({ p, q, r, offset, n }: Equation, start: Real, h: Real): Real {
  return scoped(() => {
    const step = h.div(p);
    let [last, term] = [start, real(1).sub(offset.mul(start)).mul(step)];
    let sum = last.add(term);
    for (let k = 1; !isNegligible(term.abs().add(last.abs()), sum, GOOD_BITS + 8); k++) {
      const next = scoped(() =>
        n
          .sub(r * (k - 1))
          .mul(h)
          .mul(last)
          .sub(q.mul(k).add(offset).mul(term))
          .mul(step)
          .div(k + 1),
      );
      [last, term, sum] = [term, next, sum.add(next)];
    }
    return sum;
  }, 32);
}

/** Within this many standard deviations of the mean, and beyond this variance, the ratio is carried in. */
const [REACH, VARIANCE] = [6, 1000];

/** The logarithm of the tail on one side, given that of the tail on the side `known`. */
function onSide(side: Side, known: Side, logTail: Real): Real {
  if (side === known) return logTail;
  return logTail.lt(-1) ? call("log1p", logTail.exp().neg()) : call("expm1", logTail).neg().log();
}

/** ln Γ(a) for a > 0. Near 0, MPFR's own takes a hundred times as long as three steps of the recurrence. */
export const logGamma = (a: Real): Real =>
  a.lt(0.001)
    ? a
        .add(3)
        .lgamma()
        .sub(a.mul(a.add(1)).mul(a.add(2)).log())
    : a.lgamma();

/** ln(x^a·e^-x / Γ(a)) */
export const logGammaFactor = (a: Real, x: Real): Real => a.mul(x.log()).sub(x).sub(logGamma(a));

/** For finite a, x > 0, in the working precision of `bitsFor`. */
export function logGammaTail(side: Side, a: Real, x: Real): Real {
  const isCentral = a.gt(VARIANCE) && x.sub(a).abs().lt(a.sqrt().mul(REACH));
  const known = x.lt(a.add(isCentral ? 0 : 8)) ? "lower" : "upper";
  const at = isCentral ? a.add(a.sqrt().mul(known === "lower" ? -REACH : REACH)) : x;
  const legendre = (k: number): Real => (k % 2 === 0 ? real(k / 2) : real((k + 1) / 2).sub(a)).div(at);
  let ratio =
    known === "lower"
      ? lowerRatio(a, real(0), at, wantedBits(a) + 16)
      : continuedFraction(legendre, GOOD_BITS).div(at).neg();
  if (isCentral)
    ratio = carried({ p: at, q: real(1), r: 0, offset: a.sub(at), n: real(1) }, ratio, x.sub(at));
  return onSide(side, known, logGammaFactor(a, x).add(ratio.abs().log()));
}

export const logBeta = (a: Real, b: Real): Real =>
  logGamma(a)
    .add(logGamma(b))
    .sub(logGamma(a.add(b)));

/** ln(x^a·y^b / B(a, b)), where x + y = 1. The larger of the two may have been rounded. */
export function logBetaFactor(a: Real, b: Real, x: Real, y: Real): Real {
  if (x.gt(y)) return logBetaFactor(b, a, y, x);
  return a
    .mul(x.log())
    .add(b.mul(call("log1p", x.neg())))
    .sub(logBeta(a, b));
}

function logLowerBetaTail(a: Real, b: Real, x: Real, y: Real): Real {
  const n = a.add(b);
  const variance = a.mul(b).div(n);
  const reach = variance.sqrt().mul(REACH);
  const isCentral = variance.gt(VARIANCE) && a.mul(y).sub(b.mul(x)).lt(reach);
  const at = isCentral ? a.sub(reach).div(n) : x;
  let ratio = lowerRatio(a, at, b.mul(at), wantedBits(a, b));
  if (isCentral) {
    const equation = { p: at.sub(at.sqr()), q: real(1).sub(at.scale(1)), r: -1, offset: reach, n };
    ratio = carried(equation, ratio, x.sub(at));
  }
  return logBetaFactor(a, b, x, y).add(ratio.log());
}

/** For finite a, b > 0 and x, y > 0, in the working precision of `bitsFor`. */
export function logBetaTail(side: Side, a: Real, b: Real, x: Real, y: Real): Real {
  return x.mul(b.add(1)).lt(y.mul(a.add(1)))
    ? onSide(side, "lower", logLowerBetaTail(a, b, x, y))
    : onSide(side, "upper", logLowerBetaTail(b, a, y, x));
}
