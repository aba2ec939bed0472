import { besselI, scaledBesselI, scaledBesselK, type LowOrder } from "../../reference/bessel.ts";
import { twoTo } from "../../reference/floats.ts";
import { real, withPrecision, type Real } from "../../reference/real.ts";
import { cellsFromZero, cellTable, octaveCells } from "../cells.ts";
import { constant, polynomial } from "../emit.ts";

const [FIRST_OCTAVE, LAST_OCTAVE] = [-4, 10];
const [START, END] = [FIRST_OCTAVE, LAST_OCTAVE].map(twoTo);
const LIFT = 128;

/** K(x) + ln x·I(x) for order 0, and (K(x) - 1/x - ln x·I(x))/x for order 1. */
function regularPart(order: LowOrder, x: Real): Real {
  const [k, singular] = [scaledBesselK(order, x).div(x.exp()), x.log().mul(besselI(order, x))];
  return order === 0 ? k.add(singular) : k.sub(x.inverse()).sub(singular).div(x);
}

function ofOrder(order: LowOrder): string[] {
  const nearZero = { interval: [0, START * START] as [number, number], degree: 4 };
  const far = { interval: [0, 1 / END] as [number, number], degree: 4 };
  return [
    cellTable({
      name: `loweredK${order}Cell`,
      doc: `2^-${LIFT}·e^x·K${order}(x), in quarters of an octave.`,
      f: (x) => withPrecision(96, () => scaledBesselK(order, x).scale(-LIFT)),
      cells: octaveCells(FIRST_OCTAVE, LAST_OCTAVE, 4),
      layout: "headed",
      degree: 13,
      tolerance: -54,
    }),
    cellTable({
      name: `scaledI${order}Cell`,
      doc: `e^-x·I${order}(x), in four cells an octave from 0.`,
      f: (x) => withPrecision(128, () => scaledBesselI(order, x)),
      cells: cellsFromZero(END, 4),
      layout: "headed",
      degree: 13,
      tolerance: -54,
    }),
    polynomial({
      name: `k${order}LogFactor`,
      doc: `${order === 0 ? "(I0(t) - 1) / t²" : "I1(t) / t"} for x = t², with relative error.`,
      f: (z) => (order === 0 ? besselI(0, z.sqrt()).sub(1).div(z) : besselI(1, z.sqrt()).div(z.sqrt())),
      ...nearZero,
    }),
    polynomial({
      name: `k${order}Regular`,
      doc: `${order === 0 ? "K0(t) + ln t·I0(t)" : "(K1(t) - 1/t - ln t·I1(t)) / t"} for x = t², with relative error.`,
      f: (z) => regularPart(order, z.sqrt()),
      ...nearZero,
    }),
    polynomial({
      name: `k${order}Far`,
      doc: `√t·e^t·K${order}(t) for x = 1/t, with relative error.`,
      f: (x) => scaledBesselK(order, x.inverse()).div(x.sqrt()),
      scheme: "horner",
      ...far,
    }),
    polynomial({
      name: `i${order}Far`,
      doc: `√t·e^-t·I${order}(t) for x = 1/t, with relative error.`,
      f: (x) => scaledBesselI(order, x.inverse()).div(x.sqrt()),
      scheme: "horner",
      ...far,
    }),
  ];
}

export default function recipe(): string[] {
  return [
    constant("CELLS_START", "Where the cells of K start.", real(START)),
    constant("CELLS_END", "Where the cells of I and K end.", real(END)),
    ...ofOrder(0),
    ...ofOrder(1),
  ];
}
