/** The eight distributions, by their definitions. Each maker gives undefined for parameters outside its domain. */
import { erfcx } from "./erf.ts";
import {
  logBeta,
  logBetaFactor,
  logBetaTail,
  logGamma,
  logGammaFactor,
  logGammaTail,
  type Side,
} from "./incomplete.ts";
import { call, pi, real, type Numeric, type Real } from "./real.ts";

export interface Law {
  /** The ends of the support. */
  least: number;
  most: number;
  isDiscrete?: boolean;
  /** For x strictly inside the support, or for a count from `least` to below `most`. */
  logTail(side: Side, x: Numeric): Real;
  /** For finite x in the support. */
  logDensity(x: Numeric): Real;
  /** The same law with no rounding of x, if this has one. Quantiles are judged by it. */
  unrounded?: Law;
}

/** The logarithm of a tail at any x. */
export function logTailOf(law: Law, side: Side, x: number): Real {
  if (Number.isNaN(x)) return real(NaN);
  const isBefore = law.isDiscrete ? x < law.least : x <= law.least;
  if (isBefore || x >= law.most) return real(isBefore === (side === "lower") ? -Infinity : 0);
  return law.logTail(side, law.isDiscrete ? Math.floor(x) : x);
}

/** The logarithm of the density or the mass at any x. */
export function logDensityOf(law: Law, x: number): Real {
  if (Number.isNaN(x)) return real(NaN);
  const isOutside = x < law.least || x > law.most || (law.isDiscrete && !Number.isInteger(x));
  return isOutside || !Number.isFinite(x) ? real(-Infinity) : law.logDensity(x);
}

const opposite = (side: Side): Side => (side === "lower" ? "upper" : "lower");

/** power·logarithm, and 0 where the power is. */
const timesLog = (power: Real, logarithm: Real): Real => (power.eq(0) ? power : power.mul(logarithm));

/** Half of the degrees of freedom is rounded, as a scale is, but never to 0. */
const halfOf = (df: number): number => df / 2 || df;

const pointMass = (at: number): Law => ({
  least: at,
  most: at,
  isDiscrete: true,
  logTail: () => real(NaN),
  logDensity: () => real(0),
});

/** The law of mean + scale·X, where x is brought to X's terms with one rounding for each. */
function located(law: Law, mean: number, scale: number): Law {
  const rounded = (x: Numeric): number => (real(x).toNumber() - mean) / scale;
  const exact = (x: Numeric): Real => real(x).sub(mean).div(scale);
  return {
    ...law,
    logTail: (side, x) => logTailOf(law, side, rounded(x)),
    logDensity: (x) => logDensityOf(law, rounded(x)).sub(real(scale).log()),
    unrounded: {
      ...law,
      logTail: (side, x) => law.logTail(side, exact(x)),
      logDensity: (x) => law.logDensity(exact(x)).sub(real(scale).log()),
    },
  };
}

/** A law that is symmetric about 0, given the logarithm of the mass beyond a size. */
function symmetric(logBeyond: (size: Real) => Real, logDensity: (x: Real) => Real): Law {
  return {
    least: -Infinity,
    most: Infinity,
    logTail(side, x) {
      const beyond = real(x).eq(0) ? real(0.5).log() : logBeyond(real(x).abs());
      return real(x).lt(0) === (side === "lower") ? beyond : call("log1p", beyond.exp().neg());
    },
    logDensity: (x) => logDensity(real(x)),
  };
}

export const STANDARD_NORMAL: Law = symmetric(
  (size) =>
    erfcx(size.div(real(2).sqrt()))
      .scale(-1)
      .log()
      .sub(size.sqr().scale(-1)),
  (x) => x.sqr().add(pi().scale(1).log()).scale(-1).neg(),
);

export const norm = (mean: number, sd: number): Law | undefined =>
  sd > 0 && !Number.isNaN(mean) ? located(STANDARD_NORMAL, mean, sd) : undefined;

export function t(df: number): Law | undefined {
  if (!(df > 0 && df < Infinity)) return df > 0 ? STANDARD_NORMAL : undefined;
  const b = halfOf(df);
  return symmetric(
    (size) => {
      const whole = size.sqr().add(2 * b);
      const both = logBetaTail("upper", real(0.5), real(b), size.sqr().div(whole), real(2 * b).div(whole));
      return both.sub(call("const_log2"));
    },
    (x) =>
      call("log1p", x.sqr().div(2 * b))
        .mul(real(-0.5).sub(b))
        .sub(
          real(2 * b)
            .log()
            .scale(-1),
        )
        .sub(logBeta(real(0.5), real(b))),
  );
}

export function gamma(a: number, scale = 1): Law | undefined {
  if (!(a > 0 && scale > 0)) return undefined;
  const standard: Law = {
    least: 0,
    most: Infinity,
    logTail: (side, x) => logGammaTail(side, real(a), real(x)),
    logDensity: (x) =>
      timesLog(real(a).sub(1), real(x).log())
        .sub(x)
        .sub(logGamma(real(a))),
  };
  return located(standard, 0, scale);
}

export const chi2 = (df: number): Law | undefined => gamma(halfOf(df), 2);

export function beta(a: number, b: number): Law | undefined {
  if (!(a > 0 && b > 0)) return undefined;
  return {
    least: 0,
    most: 1,
    logTail: (side, x) => logBetaTail(side, real(a), real(b), real(x), real(1).sub(x)),
    logDensity: (x) =>
      timesLog(real(a).sub(1), real(x).log())
        .add(timesLog(real(b).sub(1), call("log1p", real(x).neg())))
        .sub(logBeta(real(a), real(b))),
  };
}

export function f(df1: number, df2: number): Law | undefined {
  if (!(df1 > 0 && df2 > 0)) return undefined;
  const [a, b] = [df1, df2].map(halfOf);
  const point = (x: Numeric): [Real, Real, Real, Real] => {
    const whole = real(a).mul(x).add(b);
    return [real(a), real(b), real(a).mul(x).div(whole), real(b).div(whole)];
  };
  return {
    least: 0,
    most: Infinity,
    logTail: (side, x) => logBetaTail(side, ...point(x)),
    logDensity: (x) =>
      x === 0 ? timesLog(real(a).sub(1), real(-Infinity)) : logBetaFactor(...point(x)).sub(real(x).log()),
  };
}

export function poisson(mu: number): Law | undefined {
  if (!(mu > 0 && mu < Infinity)) return mu >= 0 ? pointMass(Math.abs(mu)) : undefined;
  return {
    least: 0,
    most: Infinity,
    isDiscrete: true,
    logTail: (side, k) => logGammaTail(opposite(side), real(k).add(1), real(mu)),
    logDensity: (k) => logGammaFactor(real(k).add(1), real(mu)).sub(real(mu).log()),
  };
}

export function binom(n: number, p: number): Law | undefined {
  if (!(Number.isInteger(n) && n >= 0 && p >= 0 && p <= 1)) return undefined;
  if (n === 0 || p === 0 || p === 1) return pointMass(Math.abs(n * p));
  const logFactorial = (k: Real): Real => k.add(1).lgamma();
  return {
    least: 0,
    most: n,
    isDiscrete: true,
    logTail: (side, k) =>
      logBetaTail(opposite(side), real(k).add(1), real(n).sub(k), real(p), real(1).sub(p)),
    logDensity(k) {
      const [successes, failures] = [real(k), real(n).sub(k)];
      const ways = logFactorial(real(n)).sub(logFactorial(successes)).sub(logFactorial(failures));
      return ways.add(successes.mul(real(p).log())).add(failures.mul(call("log1p", real(-p))));
    },
  };
}
