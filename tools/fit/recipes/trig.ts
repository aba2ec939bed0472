import { call, pi, real, withPrecision, type Real } from "../../reference/real.ts";
import { constant, polynomial, range, split, splitConstant, table } from "../emit.ts";

/** Steps in half a turn. */
const STEPS = 64;
const REACH_SQUARED = 0.000603;

/** sin(jπ/64), exact at multiples of π/2. */
function sineAt(j: number): Real {
  return j % STEPS === 0 ? real(0) : call("sin", pi().mul(j / STEPS));
}

function row(j: number): (Real | number)[] {
  const [sine, cosine] = [sineAt(j), sineAt(j + STEPS / 2)];
  const head = sine.roundToBits(53);
  const unit = cosine.scale(1).roundToMultiple(0).scale(-1).add(0);
  // The -0 lets sin(-0) come out as -0.
  return [j === 0 ? -0 : head, unit, sine.sub(head).roundToBits(21), cosine.sub(unit)];
}

function tangentRow(j: number): Real[] {
  const tangent = call("tan", pi().mul((j < STEPS / 4 ? j : j - STEPS / 2) / STEPS));
  const head = tangent.roundToBits(53);
  return [head, tangent.sub(head).roundToMultiple(-76)];
}

/** The pivots of the tangent are the numbers of four bits from 2^-PIVOT_OCTAVES to just beyond π/4. */
const PIVOT_OCTAVES = 11;

/** Row 0 stands for the pivot 0, whose cotangent is infinite. */
function pivotRow(j: number): (Real | number)[] {
  if (j === 0) return [0, 0, Infinity, 0];
  const tangent = call("tan", real(1 + (j % 8) / 8).scale((j >> 3) - PIVOT_OCTAVES));
  return [tangent, tangent.inverse().neg()].flatMap((value) => split(value, [53, 9]));
}

/** 1/π in words of 64 bits, after two words of zeros that small exponents read. */
function inversePiWords(): string {
  const words = withPrecision(1400, () => {
    let rest = pi().inverse();
    const next32 = (): string => {
      const whole = call("rint_floor", rest.scale(32));
      rest = rest.scale(32).sub(whole);
      return whole.toNumber().toString(16).padStart(8, "0");
    };
    return range(19).map(() => `0x${next32()}${next32()}`);
  });
  return `/** The bits of 1/π after the point, behind two words of zeros. */
export function inversePiWords(): usize {
  return memory.data<u64>([
    0, 0,
    ${words.join(",\n    ")},
  ], 8);
}`;
}

const sineExcess = (z: Real): Real => call("sin", z.sqrt()).div(z.sqrt()).sub(1).div(z);

const TANGENT_EXCESS = {
  doc: "(tan r - r) / r³ for x = r², with the error relative to r.",
  f: (z: Real): Real => call("tan", z.sqrt()).div(z.sqrt()).sub(1).div(z),
  weight: (z: Real): Real => z,
};

export default function recipe(): string[] {
  const step = pi().div(STEPS);
  // Heads are rounded down: the next part is then positive, and subtracting 0 times it keeps a -0.
  const roundedDown = (value: Real, unit: number): Real => call("rint_floor", value.scale(-unit)).scale(unit);
  const first = roundedDown(step, -32);
  const shortPi = roundedDown(pi(), -26);
  const middle = step.sub(first).roundToMultiple(-58);
  return [
    constant("STEPS_PER_RADIAN", "64/π", step.inverse()),
    constant("STEP_1", "π/64 to a multiple of 2^-32: 28 bits.", first),
    constant("STEP_2", "The next part of π/64, to a multiple of 2^-58: 26 bits.", middle),
    constant("STEP_3", "The rest of π/64.", step.sub(first).sub(middle)),
    constant("INVERSE_PI", "1/π", pi().inverse()),
    splitConstant("PI", "π", pi(), 53),
    constant("SHORT_PI_HI", "The leading 28 bits of π.", shortPi),
    constant("SHORT_PI_LO", "The rest of π.", pi().sub(shortPi)),
    constant("PI_LESS_3", "π - 3", pi().sub(3)),
    inversePiWords(),
    table(
      "sineSteps",
      "Row j, for a = jπ/64: the head of sin a; cos a to a multiple of 1/2; the rest of sin a; the rest of cos a.",
      range(2 * STEPS).map(row),
    ),
    polynomial({
      name: "stepSineExcess",
      doc: "(sin r - r) / r³ for x = r², with the error relative to r.",
      f: sineExcess,
      weight: (z) => z,
      interval: [0, REACH_SQUARED],
      degree: 2,
      scheme: "horner",
    }),
    polynomial({
      name: "stepCosineExcess",
      doc: "(cos r - 1) / r² for x = r², with absolute error in cos r.",
      f: (z) => call("cos", z.sqrt()).sub(1).div(z),
      weight: (z) => z,
      interval: [0, REACH_SQUARED],
      degree: 2,
      scheme: "horner",
    }),
    polynomial({
      name: "sineExcess",
      doc: "(sin r - r) / r³ for x = r², with the error relative to sin r.",
      f: sineExcess,
      weight: (z, excess) => z.div(excess.mul(z).add(1)),
      interval: [0, 2.4675],
      degree: 3,
    }),
    table(
      "tangentSteps",
      "Row j mod 32, for j from -16 to 15: the head of tan(jπ/64), and the rest.",
      range(STEPS / 2).map(tangentRow),
    ),
    polynomial({ ...TANGENT_EXCESS, name: "stepTangentExcess", interval: [0, REACH_SQUARED], degree: 3 }),
    constant("LEAST_PIVOT", "The pivot that stands for 0 in the table below.", real(1).scale(-PIVOT_OCTAVES)),
    table(
      "pivotTangents",
      "Row j, for the j-th number c of four bits: tan c and tan(c + π/2), each as a head and a tail.",
      range(8 * PIVOT_OCTAVES - 2).map(pivotRow),
    ),
    polynomial({
      ...TANGENT_EXCESS,
      name: "pivotTangentExcess",
      interval: [0, 0.000977],
      degree: 3,
      scheme: "horner",
    }),
    polynomial({
      name: "cotangentRatio",
      doc: "r / tan r for x = r², with relative error.",
      f: (z) => z.sqrt().div(call("tan", z.sqrt())),
      interval: [0, 0.617],
      degree: 4,
    }),
  ];
}
