/** Prints rows and their summary. */
import type { Row } from "./suite.ts";

export const ratioOf = ({ ours, theirs }: Row): number => theirs / ours;

export const geometricMean = (rows: Row[]): number =>
  Math.exp(rows.reduce((sum, row) => sum + Math.log(ratioOf(row)), 0) / rows.length);

const groupedBy = (rows: Row[], keyOf: (row: Row) => string): [key: string, rows: Row[]][] =>
  [...new Set(rows.map(keyOf))].map((key) => [key, rows.filter((row) => keyOf(row) === key)]);

export const tablesOf = (rows: Row[]): [table: string, rows: Row[]][] =>
  groupedBy(rows, ({ table }) => table);

/** Of the rows that time the same case, the one with the median ratio. */
export const medianRows = (rows: Row[]): Row[] =>
  groupedBy(rows, ({ table, name }) => `${table}: ${name}`).map(
    ([, rounds]) => rounds.toSorted((a, b) => ratioOf(a) - ratioOf(b))[(rounds.length - 1) >> 1],
  );

export const isMiss = (row: Row): boolean => ratioOf(row) < (row.least ?? 0);

export function formatRow(row: Row): string {
  const { table, name, ours, rival, theirs, least } = row;
  const times = `${ours.toFixed(2).padStart(8)} ${theirs.toFixed(2).padStart(8)} ${rival.padEnd(14)}`;
  return `${table.padEnd(24)} ${name.padEnd(24)} ${times} ${ratioOf(row).toFixed(2).padStart(6)}×${isMiss(row) ? `  below ${least!.toFixed(2)}×` : ""}`;
}

/** Each table's geometric mean, and then the rows that miss their targets, the farthest first. */
export function summarize(rows: Row[]): string {
  const means = tablesOf(rows).map(([table, members]) => {
    const target = members[0].mean ? ` (target ${members[0].mean}×)` : "";
    return `${table.padEnd(32)} geometric mean ${geometricMean(members).toFixed(2)}× of ${members.length}${target}`;
  });
  const misses = rows.filter(isMiss).toSorted((a, b) => ratioOf(a) / a.least! - ratioOf(b) / b.least!);
  return [...means, "", `${misses.length} rows miss their target`, ...misses.map(formatRow)].join("\n");
}
