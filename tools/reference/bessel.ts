/** Bessel functions: I0, I1, K0 and K1, which MPFR lacks; Jn and Yn where MPFR's are slow; and the zeros of orders 0 and 1. */
import { call, pi, real, scoped, withPrecision, workingBits, type Real } from "./real.ts";

export type Kind = "j" | "y";
export type LowOrder = 0 | 1;

/** 1 + r(1)·(1 + r(2)·(1 + ...)), to the first term that is negligible. */
function series(ratio: (k: number) => Real): Real {
  let [term, sum] = [real(1), real(1)];
  for (let k = 1; term.isRegular() && term.exponent() > sum.exponent() - workingBits(); k++) {
    term = term.mul(ratio(k));
    sum = sum.add(term);
  }
  return sum;
}

/** The asymptotic series of I(x), and of K(-x). */
const hankelSeries = (order: LowOrder, x: Real): Real =>
  series((k) => call("d_div", (2 * k - 1) * (2 * k - 1) - 4 * order, x.mul(8 * k)));

/** e^-x·I(x) for x >= 0: by the power series, or by Hankel's expansion where its least term, e^-2x, is negligible. */
export function scaledBesselI(order: LowOrder, x: Real): Real {
  return scoped(() => {
    if (x.gt(0.4 * workingBits())) {
      return hankelSeries(order, x).div(pi().mul(x).scale(1).sqrt());
    }
    const square = x.sqr();
    const sum = series((k) => call("div_ui", square, 4 * k * (k + order)));
    return sum.mul(x.scale(-1).pow(order)).div(x.exp());
  }, 8);
}

export function besselI(order: LowOrder, x: Real): Real {
  const size = x.abs().eq(Infinity) ? x.abs() : scaledBesselI(order, x.abs()).mul(x.abs().exp());
  return order === 0 ? size : call("copysign", size, x);
}

/** e^x·K(x) for finite x > 0, in the same two ways. The terms of the power series are e^2x times its sum. */
export function scaledBesselK(order: LowOrder, x: Real): Real {
  if (x.gt(0.4 * workingBits() + 4)) return hankelSeries(order, x.neg()).mul(pi().div(x.scale(1)).sqrt());
  const lost = Math.ceil(3 * x.toNumber()) + 8;
  return scoped(() => {
    const square = x.sqr();
    let [term, sum] = [x.scale(-1).pow(order), real(0)];
    let weight = x
      .scale(-1)
      .log()
      .add(call("const_euler"))
      .sub(order / 2);
    const first = term.exponent();
    for (let k = 1; term.exponent() > first - workingBits(); k++) {
      sum = call("fma", term, weight, sum);
      term = call("div_ui", term.mul(square), 4 * k * (k + order));
      weight = weight.sub(call("div_ui", real(2 * k + order), 2 * k * (k + order)));
    }
    return (order === 0 ? sum.neg() : sum.add(x.inverse())).mul(x.exp());
  }, lost);
}

/** Orders 0 and 1 from MPFR, and then the recurrence, which is stable for Y, and for J while the order is below x. */
function byRecurrence(kind: Kind, order: number, x: Real): Real {
  return scoped(() => {
    const step = call("si_div", 2, x);
    let [previous, current] = [call(`${kind}0`, x), call(`${kind}1`, x)];
    for (let k = 1; k < order; k++) {
      [previous, current] = [current, call("fms", call("mul_ui", step, k), current, previous)];
    }
    return current;
  }, 16);
}

export function bessel(kind: Kind, order: number, x: Real): Real {
  const parity = order % 2 === 0 ? 1 : -1;
  if (order < 0) return bessel(kind, -order, x).mul(parity);
  if (kind === "j" && x.lt(0)) return bessel(kind, order, x.neg()).mul(parity);
  const isStable = order > 1 && x.isRegular() && (kind === "y" || x.gt(order));
  return isStable ? byRecurrence(kind, order, x) : call(`${kind}n`, order, x);
}

/** For large x, the function is near sqrt(2/πx)·sin(x + π·phaseLead). */
export const phaseLead = (kind: Kind, order: LowOrder): number => (kind === "j" ? 0.25 : -0.25) - order / 2;

/** The f64 nearest the zero that lies near π·(k - phaseLead), by the secant method. */
export function besselZero(kind: Kind, order: LowOrder, k: number): number {
  return withPrecision(128, () => {
    const at = (x: Real): [Real, Real] => [x, bessel(kind, order, x)];
    const guess = pi().mul(k - phaseLead(kind, order));
    let [[a, atA], [b, atB]] = [at(guess.add(0.125)), at(guess)];
    while (b.sub(a).abs().gt(1e-18)) {
      [[a, atA], [b, atB]] = [[b, atB], at(b.sub(atB.mul(b.sub(a)).div(atB.sub(atA))))];
    }
    return b.toNumber();
  });
}
