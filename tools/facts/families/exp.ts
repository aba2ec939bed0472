import { largestFinite, leastNormal, leastPositive, type Precision } from "../../reference/floats.ts";
import type { Random } from "../../reference/random.ts";
import { call, real, type Real } from "../../reference/real.ts";
import { each, eitherSign, ofMagnitude, WITHIN_ONE, type Fact } from "../fact.ts";

/** Where an exponential overflows, turns subnormal and underflows, given its inverse. */
export function thresholds(inverse: (y: Real) => Real, precision: Precision): number[] {
  const least = real(leastPositive(precision));
  const results = [real(largestFinite(precision)), real(leastNormal(precision)), least, least.scale(-1)];
  return results.map((y) => inverse(y).toNumber());
}

/** Halfway between two steps, where the remainder is largest. */
function betweenSteps(inverse: (y: Real) => Real, random: Random, precision: Precision): number {
  const [steps, farthest] = precision === "f64" ? [128, 1075] : [1, 150];
  const reach = random.pick([8, 60 * steps, farthest * steps]);
  return inverse(real(2))
    .mul((random.integer(-reach, reach) + 0.5) / steps)
    .toNumber();
}

/** `edges` are where the kernels change path. */
function exponential(
  name: "exp" | "exp2" | "exp10",
  inverseName: "log" | "log2" | "log10",
  edges: number[],
): Fact {
  const inverse = (y: Real): Real => call(inverseName, y);
  return {
    name,
    group: "elementary",
    bound: WITHIN_ONE,
    exact: ([x]) => call(name, x),
    ordinary: () => [[-20, 20]],
    landmarks: (precision) => {
      const limits = [700, 750].map((x) => inverse(real(x).exp()).toNumber());
      return each([...thresholds(inverse, precision), ...eitherSign([...limits, ...edges, 160])]);
    },
    aimed: (random, precision) => [betweenSteps(inverse, random, precision)],
  };
}

const exp = exponential("exp", "log", [87]);

const facts: Fact[] = [
  exp,
  exponential("exp2", "log2", [125]),
  exponential("exp10", "log10", [37, 50, ...Array.from({ length: 22 }, (_, k) => k + 1)]),
  {
    ...exp,
    name: "expm1",
    exact: ([x]) => call("expm1", x),
    // Subtracting 1 from the scale stops being exact at 1/2 and at 2^53.
    aimed: (random, precision) => [
      random.pick([exp.aimed!(random, precision)[0], ofMagnitude(random, -11, 1), random.uniform(36, 39)]),
    ],
  },
];

export default facts;
