import { call, real, type Real } from "../../reference/real.ts";
import { constant, polynomial, range, splitConstant, table } from "../emit.ts";

const CELLS = 128;

/** The mantissa range is [START, 2·START). It puts 1 in the middle of a cell's bit patterns. */
const START = 0.70703125 - 1 / 512;

/** Heads are multiples of 2^-42, so that k·ln 2 + ln c is exact for every exponent k. */
const HEAD_UNIT = -42;

/** The largest abs(z/c - 1) in any cell. */
const REACH = 0.0064;

/** The search for a pivot takes steps so long that the curvature of e^x scatters its last bits. */
const PIVOT_STRIDE = 1 / 0x40000000;

function edge(j: number): number {
  const value = Float64Array.of(START);
  new BigUint64Array(value.buffer)[0] += BigInt(j) << 45n;
  return value[0];
}

/** 1/c has 8 bits, and z/c - 1 is below 2^-7, so that difference fits in 53 bits. */
function row(j: number): (Real | number)[] {
  const [from, to] = [edge(j), edge(j + 1)];
  const reciprocal = from > 1 - REACH && to < 1 + REACH ? real(1) : real(2 / (from + to)).roundToBits(8);
  for (const z of [from, to]) {
    if (reciprocal.mul(z).sub(1).abs().gt(REACH)) throw new Error(`log: cell ${j} reaches too far`);
  }
  const logarithm = real(0).sub(reciprocal.log());
  const head = logarithm.roundToMultiple(HEAD_UNIT);
  return [head, logarithm.sub(head).roundToMultiple(-80), reciprocal, 0];
}

/** c - 1 and ln c, for a c near the middle of the cell whose logarithm is within 2^-64 of a multiple of 2^-42. */
function pivotRow(j: number): number[] {
  if (edge(j) < 1 && edge(j + 1) > 1) return [0, 0];
  const middle = real((edge(j) + edge(j + 1)) / 2).log();
  for (let logarithm = middle.roundToMultiple(HEAD_UNIT).toNumber(); ; logarithm += PIVOT_STRIDE) {
    const exact = real(logarithm).exp();
    const pivot = exact.roundToMultiple(-53);
    if (!exact.sub(pivot).abs().scale(64).gt(pivot)) return [pivot.sub(1).toNumber(), logarithm];
  }
}

/** 2·atanh(s) / s for z = s². */
const atanhRatio = (z: Real): Real => call("atanh", z.sqrt()).scale(1).div(z.sqrt());

export default function recipe(): string[] {
  const ln2 = call("const_log2");
  const ln10 = real(10).log();
  const ln2Head = ln2.roundToMultiple(HEAD_UNIT);
  return [
    constant("MANTISSA_START", "Mantissas are taken in [this, twice this).", real(START)),
    constant(
      "MANTISSA_STARTF",
      "The same in f32: √(1/2), so that abs(log2 z) <= 1/2.",
      real(0.5).sqrt(),
      "f32",
    ),
    constant("LN2_HI", "ln 2 to a multiple of 2^-42.", ln2Head),
    constant("LN2_LO", "The rest of ln 2.", ln2.sub(ln2Head)),
    constant("LN2", "ln 2", ln2),
    splitConstant("LOG2E", "1 / ln 2", ln2.inverse(), 26),
    splitConstant("LOG10E", "1 / ln 10", ln10.inverse(), 26),
    splitConstant("LOG2EF", "1 / ln 2", ln2.inverse(), 12, "f32"),
    splitConstant("LOG10EF", "1 / ln 10", ln10.inverse(), 12, "f32"),
    splitConstant("LOG10_2F", "log10 2", ln2.div(ln10), 16, "f32"),
    table(
      "logCells",
      "Row j: ln c to a multiple of 2^-42; the rest of ln c; 1/c, of 8 bits; padding.",
      range(CELLS).map(row),
    ),
    polynomial({
      name: "logExcess",
      doc: "(ln(1 + r) - r) / r², with the error relative to r.",
      f: (r) => call("log1p", r).sub(r).div(r.sqr()),
      weight: (r) => r,
      interval: [-REACH, REACH],
      degree: 5,
    }),
    polynomial({
      name: "logCubicExcess",
      doc: "(ln(1 + r) - r + r²/2) / r³, with the error relative to r.",
      f: (r) => call("log1p", r).sub(r).add(r.sqr().scale(-1)).div(r.pow(3)),
      weight: (r) => r.sqr(),
      interval: [-REACH, REACH],
      degree: 5,
    }),
    table("logPivots", "Row j: c - 1, and ln c as a multiple of 2^-42.", range(CELLS).map(pivotRow)),
    polynomial({
      name: "pivotExcess",
      doc: "(2·atanh(s) - 2s) / s³ for x = s², with the error relative to 2s.",
      f: (z) => atanhRatio(z).sub(2).div(z),
      weight: (z) => z.scale(-1),
      interval: [0, 0.00000385],
      degree: 1,
    }),
    polynomial({
      name: "log2Ratio",
      doc: "log2((1 + s) / (1 - s)) / s for x = s², with relative error.",
      f: (z) => atanhRatio(z).div(ln2),
      interval: [0, 0.0302],
      degree: 4,
    }),
    polynomial({
      name: "logRatio",
      doc: "ln((1 + s) / (1 - s)) / s for x = s², with relative error.",
      f: atanhRatio,
      interval: [0, 0.0302],
      degree: 3,
    }),
    polynomial({
      name: "atanhExcessf",
      doc: "(2·atanh(s) - 2s) / s³ for x = s², with the error relative to 2s.",
      f: (z) => atanhRatio(z).sub(2).div(z),
      weight: (z) => z.scale(-1),
      interval: [0, 0.0302],
      degree: 2,
      lane: "f32",
      scheme: "horner",
    }),
  ];
}
