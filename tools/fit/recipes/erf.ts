import { erfc, erfcx, normcdf } from "../../reference/erf.ts";
import { call, pi, real, withPrecision, type Real } from "../../reference/real.ts";
import { cellsFromZero, cellTable, octaveCells, type Cell } from "../cells.ts";
import { asPowerOfTwo, constant, polynomial, range, splitConstant, table } from "../emit.ts";
import { minimax } from "../minimax.ts";

const ERFCX_LIMIT = 126;
const POLE = 2.5;
const KNEE = 61 / 64;

const quickErfcx = (x: Real): Real => withPrecision(128, () => erfcx(x));

/** `count` cells, centred on the multiples of `width` from 0 up. */
const evenCells = (count: number, width: number): Cell[] =>
  range(count).map((k) => ({ from: Math.max(k - 0.5, 0) * width, to: (k + 0.5) * width, centre: k * width }));

function erfExcessTable(): string {
  const fits = evenCells(128, 1 / 32).map(({ from, to, centre }) =>
    minimax({
      f: (d) =>
        call("erf", d.add(centre))
          .div(centre < KNEE ? d.add(centre) : KNEE)
          .sub(1),
      interval: [from - centre, to - centre],
      powers: range(4),
      weight: (_, excess) => excess.add(1).inverse(),
      round: (c, _, reach) => c.roundToMultiple(-32 - reach.exponent()).roundToBits(24),
    }),
  );
  const error = asPowerOfTwo(Math.max(...fits.map((fit) => fit.error)));
  const doc = `Row k: erf(x)/min(x, KNEE) - 1 as a cubic in x - k/32, fit error ${error}.`;
  return table(
    "erfExcessRowsf",
    doc,
    fits.map((fit) => fit.coefficients),
    "f32",
  );
}

/** A Gaussian tail f, which falls as e^(-rate·x²). */
export interface Tail {
  name: string;
  what: string;
  f: (x: Real) => Real;
  rate: number;
  /** Up to `near` the cells are even, `perUnit` to a unit. From there to `end` they are eight to an octave. */
  near: number;
  perUnit: number;
  end: number;
}

export const ERFC_TAIL: Tail = {
  name: "erfc",
  what: "erfc x",
  f: erfc,
  rate: 1,
  near: 6,
  perUnit: 12,
  end: 27.5,
};

export const NORMAL_TAIL: Tail = {
  name: "normal",
  what: "normcdf(-x)",
  f: (x) => normcdf(x.neg()),
  rate: 0.5,
  near: 9,
  perUnit: 9,
  end: 39,
};

export const tailCells = ({ f, rate, near, perUnit, end }: Tail): Cell[] => [
  ...evenCells(near * perUnit + 1, 1 / perUnit),
  ...octaveCells(2, 6, 8)
    .filter(({ from }) => from >= near && from <= end)
    .map((cell) => ({ ...cell, f: (x: Real) => f(x).mul(x.mul(x).mul(rate).exp()).scale(-128) })),
];

function tailTable(tail: Tail): string[] {
  const { name, what, f, near, perUnit, end } = tail;
  const prefix = name.toUpperCase();
  return [
    constant(
      `${prefix}_NEAR`,
      `Where the even cells of ${what} end, and its complement has saturated.`,
      real(near),
    ),
    constant(`${prefix}_PER_UNIT`, "How many of those cells lie in a unit.", real(perUnit)),
    constant(`${prefix}_END`, "From here on it rounds to 0.", real(end)),
    cellTable({
      name: `${name}TailCell`,
      doc: `${what} up to ${prefix}_NEAR. Beyond, that over its exponential and over 2^128.`,
      f,
      cells: tailCells(tail),
      layout: "split",
      degree: 12,
      tolerance: -55,
      compact: true,
    }),
  ];
}

/** erfcx(x)/t for t = 1/(x + POLE), which is smooth as far as x = ∞. */
const overReciprocal = (t: Real): Real => quickErfcx(t.inverse().sub(POLE)).div(t);

export default function recipe(): string[] {
  const rootPi = pi().sqrt();
  return [
    cellTable({
      name: "liftedErfCell",
      doc: "2^64·erf x, for x in [0, 6] and the cell of the nearest eighth.",
      f: (x) => call("erf", x).scale(64),
      cells: evenCells(49, 1 / 8),
      layout: "split",
      degree: 10,
      tolerance: -56,
      compact: true,
    }),
    constant("KNEE", "An edge between two rows of the next table.", real(KNEE), "f32"),
    erfExcessTable(),
    ...tailTable(ERFC_TAIL),
    ...tailTable(NORMAL_TAIL),
    constant("ERFCX_LIMIT", "Where the cells of erfcx give way to its asymptotic form.", real(ERFCX_LIMIT)),
    cellTable({
      name: "loweredErfcxCell",
      doc: "erfcx(x)/2^128, in eight cells an octave from 0.",
      f: (x) => quickErfcx(x).scale(-128),
      cells: cellsFromZero(ERFCX_LIMIT, 8),
      layout: "headed",
      degree: 11,
      tolerance: -56,
      compact: true,
    }),
    splitConstant("INVERSE_ROOT_PI", "1/√π", rootPi.inverse(), 53),
    polynomial({
      name: "erfcxExcess",
      doc: "(w·erfcx w - 1/√π) / x for x = 1/w², with the error relative to 1/√π.",
      f: (z) => quickErfcx(z.sqrt().inverse()).div(z.sqrt()).sub(rootPi.inverse()).div(z),
      weight: (z) => z.mul(rootPi),
      interval: [0, 0.000063],
      degree: 2,
      scheme: "horner",
    }),
    constant("POLE", "The f32 forms of erfcx w are polynomials in 1/(w + POLE).", real(POLE)),
    polynomial({
      name: "erfcxRatio",
      doc: "erfcx(w) / x for x = 1/(w + POLE) and any w >= 0.",
      f: overReciprocal,
      interval: [0, 1 / POLE],
      degree: 10,
    }),
    constant("ROOT_HALF", "1/√2", real(0.5).sqrt()),
  ];
}
