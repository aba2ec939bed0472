import { FLOATS, twoTo, type Precision } from "../../reference/floats.ts";
import type { Random } from "../../reference/random.ts";
import { call, pi, real, withPrecision, type Real } from "../../reference/real.ts";
import { each, eitherSign, ofMagnitude, WITHIN_ONE, type Fact } from "../fact.ts";

/**
 * The value m·2^exponent, with m below 2^bits, that is closest to a multiple of π/2: m is the last denominator of
 * that size in the continued fraction of 2^exponent/(π/2).
 */
function closestToRightAngle(exponent: number, bits: number): number {
  return withPrecision(Math.max(exponent, 0) + 4 * bits, () => {
    let rest: Real = call("frac", real(2).div(pi()).scale(exponent));
    let [previous, denominator] = [0, 1];
    for (;;) {
      const next = call("rint_floor", rest.inverse()).toNumber() * denominator + previous;
      if (next >= twoTo(bits)) return denominator * twoTo(exponent);
      [previous, denominator, rest] = [denominator, next, call("frac", rest.inverse())];
    }
  });
}

/** The hardest argument to reduce at every exponent. */
export function hardestAngles(precision: Precision): number[] {
  const { bits, maxExponent } = FLOATS[precision];
  return Array.from({ length: maxExponent + 1 }, (_, top) => closestToRightAngle(top + 1 - bits, bits));
}

/** Near a zero, a step of the table or the middle between two steps. */
function nearStep(random: Random, precision: Precision): number[] {
  const multiple = random.sign() * random.integer(1, twoTo(random.integer(2, 26)));
  const angle = pi().mul(multiple / random.pick([2, 2, 128]));
  return [random.near(angle.toNumber(), precision, FLOATS[precision].bits - 8)];
}

/** Halfway between two of the tangent's pivots, beside a zero or a pole. */
function nearPivotEdge(random: Random, precision: Precision): number[] {
  const edge =
    random.sign() * (17 + 2 * random.pick([0, random.integer(0, 7)])) * twoTo(-random.integer(5, 15));
  const angle = pi()
    .mul(random.integer(-4, 4) / 2)
    .add(edge);
  return [random.near(angle.toNumber(), precision, FLOATS[precision].bits - 8)];
}

/** What the functions of an angle in radians have in common. */
const OF_AN_ANGLE = {
  group: "elementary",
  bound: WITHIN_ONE,
  ordinary: () => [[-10, 10]],
  landmarks: (precision) => each([...hardestAngles(precision), ...eitherSign([1600000, twoTo(24)])]),
  aimed: nearStep,
  awkward: { label: "up to 1e6", slowdown: 2, draw: (random) => [random.uniform(-1e6, 1e6)] },
} satisfies Partial<Fact>;

/** sin(π·x), by way of the exact distance to the nearest integer. A zero has the sign of x. */
function sinpi(x: Real): Real {
  const whole = call("rint", x);
  const rest = x.sub(whole);
  if (rest.eq(0)) return x.mul(0);
  return call("sin", pi().mul(rest)).mul(call("frac", whole.scale(-1)).eq(0) ? 1 : -1);
}

/** cos(π·x), whose zeros are +0. */
const cospi = (x: Real): Real => sinpi(real(0.5).sub(call("fmod", x, real(2)).abs())).add(0);

/** What the functions of an angle in half turns have in common. */
const OF_HALF_TURNS = {
  group: "elementary",
  bound: WITHIN_ONE,
  ordinary: () => [[-10, 10]],
  landmarks: (precision) =>
    each(eitherSign([0.25, 0.75, 1.5, 2.5, ...[-2, -1, 0, 1].map((k) => twoTo(FLOATS[precision].bits + k))])),
  // Near a step or the middle between two, or with a result near the subnormals.
  aimed(random, precision) {
    const { bits, minExponent } = FLOATS[precision];
    const step = random.near(random.integer(-512, 512) / 128, precision, bits - 8);
    return [random.pick([step, step, ofMagnitude(random, minExponent - 4, minExponent + 4)])];
  },
} satisfies Partial<Fact>;

const facts: Fact[] = [
  { ...OF_AN_ANGLE, name: "sin", exact: ([x]) => call("sin", x) },
  { ...OF_AN_ANGLE, name: "cos", exact: ([x]) => call("cos", x) },
  {
    ...OF_AN_ANGLE,
    name: "sincos",
    group: "peerless",
    exact: ([x]) => [call("sin", x), call("cos", x)],
    naive: "[Math.sin(x), Math.cos(x)]",
  },
  {
    ...OF_AN_ANGLE,
    name: "tan",
    exact: ([x]) => call("tan", x),
    aimed: (random, precision) => random.pick([nearStep, nearPivotEdge])(random, precision),
  },
  { ...OF_HALF_TURNS, name: "sinpi", exact: ([x]) => sinpi(x) },
  { ...OF_HALF_TURNS, name: "cospi", exact: ([x]) => cospi(x) },
  {
    ...OF_HALF_TURNS,
    name: "sincospi",
    group: "peerless",
    exact: ([x]) => [sinpi(x), cospi(x)],
    naive: "[Math.sin(Math.PI * x), Math.cos(Math.PI * x)]",
  },
  {
    ...OF_HALF_TURNS,
    name: "tanpi",
    group: "peerless",
    exact: ([x]) => sinpi(x).div(cospi(x)),
    naive: "Math.tan(Math.PI * x)",
  },
];

export default facts;
