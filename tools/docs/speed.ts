/** The tables of the speed page, and the README's headline. */
import { geometricMean, isMiss, ratioOf, tablesOf } from "../../bench/report.ts";
import type { Row } from "../../bench/suite.ts";
import { timings } from "./data.ts";
import { table } from "./markdown.ts";

const [main] = timings;
const times = (ratio: number | undefined): string =>
  ratio === undefined ? "" : `${ratio.toPrecision(ratio < 1 ? 2 : 3)}×`;

function meanOf(name: string, rows: Row[]): number | undefined {
  const members = rows.filter((row) => row.table === name);
  return members.length > 0 ? geometricMean(members) : undefined;
}

export const machine = (): string =>
  `Measured on ${main.machine}, at a length of ${main.length.toLocaleString("en")}.`;

export function summary(): string {
  const rows = tablesOf(main.rows).map(([name, members]) => [
    name,
    members.length,
    members[0].mean && `${members[0].mean}×`,
    ...timings.map(({ rows: all }) => times(meanOf(name, all))),
    members.filter(isMiss).length || "",
  ]);
  return table(["Group", "Rows", "Target", ...timings.map(({ runtime }) => runtime), "Misses"], rows);
}

export function everyRow(): string {
  const rows = tablesOf(main.rows).flatMap(([, members]) =>
    members.map((row) => {
      const elsewhere = timings
        .slice(1)
        .map(({ rows: all }) => all.find((other) => other.table === row.table && other.name === row.name));
      const ratio = isMiss(row)
        ? `**${times(ratioOf(row))}** (target ${times(row.least)})`
        : times(ratioOf(row));
      return [
        row.table,
        row.name,
        row.ours,
        `${row.theirs} ${row.rival}`,
        ratio,
        ...elsewhere.map((other) => other?.ours),
      ];
    }),
  );
  return table(
    ["Group", "Case", "Ours", "Against", "Ratio", ...timings.slice(1).map(({ runtime }) => runtime)],
    rows,
  );
}

export function headline(): string {
  const mean = (name: string): string => `${meanOf(name, main.rows)!.toFixed(1)}×`;
  return table(
    [`Times the fastest peer, ${main.runtime}`, "f32", "f64"],
    [
      ["Elementary functions", mean("elementary f32"), mean("elementary f64")],
      ["Special functions", mean("special f32"), mean("special f64")],
      ["`lanemath/fast`", mean("fast f32"), ""],
    ],
  );
}
