/** Every figure of speed in the README and on the speed page. A group that a runtime did not time stays blank. */
import { geometricMean, ratioOf } from "../../bench/report.ts";
import type { Row } from "../../bench/suite.ts";
import { timings } from "./data.ts";
import { table } from "./markdown.ts";

/** Each group's name on the page, and the benchmark's tables that it holds. */
type Groups = Record<string, RegExp>;

const JOBS = /^(whole jobs|formulas)$/;
const TENSORS = /^tensors/;

const MORE_JOBS: Groups = {
  "Short formulas, 128 elements": /^fields, n = 128$/,
  "Short formulas, long arrays": /^fields, n = \d+,/,
  "Rows and columns, f32": /^rows f32$/,
  "Rows and columns, f64": /^rows f64$/,
  "Rows and columns, f16": /^rows f16$/,
};

const FUNCTIONS: Groups = {
  "Elementary functions, f32": /^elementary f32$/,
  "Elementary functions, f64": /^elementary f64$/,
  "Error, gamma and Bessel functions, f32": /^(other )?special f32$/,
  "Error, gamma and Bessel functions, f64": /^(other )?special f64$/,
  "`lanemath/fast`": /^(peerless )?fast f32$/,
  "`lanemath/special`, f64": /^special, /,
  "`lanemath/stats`, f64": /^stats, /,
  "Norms, roots and others that no peer has, f32": /^peerless f32$/,
  "Norms, roots and others that no peer has, f64": /^peerless f64$/,
  "Exact operations, f32": /^exact f32$/,
  "Exact operations, f64": /^exact f64$/,
  "Functions of halves": /^unary f16$/,
  "Conversions of narrow formats": / conversions$/,
  "Integer intrinsics": /^integer intrinsics$/,
  Pairs: /^pairs/,
  "Strided, plain and integer arrays": /^kinds of operand$/,
};

const SHORT_CALLS: Groups = {
  "One number, `Math`'s unary transcendentals": /^one number, elementary$/,
  "One number, special functions": /^one number, special$/,
  "One number, `special` and `stats`": /^one number, statistical$/,
  "One number, the rest": /^one number, other$/,
  "16 elements, `Math`'s unary transcendentals": /^16 elements f/,
  "16 elements, `special` and `stats`": /^16 elements, statistical$/,
  "16 elements, the rest": /^16 elements, other/,
};

/** All that run against someone else's way to do the same job. */
const CONTESTS: Groups = {
  "Whole jobs": JOBS,
  "Beside the tensor libraries": TENSORS,
  ...MORE_JOBS,
  ...FUNCTIONS,
  ...SHORT_CALLS,
};

/** Those that run against an easier case. */
const COSTS: Groups = {
  "Two threads, against one": /^two threads$/,
  "The pool on 3,000 elements, against `fuse`": /^pool/,
  "`lanemath/fast`, against the root": /^fast against/,
  "Vendors' names, against the root's": /^vendor names$/,
  "Ten million elements, against an array that fits the cache": /^ten million$/,
  "1% NaN, against none": /^1% NaN/,
  "Huge, tiny or negative operands, against ordinary ones": /^awkward/,
  "`pow` with a small exponent, against `mul` or `sqrt`": /^small powers/,
  "Two results or an integer operand, against simpler calls of 16 elements": /any signature$/,
  "Directed rounding, against a loop that rounds to nearest": /^directed/,
};

const LOSSES_NAMED = 4;

const [main] = timings;
const runtimes = timings.map(({ runtime }) => runtime);

const rowsIn = (tables: RegExp, { rows } = main): Row[] => rows.filter((row) => tables.test(row.table));
const isLoss = (row: Row): boolean => ratioOf(row) < 1;
const slowestFirst = (rows: Row[]): Row[] => rows.toSorted((a, b) => ratioOf(a) - ratioOf(b));

/** Rounded down below 1, so that no loss reads as a tie. */
const times = (ratio: number): string =>
  `${ratio < 1 ? (Math.floor(100 * ratio) / 100).toFixed(2) : ratio.toFixed(ratio < 10 ? 1 : 0)}×`;

const meanOf = (rows: Row[]): string => (rows.length > 0 ? times(geometricMean(rows)) : "");
const listOf = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** The groups that the main runtime timed. */
const timed = (groups: Groups): [label: string, tables: RegExp][] =>
  Object.entries(groups).filter(([, tables]) => rowsIn(tables).length > 0);

function required(tables: RegExp, name = /./): Row[] {
  const rows = rowsIn(tables).filter((row) => name.test(row.name));
  if (rows.length === 0) throw new Error(`${main.runtime} has no saved row of ${tables}; see docs/speed.md`);
  return rows;
}

function groupTable(groups: Groups): string {
  const rows = timed(groups).map(([label, tables]) => [
    label,
    rowsIn(tables).length,
    ...timings.map((saved) => meanOf(rowsIn(tables, saved))),
  ]);
  return table(["Group", "Cases", ...runtimes], rows);
}

function jobs(): string {
  const rows = required(JOBS).map(({ name, ours }) => [
    name,
    ours,
    ...timings.map((saved) => meanOf(rowsIn(JOBS, saved).filter((row) => row.name === name))),
  ]);
  return table(["Job", "ns per element", ...runtimes], rows);
}

function tensors(): string {
  const byJob = [...Map.groupBy(required(TENSORS), ({ name }) => name)];
  return table(
    [`Job, in f32 on ${main.runtime}`, ...byJob[0][1].map(({ rival }) => rival)],
    byJob.map(([name, rows]) => [name, ...rows.map((row) => times(ratioOf(row)))]),
  );
}

function losses(): string {
  const rows = timed(CONTESTS).flatMap(([label, tables]) => {
    const share = (all: Row[]): string =>
      all.length > 0 ? `${all.filter(isLoss).length} of ${all.length}` : "";
    if (!timings.some((saved) => rowsIn(tables, saved).some(isLoss))) return [];
    const worst = [...Map.groupBy(slowestFirst(rowsIn(tables).filter(isLoss)), ({ name }) => name).values()];
    const named = worst.slice(0, LOSSES_NAMED).map(([row]) => `${row.name} (${times(ratioOf(row))})`);
    return [[label, ...timings.map((saved) => share(rowsIn(tables, saved))), named.join("; ")]];
  });
  return table(["Group", ...runtimes, `The worst on ${main.runtime}`], rows);
}

function costs(): string {
  const rows = timed(COSTS).map(([label, tables]) => {
    const [worst] = slowestFirst(rowsIn(tables));
    return [label, meanOf(rowsIn(tables)), `${worst.name} (${times(ratioOf(worst))})`];
  });
  return table(["Case", `Speed on ${main.runtime}`, "The worst"], rows);
}

function waits(): string {
  const rows = (
    [
      ["From importing the root to its first result", /^start-up/, "ms", 1],
      ["Compiling a formula of 50 operations, and one call", /^compiling/, "ms", 1],
      ["The slowest hard input of any function but `jn` and `yn`", /^slowest/, "µs", 1000],
    ] as const
  ).map(([label, tables, unit, divisor]) => [
    label,
    ...timings.map((saved) => {
      const all = rowsIn(tables, saved).map(({ ours }) => ours / divisor);
      return all.length > 0 ? `${Number(Math.max(...all).toPrecision(2))} ${unit}` : "";
    }),
  ]);
  return table(["Wait", ...runtimes], rows);
}

function machine(): string {
  const byMachine = Map.groupBy(timings, (saved) => saved.machine);
  const places = [...byMachine].map(
    ([name, saved]) => `${listOf(saved.map(({ runtime }) => runtime))} ran on ${name}.`,
  );
  return `${places.join(" ")} A long array has ${main.length.toLocaleString("en")} elements.`;
}

function openingGain(): string {
  const [byHand] = required(JOBS, /^layer norm/);
  const peers = required(TENSORS, /^layer norm/).map((row) => `${times(ratioOf(row))} that of ${row.rival}`);
  const gains = [`**${times(ratioOf(byHand))} the speed of a hand-written loop**`, ...peers];
  return `On ${main.runtime}, that runs at ${listOf(gains)}.`;
}

function headline(): string {
  const mean = (label: string): string => meanOf(rowsIn(CONTESTS[label]));
  const inBoth = (label: string): string[] => [label, mean(`${label}, f32`), mean(`${label}, f64`)];
  return table(
    [`Times the fastest peer's speed, ${main.runtime}`, "f32", "f64"],
    [
      inBoth("Elementary functions"),
      inBoth("Error, gamma and Bessel functions"),
      ["`lanemath/fast`", mean("`lanemath/fast`"), ""],
      ["`lanemath/stats`", "", mean("`lanemath/stats`, f64")],
    ],
  );
}

function lossesInBrief(): string {
  const kinds: [label: string, tables: RegExp[]][] = [
    ["Formulas", [JOBS, TENSORS, ...Object.values(MORE_JOBS)]],
    ["Functions on long arrays", Object.values(FUNCTIONS)],
    ["Functions on one number or 16 elements", Object.values(SHORT_CALLS)],
  ];
  const lines = kinds.map(([label, groups]) => {
    const all = groups.flatMap((tables) => rowsIn(tables));
    const lost = slowestFirst(all.filter(isLoss));
    const worst = lost.length > 0 ? ` The worst is ${lost[0].name}, at ${times(ratioOf(lost[0]))}.` : "";
    return `- ${label} lose in ${lost.length} of ${all.length} cases.${worst}`;
  });
  return lines.join("\n");
}

export const SPEED_BLOCKS: Record<string, () => string> = {
  "opening-gain": openingGain,
  headline,
  "losses-in-brief": lossesInBrief,
  machine,
  jobs,
  tensors,
  "more-jobs": () => groupTable(MORE_JOBS),
  functions: () => groupTable(FUNCTIONS),
  "short-calls": () => groupTable(SHORT_CALLS),
  losses,
  costs,
  waits,
};
