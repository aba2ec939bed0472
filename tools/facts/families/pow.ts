import { FLOATS, twoTo, type Precision } from "../../reference/floats.ts";
import type { Random } from "../../reference/random.ts";
import { call, real } from "../../reference/real.ts";
import { WITHIN_ONE, type Fact } from "../fact.ts";

/** Results anywhere up to overflow and underflow, often from x near 1, where the logarithm's error counts most. */
export function extremePower(random: Random, precision: Precision): number[] {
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

const facts: Fact[] = [
  {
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
    ],
    aimed: extremePower,
  },
];

export default facts;
