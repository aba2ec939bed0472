import { call, real, type Real } from "../../reference/real.ts";
import { constant, polynomial, range, splitConstant, table } from "../emit.ts";

const STEPS = 128;

const excess = (r: Real): Real => call("expm1", r).sub(r).div(r.sqr());
const relativeToExp = (r: Real): Real => r.sqr().div(r.exp());

/**
 * 2^(j/128) as a head and the relative size of its tail. The head's bits have j << 45 taken off, so that adding
 * k << 45, where j = k mod 128, gives the head of 2^(k/128).
 */
function row(j: number): (Real | number)[] {
  const exact = call("exp2", real(j / STEPS));
  const head = exact.roundToBits(53);
  const stored = Float64Array.of(head.toNumber());
  new BigUint64Array(stored.buffer)[0] -= BigInt(j) << 45n;
  return [stored[0], exact.div(head).sub(1).roundToBits(21)];
}

export default function recipe(): string[] {
  const ln2 = call("const_log2");
  const ln10 = real(10).log();
  return [
    constant("LOG2E", "1 / ln 2", ln2.inverse()),
    constant("LN10", "ln 10", ln10),
    splitConstant("DECIMAL_STEP", "log10(2) / 128", ln2.div(ln10).div(STEPS), 35),
    constant("STEPS_PER_UNIT", "128 / ln 2", real(STEPS).div(ln2)),
    splitConstant("STEP", "ln 2 / 128", ln2.div(STEPS), 35),
    table(
      "expSteps",
      "Row j: the head of 2^(j/128), less j << 45 in its bits; and tail / head.",
      range(STEPS).map(row),
    ),
    polynomial({
      name: "expExcess",
      doc: "(e^r - 1 - r) / r², with the error relative to r.",
      f: excess,
      weight: (r) => r,
      interval: [-0.00275, 0.00275],
      degree: 3,
    }),
    constant("LOG2EF", "1 / ln 2", ln2.inverse(), "f32"),
    splitConstant("LN2F", "ln 2", ln2, 16, "f32"),
    polynomial({
      name: "expExcessf",
      doc: "(e^r - 1 - r) / r², with the error relative to e^r.",
      f: excess,
      weight: relativeToExp,
      interval: [-0.3467, 0.3467],
      degree: 4,
      lane: "f32",
    }),
    polynomial({
      name: "exp2Excessf",
      doc: "(2^r - 1 - r/2) / r, with the error relative to 2^r.",
      f: (r) => call("exp2", r).sub(1).div(r).sub(0.5),
      weight: (r) => r.div(call("exp2", r)),
      interval: [-0.5, 0.5],
      degree: 5,
      lane: "f32",
    }),
    polynomial({
      name: "exp2Even",
      doc: "r·(2^r + 1) / (2^r - 1) for x = r², with relative error.",
      f: (z) => z.sqrt().mul(call("coth", z.sqrt().mul(ln2).scale(-1))),
      interval: [0, 0.25],
      degree: 2,
      scheme: "horner",
    }),
  ];
}
