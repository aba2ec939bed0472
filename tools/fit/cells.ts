/** Tables of per-cell polynomials, in the row layouts of assembly/lanes/cells.ts. */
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
  /** "split" and the quicker "headed" give a head and a tail, for f64; "plain" gives one value, for f32. */
  layout: "split" | "headed" | "plain";
  /** Whether the evaluator takes its argument as an unrounded sum, x + shift. */
  shifted?: boolean;
  /** Odd for "headed", and otherwise even. */
  degree: number;
  /** The fit fails beyond an error of 2^tolerance. Coefficients drop the bits that matter far less, to compress. */
  tolerance: number;
  /** Spends the whole tolerance on dropping bits, which makes the table about a quarter smaller once compressed. */
  compact?: boolean;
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

/** The cells from 0 to `limit`, as `cellFromZero` numbers them. */
export function cellsFromZero(limit: number, perOctave: number): Cell[] {
  const origin = 1 + 0.5 / perOctave;
  return octaveCells(0, real(limit + origin).exponent() + 1, perOctave)
    .map(({ from, to, centre }) => ({
      from: Math.max(from - origin, 0),
      to: to - origin,
      centre: centre - origin,
    }))
    .filter(({ from }) => from <= limit);
}

interface Row {
  row: number[];
  error: number;
}

/** The coefficients keep `guard` bits below the tolerance. */
function fitCell(spec: CellTable, { from, to, centre, f = spec.f }: Cell, guard: number): Row {
  const { layout, degree, tolerance, compact, scale = (_, value) => value } = spec;
  // The constant term is the value at the centre itself, which keeps zeros and exact values exact.
  const value = f(real(centre));
  const valueParts = split(value, layout === "plain" ? [53] : [53, 53]);
  const stored = valueParts.reduce((a, b) => a.add(b));
  const { coefficients, error } = minimax({
    f: (d) => f(d.add(centre)).sub(stored),
    interval: [from - centre, to - centre],
    powers: range(degree, 1),
    weight: (d, rest) => scale(d.add(centre), rest.add(stored)).inverse(),
    round(c, power, reach, leverage) {
      const shortened = c.roundToMultiple(tolerance - guard - (compact ? leverage : reach).exponent());
      return shortened.roundToBits(layout === "split" && power === 1 ? 79 : 53);
    },
  });
  const [slope, ...higher] = coefficients;
  const [slopeHead, slopeTail] = split(slope, [26, 53]);
  const [head, tail] = compact
    ? split(stored.roundToBits(6 - tolerance), [53, 21])
    : [valueParts[0], valueParts[1]?.roundToBits(21)];
  const row = {
    split: [head, slopeHead, tail, slopeTail, ...higher],
    headed: [head, tail, slope, ...higher],
    plain: [head, slope, ...higher],
  }[layout];
  return { row: [centre, ...row.map((entry) => entry.toNumber())], error };
}

const isWithin = (error: number, tolerance: number): boolean => real(error).lt(real(1).scale(tolerance));

function shortestRow(spec: CellTable, cell: Cell): Row {
  for (let guard = spec.compact ? 2 : 4; ; guard++) {
    const fit = scoped(() => fitCell(spec, cell, guard));
    if (!spec.compact || guard === 6 || isWithin(fit.error, spec.tolerance)) return fit;
  }
}

/** The table, and `name(cell, x)`, which evaluates it. */
export function cellTable(spec: CellTable): string {
  const { name, doc, cells, layout, degree, tolerance } = spec;
  const fits = cells.map((cell) => shortestRow(spec, cell));
  const error = Math.max(...fits.map((fit) => fit.error));
  if (!isWithin(error, tolerance)) {
    const { from, to } = cells[fits.findIndex((fit) => Object.is(fit.error, error))];
    throw new Error(`${name}: error ${asPowerOfTwo(error)} on [${from}, ${to}] exceeds 2^${tolerance}`);
  }
  const rows = fits.map((fit) => fit.row);
  const rowBytes = 8 * rows[0].length;
  const summary = `${cells.length} cells of degree ${degree}, fit error ${asPowerOfTwo(error)}.`;
  return `${table(`${name}Rows`, summary, rows)}

/** ${doc} */
export function ${name}(cell: vlong, x: vdouble${spec.shifted ? ", shift: vdouble" : ""}): ${layout === "plain" ? "vdouble" : "[vdouble, vdouble]"} {
  const low = ${name}Rows() + ${rowBytes} * i32x4.extract_lane(cell, 0);
  const high = ${name}Rows() + ${rowBytes} * i32x4.extract_lane(cell, 2);
  assert(<u32>i32x4.extract_lane(cell, 0) < ${cells.length} && <u32>i32x4.extract_lane(cell, 2) < ${cells.length}, "no such cell");
  return ${layout}Cell(low, high, x, ${spec.shifted ? "shift" : 0}, ${Math.ceil(degree / 2)});
}`;
}

/** Nine cells on [0, 1/2], centred on the multiples of 1/16, as `sixteenthCell` numbers them. */
export const sixteenthCells = (): Cell[] =>
  range(9).map((j) => ({ from: Math.max(j - 0.5, 0) / 16, to: Math.min(j + 0.5, 8) / 16, centre: j / 16 }));
