import {
  FLOATS,
  largestFinite,
  leastNormal,
  leastPositive,
  roundTo,
  twoTo,
  type Precision,
} from "../../reference/floats.ts";
import type { Random } from "../../reference/random.ts";
import { call, real, type Real } from "../../reference/real.ts";
import { EXACT, type Fact, type Range } from "../fact.ts";

/** Enough for the sum of any product and any f64. */
const EVERY_BIT = 4400;

const ANY: Range = [-100, 100];

/** What the correctly rounded functions of `arity` operands have in common. */
export const exactIn = (arity: number) =>
  ({ group: "exact", bound: EXACT, ordinary: () => Array<Range>(arity).fill(ANY) }) satisfies Partial<Fact>;

/** A value near 2^exponent. Often it has few bits, or few but for its last, so that results fall on and near ties. */
export function sparse(random: Random, precision: Precision, exponent: number): number {
  const { bits, minExponent, maxExponent, round } = FLOATS[precision];
  const bit = (): number => twoTo(-random.integer(1, bits - 1));
  const significand = random.pick([1, 1 + bit(), 2 - bit(), 1 + bit() / 2 + bit() / 2, random.uniform(1, 2)]);
  const scale = twoTo(Math.min(Math.max(exponent, minExponent + 1 - bits), maxExponent));
  return round(random.sign() * significand * scale);
}

/** The exponent of a result: ordinary, or at the edge of overflow, of the normal range or of underflow. */
export function edgeExponent(random: Random, precision: Precision): number {
  const { bits, minExponent, maxExponent } = FLOATS[precision];
  const edge = random.pick([0, maxExponent, minExponent, minExponent + random.integer(-bits, 2 * bits)]);
  return edge + random.integer(-2, 1);
}

export function hardSum(random: Random, precision: Precision): number[] {
  const exponent = edgeExponent(random, precision);
  const { bits } = FLOATS[precision];
  const gap = random.pick([0, 1, bits, bits + 1, random.integer(0, 3 * bits)]);
  const terms = [sparse(random, precision, exponent), sparse(random, precision, exponent - gap)];
  return random.sign() > 0 ? terms : terms.toReversed();
}

export function hardProduct(
  random: Random,
  precision: Precision,
  exponent = edgeExponent(random, precision),
): number[] {
  const { minExponent, maxExponent } = FLOATS[precision];
  const first = random.pick([exponent >> 1, random.integer(minExponent, maxExponent)]);
  return [sparse(random, precision, first), sparse(random, precision, exponent - first)];
}

export function hardQuotient(random: Random, precision: Precision): number[] {
  const [quotient, y] = hardProduct(random, precision);
  const x = random.near(quotient * y, precision, 4);
  return [x, random.pick([y, x / sparse(random, precision, edgeExponent(random, precision))])];
}

/** The addend cancels the product or its leading part, or puts it near a tie, or only breaks a tie. */
export function hardFma(random: Random, precision: Precision): number[] {
  const { bits } = FLOATS[precision];
  const exponent = edgeExponent(random, precision);
  const gap = random.pick([0, 0, bits, bits + 1, -bits, random.integer(-12 * bits, 12 * bits)]);
  const [x, y] = hardProduct(random, precision, exponent - Math.max(gap, 0));
  const z = sparse(random, precision, exponent + Math.min(gap, 0));
  return [x, y, random.uniform() < 0.2 ? random.near(-x * y, precision, 8) : z];
}

/** x near a whole or half multiple of y, of any size. */
function nearMultiple(random: Random, precision: Precision): number[] {
  const y = sparse(random, precision, edgeExponent(random, precision));
  const multiple = Math.round(random.pattern(1, twoTo(FLOATS[precision].bits + 4), "f64")) / 2;
  return [random.near(random.sign() * multiple * y, precision, 4), y];
}

function lowQuotientBits(x: Real, y: Real): number {
  const quotient = x.sub(call("remainder", x, y)).div(y);
  return call("fmod", quotient, real(128)).toNumber() | 0;
}

const OF_A_DIVISION = {
  ...exactIn(2),
  ordinary: () => [
    [-1000, 1000],
    [0.1, 10],
  ],
  landmarks: (precision) =>
    [largestFinite(precision), 3 * leastNormal(precision), twoTo(51), 1e300].flatMap((x) =>
      [1, 3 * leastPositive(precision), x / 2, x / 3, x / 128, x / 1.5].map((y) => [x, y]),
    ),
  aimed: nearMultiple,
} satisfies Partial<Fact>;

const facts: Fact[] = [
  { ...exactIn(2), name: "add", exact: ([x, y]) => x.add(y), aimed: hardSum, naive: "x + y" },
  { ...exactIn(2), name: "sub", exact: ([x, y]) => x.sub(y), aimed: hardSum, naive: "x - y" },
  { ...exactIn(2), name: "mul", exact: ([x, y]) => x.mul(y), aimed: hardProduct, naive: "x * y" },
  { ...exactIn(2), name: "fdivide", exact: ([x, y]) => x.div(y), aimed: hardQuotient, naive: "x / y" },
  {
    ...exactIn(2),
    name: "fdim",
    exact: ([x, y]) => call("dim", x, y),
    aimed: hardSum,
    naive: "Math.max(x - y, 0)",
  },
  {
    ...exactIn(1),
    name: "sqrt",
    exact: ([x]) => x.sqrt(),
    ordinary: () => [[0, 100]],
    naive: "Math.sqrt(x)",
  },
  {
    ...exactIn(3),
    name: "mad",
    exact: ([x, y, z], precision) => z.add(roundTo(x.mul(y), precision)),
    aimed: hardFma,
    naive: "x * y + z",
  },
  {
    ...exactIn(3),
    name: "fma",
    exact: ([x, y, z]) => x.mul(y).add(z),
    bits: EVERY_BIT,
    aimed: hardFma,
    naive: "x * y + z",
  },
  { ...OF_A_DIVISION, name: "fmod", exact: ([x, y]) => call("fmod", x, y), naive: "x % y" },
  {
    ...OF_A_DIVISION,
    name: "remainder",
    exact: ([x, y]) => call("remainder", x, y),
    naive: "x - y * Math.round(x / y)",
  },
  {
    ...OF_A_DIVISION,
    name: "remquo",
    exact: ([x, y]) => [call("remainder", x, y), lowQuotientBits(x, y)],
    bits: EVERY_BIT,
    naive: "[(x - y * Math.round(x / y)), Math.round(x / y) & 127]",
  },
];

export default facts;
