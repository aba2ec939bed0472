import { octaveCells } from "../../fit/cells.ts";
import { range } from "../../fit/emit.ts";
import { FLOATS, largestFinite, twoTo, type Precision } from "../../reference/floats.ts";
import { lgammaCrossing } from "../../reference/lgamma-zeros.ts";
import type { Random } from "../../reference/random.ts";
import { call, real, withPrecision, type Real } from "../../reference/real.ts";
import { CORRECTLY_ROUNDED, each, type Fact } from "../fact.ts";

/** The edges of the cells, as positive and as reflected arguments meet them. */
const cellEdges = (): number[] => octaveCells(-4, 11, 8).flatMap(({ from }) => [from, 1 - from]);

let crossings: number[] | undefined;

/** The negative zeros, and the edges of the cells around them. */
function nearZeros(): number[] {
  return (crossings ??= withPrecision(80, () =>
    range(34).flatMap((k) => [0, -1 / 32, 1 / 32].map((level) => lgammaCrossing(k, level).toNumber())),
  ));
}

/** Where lgamma overflows: x·(ln x - 1) is the largest finite value. */
function overflowOfLgamma(precision: Precision): number {
  let x = real(largestFinite(precision));
  for (let step = 0; step < 20; step++) x = real(largestFinite(precision)).div(x.log().sub(1));
  return x.toNumber();
}

function nearPoleOrZero(random: Random, precision: Precision): number[] {
  const zero = random.pick(nearZeros());
  const pole = Math.round(zero);
  const nearPole = random.near(
    -random.integer(0, random.pick([20, 200, 2000])),
    precision,
    FLOATS[precision].bits - 4,
  );
  return [random.pick([nearPole, pole + (zero - pole) * random.uniform(0.7, 1.3), random.uniform(-20, 3)])];
}

function gammaSign(x: Real): number {
  const value = x.toNumber();
  return Object.is(value, -0) || (value < 0 && !Number.isInteger(value) && Math.floor(value) % 2 === -1)
    ? -1
    : 1;
}

const GAMMA = {
  group: "special",
  bound: { f64: 2, f32: 1, f16: CORRECTLY_ROUNDED },
  cost: 2,
} satisfies Partial<Fact>;

const LGAMMA = {
  ...GAMMA,
  ordinary: () => [[0.01, 20]],
  landmarks: (precision) =>
    each([
      ...cellEdges(),
      ...nearZeros(),
      overflowOfLgamma(precision),
      0.5 - twoTo(FLOATS[precision].bits - 1),
    ]),
  aimed: nearPoleOrZero,
} satisfies Partial<Fact>;

const facts: Fact[] = [
  {
    ...LGAMMA,
    name: "lgamma",
    exact: ([x]) => x.lgamma(),
    awkward: { label: "half negative", slowdown: 3.5, draw: (random) => [random.uniform(-20, 20)] },
  },
  {
    ...LGAMMA,
    name: "lgamma_r",
    group: "other special",
    peerName: "lgamma",
    exact: ([x]) => [x.lgamma(), gammaSign(x)],
  },
  {
    ...GAMMA,
    name: "tgamma",
    exact: ([x]) => call("gamma", x),
    ordinary: (precision) => [[0.01, precision === "f64" ? 170 : 35]],
    landmarks(precision) {
      const overflow = [171.6243769563027, 35.04009817599283, 1 / largestFinite(precision)];
      return each([
        ...cellEdges().filter((x) => Math.abs(x) < 260),
        ...range(36, 1),
        ...overflow,
        168,
        169,
        200,
      ]);
    },
    aimed: (random, precision) =>
      random.pick([
        nearPoleOrZero(random, precision),
        [random.uniform(-1, 1) * (precision === "f64" ? 186 : 46)],
      ]),
  },
];

export default facts;
