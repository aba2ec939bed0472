import { FLOATS, twoTo, type Precision } from "../../reference/floats.ts";
import type { Random } from "../../reference/random.ts";
import { call, real, type Real } from "../../reference/real.ts";
import { WITHIN_ONE, type Fact } from "../fact.ts";

/** Results anywhere up to overflow and underflow, often from x near 1, where the logarithm's error counts most. */
function extremePower(random: Random, precision: Precision): number[] {
  const { bits, minExponent, maxExponent, round } = FLOATS[precision];
  const nearOne = 1 + random.uniform(-0.5, 1) * twoTo(-random.integer(0, random.pick([9, bits - 3])));
  const x = round(random.pick([nearOne, nearOne, random.pattern(0, Infinity, precision)]));
  const target = random.pick([
    random.uniform(minExponent, maxExponent),
    maxExponent + random.uniform(-9, 2),
    minExponent + random.uniform(-bits - 2, 9),
  ]);
  const y = real(target)
    .div(call("log2", real(x)))
    .toNumber();
  return random.uniform() < 0.2 ? [-x, Math.round(y)] : [x, y];
}

/** Pairs with a representable power. */
function exactPowers(): number[][] {
  const bases = [2, 3, -3, 5, 7, 10, 0.75, 81, 625];
  return bases.flatMap((x) =>
    [-1074, -149, -22, -1, 0.25, 0.5, 1.5, 2, 3, 9, 10, 15, 22, 33, 127, 1023].map((y) => [x, y]),
  );
}

/** The exponents that take a quick route. */
export const SMALL_EXPONENTS = [-2, -1, -0.5, 0, 0.5, 1, 2, 3, 4];

/** Any base, often one whose small power is near underflow or overflow. */
function smallPower(random: Random, precision: Precision): number[] {
  const { bits, minExponent, maxExponent } = FLOATS[precision];
  const y = random.pick(SMALL_EXPONENTS);
  const target = random.pick([minExponent + random.uniform(-bits, 70), maxExponent + random.uniform(-2, 2)]);
  const extreme = call("exp2", real(target / (Math.trunc(y) || 1))).toNumber();
  return [
    random.sign() * random.pick([extreme, random.uniform(1, 2), random.pattern(0, Infinity, precision)]),
    y,
  ];
}

const INT32_MAX = 0x7fffffff;

/** e^(y·ln x) has no value where that product has none. */
function exactPowr([x, y]: Real[]): Real {
  return Number.isNaN(x.log().mul(y).toNumber()) ? real(NaN) : x.abs().pow(y);
}

/** An integer of any size and either sign. */
const anyInteger = (random: Random): number =>
  random.sign() * random.integer(1, twoTo(random.integer(1, 31)) - 1);

/** An integer power anywhere up to overflow and underflow. */
function extremeWholePower(random: Random, precision: Precision): number[] {
  const { bits, minExponent, maxExponent } = FLOATS[precision];
  const n = anyInteger(random);
  return [
    random.sign() * call("exp2", real(random.uniform(minExponent - bits, maxExponent + 2) / n)).toNumber(),
    n,
  ];
}

function exactRoot([x, degree]: Real[]): Real {
  const n = degree.toNumber();
  const root = call("rootn_ui", x, Math.abs(n));
  return n < 0 ? root.inverse() : root;
}

const pow: Fact = {
  name: "pow",
  group: "elementary",
  bound: WITHIN_ONE,
  exact: ([x, y]) => x.pow(y),
  ordinary: () => [
    [0.01, 100],
    [-10, 10],
  ],
  landmarks: (precision) => [
    ...exactPowers(),
    [-1, twoTo(FLOATS[precision].bits) - 1],
    [-1, twoTo(FLOATS[precision].bits)],
    ...SMALL_EXPONENTS.flatMap((y) => [-Infinity, -3, -0, 0.7, Infinity].map((x) => [x, y])),
    // Where a small power leaves its quick route.
    ...[-2, 3, 4].map((y) => [twoTo(-960 / y), y]),
  ],
  aimed: (random, precision) => random.pick([extremePower, extremePower, smallPower])(random, precision),
};

const pown: Fact = {
  ...pow,
  name: "pown",
  group: "peerless",
  ordinary: () => [
    [-10, 10],
    [-10, 10, "integers"],
  ],
  landmarks: () => [
    ...exactPowers().filter(([, n]) => Number.isInteger(n)),
    ...[twoTo(24) + 1, INT32_MAX, -INT32_MAX - 1].flatMap((n) => [
      [-1, n],
      [1, n],
      [-2, n],
    ]),
  ],
  aimed: extremeWholePower,
  naive: "x ** y",
};

const facts: Fact[] = [
  pow,
  { ...pow, name: "powr", group: "peerless", exact: exactPowr, naive: "Math.exp(y * Math.log(x))" },
  pown,
  { ...pown, name: "powi" },
  {
    name: "rootn",
    group: "peerless",
    bound: WITHIN_ONE,
    exact: exactRoot,
    cost: 2,
    ordinary: () => [
      [0.001, 1000],
      [2, 10, "integers"],
    ],
    landmarks: () => [
      [-27, 3],
      [625, 4],
      [1024, -10],
      [-2, INT32_MAX],
      [2, -INT32_MAX - 1],
    ],
    aimed: (random, precision) => [
      random.sign() * random.pattern(0, Infinity, precision),
      random.pick([anyInteger(random), random.integer(-3, 3)]),
    ],
    naive: "x ** (1 / y)",
  },
];

export default facts;
