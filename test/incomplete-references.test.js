// The references that are built on MPFR's arithmetic, each against another way to the same value.
import { expect, test } from "vitest";
import { scaledBesselI, scaledBesselK } from "../tools/reference/bessel.ts";
import {
  bitsFor,
  logBetaFactor,
  logBetaTail,
  logGammaFactor,
  logGammaTail,
} from "../tools/reference/incomplete.ts";
import { call, real, withPrecision } from "../tools/reference/real.ts";
import { trigamma } from "../tools/reference/trigamma.ts";

const relativeGap = (a, b) => Math.abs(a.div(b).sub(1).toNumber());

/** (1 + r(1)·(1 + r(2)·(1 + ...)))/a, whose terms are all positive. */
function series(a, ratio) {
  let [term, sum] = [real(1), real(1)];
  for (let k = 1; term.exponent() > sum.exponent() - 250; k++) sum = sum.add((term = term.mul(ratio(k))));
  return sum.div(a);
}

/** Checks both tails against a lower one that has bits to spare. */
function expectTails(shapes, logTail, lower) {
  withPrecision(300, () => {
    const wanted = lower();
    for (const [side, value] of Object.entries({ lower: wanted, upper: real(1).sub(wanted) })) {
      const got = withPrecision(bitsFor(shapes), () => logTail(side).exp());
      expect(relativeGap(got, value)).toBeLessThan(1e-20);
    }
  });
}

test.each([
  [1e-20, 0.5],
  [0.3, 9],
  [3, 11],
  [40, 41],
  [40, 120],
  [2000, 1990],
  [2000, 2200],
  [2000, 2300],
])("the gamma tails of shape %f at %f are those of the power series", (a, x) =>
  expectTails(
    [a],
    (side) => logGammaTail(side, real(a), real(x)),
    () =>
      logGammaFactor(real(a), real(x))
        .exp()
        .mul(series(a, (k) => real(x).div(real(a).add(k)))),
  ),
);

test.each([
  [1e-20, 3, 0.125],
  [0.5, 0.5, 0.875],
  [30, 7, 0.75],
  [2, 1e15, 2 ** -48],
  [3000, 5000, 0.375],
  [3000, 5000, 0.390625],
])("the beta tails of shapes %f and %f at %f are those of the power series", (a, b, x) => {
  const point = () => [a, b, x, 1 - x].map(real);
  const ratio = (k) =>
    real(a)
      .add(b)
      .add(k - 1)
      .mul(x)
      .div(real(a).add(k));
  expectTails(
    [a, b],
    (side) => logBetaTail(side, ...point()),
    () =>
      logBetaFactor(...point())
        .exp()
        .mul(series(a, ratio)),
  );
});

test.each([1e-5, 0.7, 12, 50, 60, 900])("I and K have their Wronskian at %f", (x) =>
  withPrecision(128, () => {
    const crossed = (order) => scaledBesselI(order, real(x)).mul(scaledBesselK(1 - order, real(x)));
    expect(relativeGap(crossed(0).add(crossed(1)), real(x).inverse())).toBeLessThan(1e-34);
  }),
);

test.each([-7.3, -0.5, 1e-3, 1, 30, 1e6])("trigamma is the slope of MPFR's digamma at %f", (x) =>
  withPrecision(200, () => {
    const [before, after] = [-1, 1].map((sign) => call("digamma", real(sign).scale(-70).add(x)));
    expect(relativeGap(trigamma(real(x)), after.sub(before).scale(69))).toBeLessThan(1e-32);
  }),
);
