import { call, pi, real, withPrecision, type Real } from "../../reference/real.ts";
import { trigamma } from "../../reference/trigamma.ts";
import { cellTable, octaveCells, sixteenthCells } from "../cells.ts";
import { constant, polynomial } from "../emit.ts";

const [FIRST_OCTAVE, LAST_OCTAVE] = [-4, 10];

const digamma = (x: Real): Real => withPrecision(128, () => call("digamma", x));

/** The f64 nearest to digamma's positive zero, by Newton's method. */
export function digammaZero(): number {
  let x = real(1.5);
  for (let step = 0; step < 6; step++) x = x.sub(digamma(x).div(trigamma(x)));
  return x.toNumber();
}

export default function recipe(): string[] {
  const cells = octaveCells(FIRST_OCTAVE, LAST_OCTAVE, 4);
  const zero = digammaZero();
  return [
    constant("CELLS_START", "Where the cells start.", real(1).scale(FIRST_OCTAVE)),
    constant("CELLS_END", "Where they end.", real(1).scale(LAST_OCTAVE)),
    cellTable({
      name: "digammaCell",
      doc: "digamma(x + shift), in quarters of an octave. The two cells beside the zero are centred on it.",
      f: digamma,
      cells: cells.map((cell) => (cell.from === 1.5 || cell.to === 1.5 ? { ...cell, centre: zero } : cell)),
      layout: "split",
      shifted: true,
      degree: 14,
      tolerance: -55,
    }),
    cellTable({
      name: "trigammaCell",
      doc: "trigamma x, in quarters of an octave.",
      f: (x) => withPrecision(96, () => trigamma(x)),
      cells,
      layout: "headed",
      degree: 15,
      tolerance: -54,
    }),
    cellTable({
      name: "cotangentRestCell",
      doc: "1/x - π·cot πx on [0, 1/2], with absolute error. Cell j is centred on j/16.",
      f: (t) => (t.eq(0) ? t : t.inverse().sub(pi().mul(call("cot", pi().mul(t))))),
      cells: sixteenthCells(),
      layout: "headed",
      degree: 11,
      tolerance: -56,
      scale: () => real(1),
    }),
    polynomial({
      name: "cosecantRest",
      doc: "(π / sin πt)² - 1/t² for x = t², with relative error.",
      f: (z) =>
        pi()
          .div(call("sin", pi().mul(z.sqrt())))
          .sqr()
          .sub(z.inverse()),
      interval: [0, 0.25],
      degree: 15,
    }),
  ];
}
