import { largestFinite, leastNormal, leastPositive, type Precision } from "../../reference/floats.ts";
import { call, real, type Real } from "../../reference/real.ts";
import { each, eitherSign, WITHIN_ONE, type Fact } from "../fact.ts";

/** Where an exponential overflows, turns subnormal and underflows, given its inverse. */
export function thresholds(inverse: (y: Real) => Real, precision: Precision): number[] {
  const least = real(leastPositive(precision));
  const results = [real(largestFinite(precision)), real(leastNormal(precision)), least, least.scale(-1)];
  return results.map((y) => inverse(y).toNumber());
}

const facts: Fact[] = [
  {
    name: "exp",
    group: "elementary",
    bound: WITHIN_ONE,
    exact: ([x]) => x.exp(),
    ordinary: () => [[-20, 20]],
    landmarks: (precision) =>
      each([...thresholds((y) => y.log(), precision), ...eitherSign([87, 700, 750]), 89, -105]),
    // Halfway between two steps, where the remainder is largest.
    aimed(random, precision) {
      const [steps, reach] = precision === "f64" ? [128, 1075] : [1, 150];
      return [
        call("const_log2")
          .mul((random.integer(-reach * steps, reach * steps) + 0.5) / steps)
          .toNumber(),
      ];
    },
  },
];

export default facts;
