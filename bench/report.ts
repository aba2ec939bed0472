/** Prints rows and their summary. */
import type { Row } from "./suite.ts";

export const ratioOf = ({ ours, theirs }: Row): number => theirs / ours;

export const geometricMean = (rows: Row[]): number =>
  Math.exp(rows.reduce((sum, row) => sum + Math.log(ratioOf(row)), 0) / rows.length);

export const tablesOf = (rows: Row[]): [table: string, rows: Row[]][] => [
  ...Map.groupBy(rows, ({ table }) => table),
];

const keyOf = ({ table, name }: Row): string => `${table}: ${name}`;

/** The saved rows, with the fresh ones in their places or after them. */
export const withRows = (saved: Row[], fresh: Row[]): Row[] => [
  ...new Map([...saved, ...fresh].map((row) => [keyOf(row), row])).values(),
];

/** Of the rows that time the same case, the one with the median ratio. */
export const medianRows = (rows: Row[]): Row[] =>
  [...Map.groupBy(rows, keyOf)].map(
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
