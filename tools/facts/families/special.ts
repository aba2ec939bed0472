import { cellsFromZero, octaveCells } from "../../fit/cells.ts";
import { range } from "../../fit/emit.ts";
import { digammaZero } from "../../fit/recipes/polygamma.ts";
import { scaledBesselI, scaledBesselK, type LowOrder } from "../../reference/bessel.ts";
import { FLOATS } from "../../reference/floats.ts";
import { logTailOf, STANDARD_NORMAL } from "../../reference/laws.ts";
import type { Random } from "../../reference/random.ts";
import { call, pi, real, scoped, type Real } from "../../reference/real.ts";
import { trigamma } from "../../reference/trigamma.ts";
import { each, eitherSign, NARROW, ofMagnitude, type Fact } from "../fact.ts";

const within = (ulps: number) =>
  ({
    entry: "special",
    group: "statistical",
    bound: { f64: ulps, f32: 1, f16: NARROW },
  }) satisfies Partial<Fact>;

const softplus = (x: Real): Real => call("max", x, real(0)).add(call("log1p", x.abs().neg().exp()));

function logaddexp(x: Real, y: Real): Real {
  if (x.eq(y)) return x.add(call("const_log2"));
  return call("max", x, y).add(softplus(x.sub(y).abs().neg()));
}

/** x·logarithm, and 0 where x is 0 and y is not NaN. */
const timesLog = (x: Real, y: Real, logarithm: Real): Real =>
  x.eq(0) && y.eq(y) ? real(0) : x.mul(logarithm);

function sinc(x: Real): Real {
  const whole = call("rint", x);
  if (x.sub(whole).eq(0)) return real(x.eq(0) ? 1 : 0);
  return call("sin", pi().mul(x.sub(whole)))
    .div(pi().mul(x))
    .mul(whole.toNumber() % 2 === 0 ? 1 : -1);
}

/** MPFR's own reflection needs as many bits as x has zeros. */
function digamma(x: Real): Real {
  if (!x.lt(0)) return call("digamma", x);
  const r = x.sub(call("rint", x));
  return r.isRegular() ? call("digamma", real(1).sub(x)).sub(pi().mul(call("cot", pi().mul(r)))) : real(NaN);
}

const LOGISTIC = {
  ...within(2),
  ordinary: () => [[-20, 20]],
  landmarks: () =>
    each(eitherSign([0.3466, 1.0397, 17, 20.79, 22.2, 37, 87.3, 103.97, 105, 256, 700, 708.4, 745.13, 750])),
  aimed: (random, precision) => [
    random.uniform(-1, 1) * random.pick([3, 40, precision === "f64" ? 750 : 110]),
  ],
} satisfies Partial<Fact>;

const cellEdges = (): number[] => octaveCells(-4, 11, 4).map(({ from }) => from);

const POLYGAMMA = {
  ...within(4),
  cost: 10,
  ordinary: () => [[0.01, 20]],
  landmarks: () =>
    each([...cellEdges().flatMap((x) => [x, 1 - x]), digammaZero(), ...range(17).map((j) => -j / 32)]),
  aimed: (random, precision) => [
    random.pick([
      random.uniform(-3, 3),
      -random.pattern(1, 1e15, "f64"),
      random.near(-random.integer(0, 50), precision, FLOATS[precision].bits - 4),
    ]),
  ],
} satisfies Partial<Fact>;

const besselI = (order: LowOrder): Fact => ({
  ...within(3),
  name: `i${order}e`,
  cost: 8,
  exact: ([x]) => call("copysign", scaledBesselI(order, x.abs()), order === 0 ? real(1) : x),
  ordinary: () => [[-30, 30]],
  landmarks: () => each([...cellsFromZero(1024, 4).map(({ to }) => to), 1024]),
});

const besselK = (order: LowOrder, isScaled: boolean): Fact => ({
  ...within(3),
  name: `k${order}${isScaled ? "e" : ""}`,
  cost: 20,
  exact([x]) {
    if (!(x.gt(0) && x.isRegular())) return real(x.eq(0) ? Infinity : x.gt(0) ? 0 : NaN);
    return isScaled ? scaledBesselK(order, x) : scaledBesselK(order, x).mul(x.neg().exp());
  },
  ordinary: () => [[0.01, 30]],
  landmarks: () => each([...cellEdges(), 85, 101, 705, 742, 750]),
  aimed: (random) => [random.pattern(1e-4, 2000, "f64")],
});

const anyFactor = (random: Random): number => ofMagnitude(random, -4, 4);

const facts: Fact[] = [
  { ...LOGISTIC, name: "expit", exact: ([x]) => x.neg().exp().add(1).inverse() },
  { ...LOGISTIC, name: "softplus", cost: 2, exact: ([x]) => (x.eq(x) ? softplus(x) : x) },
  { ...LOGISTIC, name: "log_expit", cost: 2, exact: ([x]) => softplus(x.neg()).neg() },
  {
    ...within(2),
    name: "logit",
    exact: ([p]) => scoped(() => p.div(real(1).sub(p)).log(), 64),
    ordinary: () => [[0, 1]],
    landmarks: () => each([0.25, 1 / 3, 0.4, 0.5, 0.6, 0.75, 1]),
    aimed: (random, precision) => [random.pattern(0, 1, precision)],
  },
  {
    ...within(2),
    name: "logaddexp",
    cost: 2,
    exact: ([x, y]) => logaddexp(x, y),
    unit: ([x, y]) => real(Math.max(x, y)),
    ordinary: () => [
      [-20, 20],
      [-20, 20],
    ],
    landmarks: () => [[-5e-324, -744.66]],
    aimed(random) {
      // The larger is often of the size of what is added to it.
      const gap = random.uniform(0, random.pick([2, 40, 750]));
      const larger = softplus(real(-gap)).toNumber() * random.uniform(-2, 1);
      return [larger, larger - gap];
    },
  },
  {
    ...within(2),
    name: "exprel",
    exact: ([x]) => (x.eq(0) ? real(1) : x.eq(Infinity) ? x : call("expm1", x).div(x)),
    ordinary: () => [[-20, 20]],
    landmarks: () => each(eitherSign([0.0027, 93.3, 700, 709.8, 716.36, 750])),
  },
  {
    ...within(2),
    name: "sinc",
    exact: ([x]) => sinc(x),
    ordinary: () => [[-20, 20]],
    landmarks: () => each([...range(66).map((j) => j / 32), 1e-9, 4503599627370496]),
  },
  {
    ...within(2),
    name: "xlogy",
    exact: ([x, y]) => timesLog(x, y, y.log()),
    ordinary: () => [
      [0, 20],
      [0.01, 20],
    ],
    aimed: (random, precision) => [anyFactor(random), random.near(1, precision, FLOATS[precision].bits - 2)],
  },
  {
    ...within(2),
    name: "xlog1py",
    exact: ([x, y]) => timesLog(x, y, call("log1p", y)),
    ordinary: () => [
      [0, 20],
      [-0.99, 20],
    ],
    aimed: (random) => [anyFactor(random), ofMagnitude(random, -58, random.pick([-48, 0]))],
  },
  {
    ...within(3),
    name: "log_ndtr",
    cost: 10,
    exact: ([x]) => (x.eq(Infinity) ? real(-0) : logTailOf(STANDARD_NORMAL, "lower", x.toNumber())),
    ordinary: () => [[-8, 8]],
    landmarks: () => each([...eitherSign([0.6745, 8.3, 9, 14.2, 32, 37.5, 38.5]), -1.896e154]),
    aimed: (random) => [random.uniform(-1, 1) * random.pick([2, 40])],
  },
  {
    ...POLYGAMMA,
    name: "digamma",
    exact: ([x]) => digamma(x),
    unit: ([x]) => (x < 0 ? real(2).sub(x).log() : undefined),
  },
  { ...POLYGAMMA, name: "trigamma", exact: ([x]) => trigamma(x) },
  ...([0, 1] as const).flatMap((order) => [besselI(order), besselK(order, false), besselK(order, true)]),
];

export default facts;
