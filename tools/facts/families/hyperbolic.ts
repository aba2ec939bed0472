import { FLOATS, largestFinite, twoTo, type Precision } from "../../reference/floats.ts";
import type { Random } from "../../reference/random.ts";
import { call, real } from "../../reference/real.ts";
import { each, eitherSign, ofMagnitude, WITHIN_ONE, type Fact, type Range } from "../fact.ts";

type Name = "sinh" | "cosh" | "tanh" | "asinh" | "acosh" | "atanh";

function hyperbolic(
  name: Name,
  range: Range,
  edges: (precision: Precision) => number[],
  aim: (random: Random, precision: Precision) => number,
): Fact {
  return {
    name,
    group: "elementary",
    bound: WITHIN_ONE,
    exact: ([x]) => call(name, x),
    ordinary: () => [range],
    landmarks: (precision) => each(eitherSign(edges(precision))),
    aimed: (random, precision) => [aim(random, precision)],
  };
}

/** Where the kernels change path, and where the result overflows. */
const growthEdges = (precision: Precision): number[] => [
  0.75,
  90,
  700,
  750,
  call("asinh", real(largestFinite(precision))).toNumber(),
];

const moderate = (random: Random): number => ofMagnitude(random, -11, 2);

/** Either moderate, or so small that the correction of u is as large as the result. */
function moderateOrLastBit(random: Random, precision: Precision): number {
  const { bits } = FLOATS[precision];
  return random.pick([moderate(random), ofMagnitude(random, -bits - 2, -bits + 4)]);
}

const justAboveZero = (random: Random, precision: Precision): number =>
  Math.abs(ofMagnitude(random, -FLOATS[precision].bits, 0));

const facts: Fact[] = [
  hyperbolic("sinh", [-10, 10], growthEdges, moderate),
  hyperbolic("cosh", [-10, 10], growthEdges, moderate),
  hyperbolic("tanh", [-5, 5], () => [9, 18.4, 19.06, 20], moderate),
  hyperbolic(
    "asinh",
    [-100, 100],
    () => [1e-4, twoTo(23), twoTo(26), twoTo(52), 1e18, 1e150],
    moderateOrLastBit,
  ),
  hyperbolic(
    "acosh",
    [1, 100],
    () => [1, twoTo(26), twoTo(52), twoTo(53), 1e150],
    (random, precision) => 1 + justAboveZero(random, precision),
  ),
  hyperbolic(
    "atanh",
    [-1, 1],
    () => [1e-9, 1e-4, 0.5, 1],
    (random, precision) =>
      random.pick([moderateOrLastBit(random, precision), 1 - justAboveZero(random, precision)]),
  ),
];

export default facts;
