/** Tables of per-cell polynomials, in the two row layouts of assembly/lanes/cells.ts. */
import { real, scoped, type Real } from "../reference/real.ts";
import { asPowerOfTwo, range, split, table } from "./emit.ts";
import { minimax } from "./minimax.ts";

export interface Cell {
  from: number;
  to: number;
  /** The point of expansion. At a zero of the function, the cell keeps its relative accuracy. */
  centre: number;
  /** This cell's function, if not the table's. */
  f?: (x: Real) => Real;
}

export interface CellTable {
  name: string;
  doc: string;
  f: (x: Real) => Real;
  cells: Cell[];
  /** "split" gives a head and a tail, for f64; "plain" gives one value, for f32. */
  layout: "split" | "plain";
  /** Whether the evaluator takes its argument as an unrounded sum, x + shift. */
  shifted?: boolean;
  /** Even. */
  degree: number;
  /** The fit fails beyond an error of 2^tolerance. Coefficients drop the bits that matter far less, to compress. */
  tolerance: number;
  /** The error is abs(p(x) - f(x)) / scale(x, f(x)). By default it is relative. */
  scale?: (x: Real, value: Real) => Real;
}

/** Cuts each octave from 2^firstExponent to 2^lastExponent into `perOctave` cells, as `octaveCell` numbers them. */
export function octaveCells(firstExponent: number, lastExponent: number, perOctave: number): Cell[] {
  return range(lastExponent - firstExponent, firstExponent).flatMap((exponent) =>
    range(perOctave).map((i) => {
      const at = (step: number): number =>
        real(1 + step / perOctave)
          .scale(exponent)
          .toNumber();
      return { from: at(i), to: at(i + 1), centre: at(i + 0.5) };
    }),
  );
}

function fitCell(spec: CellTable, { from, to, centre, f = spec.f }: Cell): { row: number[]; error: number } {
  const { layout, degree, tolerance, scale = (_, value) => value } = spec;
  // The constant term is the value at the centre itself, which keeps zeros and exact values exact.
  const value = f(real(centre));
  const valueParts = split(value, layout === "split" ? [53, 53] : [53]);
  const stored = valueParts.reduce((a, b) => a.add(b));
  const { coefficients, error } = minimax({
    f: (d) => f(d.add(centre)).sub(stored),
    interval: [from - centre, to - centre],
    powers: range(degree, 1),
    weight: (d, rest) => scale(d.add(centre), rest.add(stored)).inverse(),
    round(c, power, reach) {
      const shortened = c.roundToMultiple(tolerance - 4 - reach.exponent());
      return shortened.roundToBits(layout === "split" && power === 1 ? 79 : 53);
    },
  });
  const [slope, ...higher] = coefficients;
  const [slopeHead, slopeTail] = split(slope, [26, 53]);
  const row =
    layout === "split"
      ? [valueParts[0], slopeHead, valueParts[1].roundToBits(21), slopeTail, ...higher]
      : [valueParts[0], slope, ...higher];
  return { row: [centre, ...row.map((entry) => entry.toNumber())], error };
}

/** The table, and `name(cell, x)`, which evaluates it. */
export function cellTable(spec: CellTable): string {
  const { name, doc, cells, layout, degree, tolerance } = spec;
  const fits = cells.map((cell) => scoped(() => fitCell(spec, cell)));
  const error = Math.max(...fits.map((fit) => fit.error));
  if (!real(error).lt(real(1).scale(tolerance))) {
    const { from, to } = cells[fits.findIndex((fit) => Object.is(fit.error, error))];
    throw new Error(`${name}: error ${asPowerOfTwo(error)} on [${from}, ${to}] exceeds 2^${tolerance}`);
  }
  const rows = fits.map((fit) => fit.row);
  const rowBytes = 8 * rows[0].length;
  const summary = `${cells.length} cells of degree ${degree}, fit error ${asPowerOfTwo(error)}.`;
  return `${table(`${name}Rows`, summary, rows)}

/** ${doc} */
export function ${name}(cell: vlong, x: vdouble${spec.shifted ? ", shift: vdouble" : ""}): ${layout === "split" ? "Both<vdouble, vdouble>" : "vdouble"} {
  const low = ${name}Rows() + ${rowBytes} * i32x4.extract_lane(cell, 0);
  const high = ${name}Rows() + ${rowBytes} * i32x4.extract_lane(cell, 2);
  assert(<u32>i32x4.extract_lane(cell, 0) < ${cells.length} && <u32>i32x4.extract_lane(cell, 2) < ${cells.length}, "no such cell");
  return ${layout}Cell(low, high, x, ${spec.shifted ? "shift" : 0}, ${degree / 2});
}`;
}
