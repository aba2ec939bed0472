import { besselCells, FAR } from "../../fit/bessel-cells.ts";
import { bessel, besselZero, type Kind, type LowOrder } from "../../reference/bessel.ts";
import { largestFinite, twoTo, type Precision } from "../../reference/floats.ts";
import type { Random } from "../../reference/random.ts";
import { call, pi, real, type Real } from "../../reference/real.ts";
import { CORRECTLY_ROUNDED, each, type Fact } from "../fact.ts";

/** From 64 on, a 64th of the amplitude. */
function farUnit([x]: number[], precision: Precision): Real | undefined {
  if (precision !== "f64" || !(Math.abs(x) >= 64)) return undefined;
  return real(2)
    .div(pi().mul(Math.abs(x)))
    .sqrt()
    .scale(-6);
}

const ofLowOrder = (kind: Kind, order: LowOrder): Fact => ({
  name: `${kind}${order}`,
  group: "special",
  bound: { f64: 4, f32: 1, f16: CORRECTLY_ROUNDED },
  unit: farUnit,
  cost: 2,
  exact: ([x]) => bessel(kind, order, x),
  ordinary: () => [[0, 50]],
  landmarks: (precision) =>
    each([
      ...besselCells(kind, order).flatMap(({ from, centre }) => [from, centre]),
      FAR,
      1600000,
      // Where Y1 overflows.
      real(2)
        .div(pi().mul(largestFinite(precision)))
        .toNumber(),
    ]),
  aimed(random, precision) {
    if (random.uniform() < 0.5) return [random.pattern(0.01, 200, precision)];
    return [
      random.near(besselZero(kind, order, random.integer(30, twoTo(random.integer(6, 24)))), precision, 20),
    ];
  },
});

/** Where the functions oscillate, sqrt(Jn² + Yn²). */
function envelope([n, x]: number[], precision: Precision): Real | undefined {
  if (precision !== "f64" || !(Math.abs(x) > Math.abs(n))) return undefined;
  const size = real(Math.abs(x));
  return call("hypot", bessel("j", n, size), bessel("y", n, size));
}

/** Orders up to 1000, with x far below, near and far above the order, and where the result leaves the range. */
function inEveryRegion(random: Random, precision: Precision): number[] {
  const n = random.integer(2, random.pick([4, 16, 64, 256, 1000]));
  const bits = precision === "f64" ? random.uniform(1000, 1120) : random.uniform(115, 175);
  const x = random.pick([
    n * random.uniform(0, 2),
    n * random.uniform(0.95, 1.05),
    random.near(n, precision, 12),
    n * random.pattern(1, 1e6, precision),
    random.pattern(0, Infinity, precision),
    call("exp2", real(-bits / n))
      .mul(0.7 * n)
      .toNumber(),
  ]);
  return [random.sign() * n, x];
}

const ofAnyOrder = (kind: Kind): Fact => ({
  name: `${kind}n`,
  group: "other special",
  bound: { f64: 8, f32: 1, f16: 1 },
  slack: ([n], precision) => (precision === "f64" ? Math.abs(n) : 0),
  unit: envelope,
  cost: 4,
  exact: ([n, x]) => bessel(kind, n.toNumber(), x),
  ordinary: () => [
    [0, 20, "integers"],
    [0, 50],
  ],
  landmarks: () =>
    [2, 3, 10, 100, 1000].flatMap((n) => [twoTo(-600), n, FAR, twoTo(1023)].map((x) => [n, x])),
  aimed: inEveryRegion,
});

export default (["j", "y"] as const).flatMap((kind) => [
  ofLowOrder(kind, 0),
  ofLowOrder(kind, 1),
  ofAnyOrder(kind),
]);
