import { erfcinv, erfcinvOfDepth } from "../../reference/erfinv.ts";
import { real } from "../../reference/real.ts";
import { cellTable, octaveCells, type Cell } from "../cells.ts";
import { constant, splitConstant } from "../emit.ts";

/** The body starts at q = 2^body, and the tail runs from -ln q = 2^tail to `deepest`, that of the least subnormal. */
const DOUBLE = { body: -12, tail: 3, deepest: 745 };
const SINGLE = { body: -24, tail: 4, deepest: 104 };

/** The body's last cell is centred on the zero at 1, and stands twice, since 1 itself opens a new octave. */
function cellsOf({ body, tail, deepest }: typeof DOUBLE): Cell[] {
  const cells = octaveCells(body, 0, 8);
  const last = { ...cells.pop()!, centre: 1 };
  const deep = octaveCells(tail, 10, 8).filter(({ from }) => from < deepest);
  return [...cells, last, last, ...deep.map((cell) => ({ ...cell, f: erfcinvOfDepth }))];
}

const starts = ({ body, tail }: typeof DOUBLE, suffix: string): string[] => [
  constant(
    `BODY_START${suffix}`,
    "The least q whose cell is found without a logarithm.",
    real(1).scale(body),
  ),
  constant(
    `TAIL_START${suffix}`,
    "The -ln q at which the first cell of the tail starts.",
    real(1).scale(tail),
  ),
];

export default function recipe(): string[] {
  const doc = "erfcinv(q): by q in eighths of an octave, and after those cells by -ln q likewise.";
  const common = { doc, f: erfcinv, shifted: true, compact: true };
  return [
    ...starts(DOUBLE, ""),
    ...starts(SINGLE, "F"),
    splitConstant("SQRT2", "√2", real(2).sqrt(), 26),
    cellTable({
      ...common,
      name: "erfcinvCell",
      cells: cellsOf(DOUBLE),
      layout: "split",
      degree: 10,
      tolerance: -56,
    }),
    cellTable({
      ...common,
      name: "erfcinvCellWide",
      cells: cellsOf(SINGLE),
      layout: "plain",
      degree: 4,
      tolerance: -25,
      compact: false,
    }),
  ];
}
