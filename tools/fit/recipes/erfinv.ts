import { erfcinv, erfcinvOfDepth } from "../../reference/erfinv.ts";
import { real } from "../../reference/real.ts";
import { cellTable, octaveCells, type Cell } from "../cells.ts";
import { constant, splitConstant } from "../emit.ts";

const BODY_OCTAVES = 12;

/** The last cell is centred on the zero at 1, and stands twice, since 1 itself opens a new octave. */
function bodyCells(): Cell[] {
  const cells = octaveCells(-BODY_OCTAVES, 0, 8);
  const last = { ...cells.pop()!, centre: 1 };
  return [...cells, last, last];
}

function tailCells(deepest: number): Cell[] {
  return octaveCells(3, 10, 8)
    .filter(({ from }) => from < deepest)
    .map((cell) => ({ ...cell, f: erfcinvOfDepth }));
}

export default function recipe(): string[] {
  const doc = "erfcinv(q): by q in eighths of an octave, and from FIRST_TAIL_CELL on by -ln q likewise.";
  const common = { doc, f: erfcinv, shifted: true };
  return [
    constant(
      "BODY_START",
      "The least q whose cell is found without a logarithm.",
      real(1).scale(-BODY_OCTAVES),
    ),
    constant("TAIL_START", "The -ln q at which the first cell of the tail starts.", real(8)),
    `export const FIRST_TAIL_CELL: i64 = ${bodyCells().length};`,
    splitConstant("SQRT2", "√2", real(2).sqrt(), 26),
    cellTable({
      ...common,
      name: "erfcinvCell",
      cells: [...bodyCells(), ...tailCells(745)],
      layout: "split",
      degree: 10,
      tolerance: -56,
    }),
    cellTable({
      ...common,
      name: "erfcinvCellWide",
      cells: [...bodyCells(), ...tailCells(104)],
      layout: "plain",
      degree: 4,
      tolerance: -25,
    }),
  ];
}
