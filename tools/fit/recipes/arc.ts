import { call, pi, real, type Real } from "../../reference/real.ts";
import { constant, polynomial, range, splitConstant, table, type Polynomial } from "../emit.ts";

/** The tangents of the table are the numbers of five bits from 2^-OCTAVES to 2^OCTAVES. */
const OCTAVES = 6;

/** Row 0 stands for the tangent 0. Heads are multiples of π's last bit, so that π less a head is exact. */
function row(j: number): Real[] {
  const tangent = j === 0 ? real(0) : real(1 + (j % 16) / 16).scale((j >> 4) - OCTAVES);
  const angle = call("atan", tangent);
  const head = angle.roundToMultiple(-51);
  return [head, angle.sub(head).roundToMultiple(-66)];
}

const ratio = (name: "asin" | "atan", z: Real): Real => call(name, z.sqrt()).div(z.sqrt());

/** The fit of (name(r) - r) / r³. */
const excessOf = (name: "asin" | "atan"): Pick<Polynomial, "doc" | "f" | "weight"> => ({
  doc: `(${name} r - r) / r³ for x = r², with the error relative to r.`,
  f: (z) => ratio(name, z).sub(1).div(z),
  weight: (z) => z,
});

export default function recipe(): string[] {
  return [
    splitConstant("INVERSE_PI", "1/π", pi().inverse(), 26),
    splitConstant("INVERSE_PIF", "1/π", pi().inverse(), 12, "f32"),
    splitConstant("PIF", "π", pi(), 24, "f32"),
    constant(
      "LAST_TANGENT",
      "The greatest tangent of the table, and one over the least.",
      real(1).scale(OCTAVES),
    ),
    table(
      "arctangents",
      "Row j: the arctangent of the j-th number of five bits, to a multiple of 2^-51, and the rest.",
      range(32 * OCTAVES + 1).map(row),
    ),
    polynomial({
      ...excessOf("atan"),
      name: "atanExcess",
      interval: [0, 0.00026],
      degree: 2,
      scheme: "horner",
    }),
    polynomial({
      name: "atanRatio",
      doc: "atan(r) / r for x = r², with relative error.",
      f: (z) => ratio("atan", z),
      interval: [0, 1],
      degree: 8,
    }),
    polynomial({ ...excessOf("atan"), name: "atanExcessf", interval: [0, 0.3907], degree: 5, lane: "f32" }),
    polynomial({ ...excessOf("asin"), name: "asinExcess", interval: [0, 0.25], degree: 12 }),
    polynomial({ ...excessOf("asin"), name: "asinExcessf", interval: [0, 0.25], degree: 5, lane: "f32" }),
  ];
}
