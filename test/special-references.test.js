// The references that MPFR lacks, or is too slow for, against identities and against MPFR itself.
import { expect, test } from "vitest";
import { bessel, besselI, besselZero, scaledBesselI } from "../tools/reference/bessel.ts";
import { erfc, erfcx, normcdf } from "../tools/reference/erf.ts";
import { call, pi, real, withPrecision } from "../tools/reference/real.ts";

/** `pair` gives two values that must agree to 110 of their 128 bits. */
function expectSame(pair) {
  withPrecision(128, () => {
    const [a, b] = pair();
    expect(a.div(b).sub(1).abs().toNumber()).toBeLessThan(2 ** -110);
  });
}

test.each([-5, 0.25, 7.9, 8.1, 12, 27, 1000])("erfc, erfcx and normcdf follow MPFR's erfc at %s", (x) => {
  expectSame(() => [erfc(real(x)), call("erfc", real(x))]);
  expectSame(() => [erfcx(real(x)), call("erfc", real(x)).mul(real(x).sqr().exp())]);
  expectSame(() => [
    normcdf(real(-x).mul(withPrecision(256, () => real(2).sqrt())))
      .scale(1)
      .log(),
    erfc(real(x)).log(),
  ]);
});

test("erfcx tends to 1/(x√π)", () => {
  expectSame(() => [erfcx(real(1e300)), pi().sqrt().mul(1e300).inverse()]);
});

// The trapezoid rule is all but exact for a periodic integrand.
test.each([0.01, 1, 20, 54, 55, 700])("I0 and I1 are the means of e^(x·cos t)·cos(order·t) at %s", (x) => {
  for (const order of [0, 1]) {
    expectSame(() => {
      const cosines = Array.from({ length: 256 }, (_, k) => call("cos", pi().mul((k + 0.5) / 256)));
      const sum = cosines.reduce((total, c) => total.add(c.mul(x).exp().mul(c.pow(order))), real(0));
      return [besselI(order, real(x)), sum.div(256)];
    });
    expectSame(() => [
      besselI(order, real(-x)),
      scaledBesselI(order, real(x))
        .mul(real(x).exp())
        .mul(1 - 2 * order),
    ]);
  }
});

test.each([
  [2, 0.5],
  [-7, 7.5],
  [30, 12],
  [100, 130],
  [1000, 1e9],
])("the recurrence follows MPFR's jn and yn at order %s and x = %s", (n, x) => {
  for (const kind of ["j", "y"]) expectSame(() => [bessel(kind, n, real(x)), call(`${kind}n`, n, real(x))]);
});

test.each(["j0", "j1", "y0", "y1"])("%s changes sign across each of its zeros", (name) => {
  withPrecision(128, () => {
    for (let k = name[0] === "j" ? 1 : 0; k < 33; k++) {
      const zero = real(besselZero(name[0], Number(name[1]), k));
      const [below, above] = [-1, 1].map((side) =>
        call(name, zero.add(real(side).scale(zero.exponent() - 53))),
      );
      expect(below.mul(above).lt(0)).toBe(true);
    }
  });
});
