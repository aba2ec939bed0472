import { FLOATS, twoTo, type Precision } from "../../reference/floats.ts";
import type { Random } from "../../reference/random.ts";
import { call, pi, type Real } from "../../reference/real.ts";
import { each, eitherSign, ofMagnitude, WITHIN_ONE, type Fact } from "../fact.ts";

/** The tangents of the table, and the edges between their cells. */
const TANGENTS = Array.from({ length: 386 }, (_, j) => (1 + (j % 32) / 32) * twoTo((j >> 5) - 6));

function nearSubnormals(random: Random, precision: Precision): number {
  const { minExponent } = FLOATS[precision];
  return ofMagnitude(random, minExponent - 6, minExponent + 6);
}

function aimedTangent(random: Random, precision: Precision): number {
  const near = random.near(random.pick(TANGENTS), precision, FLOATS[precision].bits - 4);
  return random.pick([near, near, ofMagnitude(random, -12, 8), nearSubnormals(random, precision)]);
}

const OF_A_SINE = {
  ordinary: () => [[-1, 1]],
  landmarks: () => each(eitherSign([0.5, 1])),
  // Just past the fold at 1/2, the leading terms cancel most.
  aimed: (random, precision) => [
    random.pick([random.sign() * random.uniform(0.45, 0.6), nearSubnormals(random, precision)]),
  ],
} satisfies Partial<Fact>;

const OF_A_TANGENT = {
  ordinary: () => [[-10, 10]],
  landmarks: () => each([...TANGENTS, 0.625, 1e90]),
  aimed: (random, precision) => [aimedTangent(random, precision)],
} satisfies Partial<Fact>;

const OF_A_POINT = {
  ordinary: () => [
    [-10, 10],
    [-10, 10],
  ],
  landmarks: () =>
    [1e-90, 1, 1e90].flatMap((y) => eitherSign([1e-90, 1, twoTo(200), 1e90]).map((x) => [y, x])),
  aimed(random, precision) {
    const x = random.pick([random.uniform(-2, 2), random.sign() * random.pattern(0, Infinity, precision)]);
    return [x * aimedTangent(random, precision), x];
  },
} satisfies Partial<Fact>;

/** A function in radians, and its form in half turns. */
function inBothUnits(name: "asin" | "acos" | "atan" | "atan2", inputs: Pick<Fact, "ordinary">): Fact[] {
  const exact = (operands: Real[]): Real => call(name, ...operands);
  const radians: Fact = { ...inputs, name, group: "elementary", bound: WITHIN_ONE, exact };
  const halfTurns: Fact = {
    ...radians,
    name: `${name}pi`,
    group: "peerless",
    // Dropping the last bits of the quotient makes the rational angles exact.
    exact: (operands) => exact(operands).div(pi()).roundToBits(120),
    naive: `Math.${name}(${name === "atan2" ? "x, y" : "x"}) / Math.PI`,
  };
  return [radians, halfTurns];
}

const facts: Fact[] = [
  ...inBothUnits("asin", OF_A_SINE),
  ...inBothUnits("acos", OF_A_SINE),
  ...inBothUnits("atan", OF_A_TANGENT),
  ...inBothUnits("atan2", OF_A_POINT),
];

export default facts;
