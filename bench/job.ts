/** A whole job through `fuse`, against the loop that one would write by hand. */
import { loadEntry } from "../tools/facts/library.ts";
import type { Random } from "../tools/reference/random.ts";
import { versus, type Row } from "./suite.ts";
import { compilePass, type Pass } from "./timing.ts";

export interface Job {
  name: string;
  formula: string;
  variables: Record<string, unknown>;
  out?: unknown;
  /** The same job by hand. It sees `n`, `out`, `extra`, and the variables, with each matrix as its array. */
  loop: string;
  extra?: Record<string, unknown>;
  /** The count of elements. */
  n: number;
}

/** A short job is repeated up to this many elements, so that the clock can tell. */
const TIMED_ELEMENTS = 50_000;

export function drawing(
  random: Random,
  Type: Float32ArrayConstructor | Float64ArrayConstructor | Float16ArrayConstructor,
) {
  return (length: number, from: number, to: number): Float64Array => {
    // Drawing ten million would take longer than timing them. This period is far beyond a branch predictor's reach.
    const array = new Type(length);
    const period = Math.min(length, 1_000_003);
    for (let i = 0; i < period; i++) array[i] = random.uniform(from, to);
    for (let i = period; i < length; i += period) array.copyWithin(i, 0, period);
    return array as Float64Array;
  };
}

export async function timeJob(
  { name, formula, variables, out, loop, extra, n }: Job,
  rivals?: Record<string, Pass>,
): Promise<Pick<Row, "name" | "ours" | "rival" | "theirs">> {
  const { fuse } = await loadEntry("fuse");
  const repeats = Math.ceil(TIMED_ELEMENTS / n);
  const repeated = (f: unknown, args: string, scope: object): Pass =>
    compilePass(`for (let repeat = 0; repeat < ${repeats}; repeat++) f(${args});`, { f, ...scope });

  // The rival is a function of its arrays, as it would be in a program.
  const flat = Object.entries(variables).map(([key, value]) => [
    key,
    (value as { rows?: number }).rows ? (value as { array: unknown }).array : value,
  ]);
  const scope = { ...Object.fromEntries(flat), out, n, ...extra };
  const names = Object.keys(scope).join(", ");
  const byHand = compilePass(`return (${names}) => { ${loop} };`, {})();
  const ours = repeated(fuse(formula), "variables, out", { variables, out });
  return {
    name,
    ...(await versus(ours, rivals ?? { "JS loop": repeated(byHand, names, scope) }, n * repeats)),
  };
}
