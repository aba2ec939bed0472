import { scaledBesselI, type LowOrder } from "../../reference/bessel.ts";
import { real, withPrecision, type Real } from "../../reference/real.ts";
import { cellsFromZero, cellTable } from "../cells.ts";
import { constant } from "../emit.ts";

const OVERFLOW = 714;
const OVERFLOW_F32 = 92;

const scaled = (order: LowOrder, lift = 0) => ({
  doc: `${lift === 0 ? "" : `2^${lift}·`}e^-x·I${order}(x), in four cells an octave from 0.`,
  compact: true,
  f: (x: Real): Real => withPrecision(128, () => scaledBesselI(order, x).scale(lift)),
});

export default function recipe(): string[] {
  const double = { cells: cellsFromZero(OVERFLOW, 4), tolerance: -54 };
  const single = {
    cells: cellsFromZero(OVERFLOW_F32, 4),
    layout: "plain",
    degree: 6,
    tolerance: -26,
  } as const;
  return [
    constant("OVERFLOW", "From here on, I0 and I1 overflow.", real(OVERFLOW)),
    constant("OVERFLOW_F32", "The same in f32.", real(OVERFLOW_F32)),
    cellTable({ name: "scaledI0Cell", ...scaled(0, 16), ...double, layout: "headed", degree: 13 }),
    cellTable({ name: "scaledI1Cell", ...scaled(1, 16), ...double, layout: "split", degree: 14 }),
    cellTable({ name: "scaledI0CellWide", ...scaled(0), ...single }),
    cellTable({ name: "scaledI1CellWide", ...scaled(1), ...single }),
  ];
}
