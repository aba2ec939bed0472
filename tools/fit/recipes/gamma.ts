import { stepFrom } from "../../reference/floats.ts";
import { lgammaCrossing } from "../../reference/lgamma-zeros.ts";
import { call, pi, real, type Real } from "../../reference/real.ts";
import { cellTable, octaveCells, type Cell } from "../cells.ts";
import { constant, polynomial, range } from "../emit.ts";

const [FIRST_OCTAVE, LAST_OCTAVE] = [-4, 10];
const NEAR_ZERO = 1 / 32;

/** Below -16, no f64 is close enough to a zero to give a small result. */
const ZERO_COUNT = 28;

const lgamma = (x: Real): Real => x.lgamma();

/** Cells that touch the zeros at 1 and 2 are centred on them. */
function positiveCells(): Cell[] {
  return octaveCells(FIRST_OCTAVE, LAST_OCTAVE, 8).map((cell) => ({
    ...cell,
    centre: [1, 2].find((zero) => zero === cell.from || zero === cell.to) ?? cell.centre,
  }));
}

/** Up to `reach`, tgamma and the reflection need a small absolute error; lgamma needs a relative one throughout. */
const errorScale =
  (reach: number) =>
  (x: Real, value: Real): Real =>
    x.lt(reach) ? call("min", value.abs(), real(1)) : value.scale(-2);

function zeroCell(index: number): Cell {
  const [centre, ...ends] = [0, -1.001 * NEAR_ZERO, 1.001 * NEAR_ZERO].map((level) =>
    lgammaCrossing(index, level).toNumber(),
  );
  return {
    centre,
    from: Math.min(...ends, stepFrom(centre, -1, "f64")),
    to: Math.max(...ends, stepFrom(centre, 1, "f64")),
  };
}

/** sin(πt) / πt */
const sinc = (t: Real): Real => (t.eq(0) ? real(1) : call("sin", pi().mul(t)).div(pi().mul(t)));

export default function recipe(): string[] {
  const positive = {
    doc: "lgamma(x + shift), in eighths of an octave.",
    f: lgamma,
    cells: positiveCells(),
    compact: true,
    shifted: true,
  };
  return [
    constant("TABLE_START", "Where the cells of lgamma start.", real(1).scale(FIRST_OCTAVE)),
    constant("TABLE_END", "Where they end.", real(1).scale(LAST_OCTAVE)),
    constant(
      "NEAR_ZERO",
      "The cells around the negative zeros reach to results of this size.",
      real(NEAR_ZERO),
    ),
    constant("LAST_ZERO", "No such cell lies below this.", real(-2 - ZERO_COUNT / 2)),
    constant("HALF_LOG_TWO_PI", "ln(2π) / 2", pi().scale(1).log().scale(-1)),
    constant("LOG2E", "1 / ln 2", call("const_log2").inverse()),
    cellTable({
      ...positive,
      name: "lgammaCell",
      layout: "split",
      degree: 12,
      tolerance: -59,
      scale: errorScale(192),
    }),
    cellTable({
      ...positive,
      name: "lgammaCellWide",
      layout: "plain",
      degree: 6,
      tolerance: -29,
      scale: errorScale(48),
    }),
    cellTable({
      name: "logCosecantCell",
      doc: "ln(πx / sin πx) on [0, 1/2], with absolute error. Cell j is centred on j/16.",
      f: (t) => real(0).sub(sinc(t).log()),
      cells: range(9).map((j) => ({
        from: Math.max(j - 0.5, 0) / 16,
        to: Math.min(j + 0.5, 8) / 16,
        centre: j / 16,
      })),
      layout: "split",
      degree: 12,
      tolerance: -62,
      scale: () => real(1),
    }),
    cellTable({
      name: "lgammaZeroCell",
      doc: "lgamma around each zero of the negative axis, centred on the f64 nearest to it.",
      f: lgamma,
      cells: range(ZERO_COUNT).map(zeroCell),
      layout: "split",
      degree: 14,
      tolerance: -56,
    }),
    polynomial({
      name: "sincOfSquare",
      doc: "sin(πt) / πt for x = t², with relative error.",
      f: (z) => sinc(z.sqrt()),
      interval: [0, 0.25],
      degree: 5,
    }),
  ];
}
