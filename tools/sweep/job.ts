/** Sweeps one function in one precision. The main process forks this file once for each core. */
import { CORRECTLY_ROUNDED } from "../facts/fact.ts";
import { selectFacts } from "../facts/index.ts";
import { functionOf, loadEntry } from "../facts/library.ts";
import type { Measured } from "../facts/measure.ts";
import { digestOf } from "./digest.ts";
import { exhaustive } from "./exhaustive.ts";
import { search, worstFirst } from "./search.ts";

export interface Job {
  id: string;
  precision: "f64" | "f32";
  samples: number;
  stride: number;
  seed: number;
}

export interface Finding {
  error: number;
  /** As text, which JSON keeps whole. */
  operands: string;
  withinBound: boolean;
  method: "exhaustive" | "sampled";
  /** Of the kernel that was swept. */
  digest: string;
}

const show = (x: number): string => (Object.is(x, -0) ? "-0" : String(x));

async function run({ id, precision, samples, stride, seed }: Job): Promise<Finding> {
  const [fact] = selectFacts([id]);
  const fn = await functionOf(fact);
  const root = await loadEntry();
  const wide =
    fact.name === "recip"
      ? (x: unknown, out: unknown): unknown => root.fdivide(1, x, out)
      : fact.entry === "fast"
        ? root[fact.name]
        : fn;
  const isEnumerable = precision === "f32" && fact.ordinary(precision).length === 1;
  // Where every f32 is tried, or no error is allowed, a short search is enough.
  const effort = isEnumerable || fact.bound[precision] === CORRECTLY_ROUNDED ? 0.1 : 1;
  const found: Measured[] = [search(fn, fact, precision, (samples * effort) / (fact.cost ?? 1), seed)];
  if (isEnumerable) found.push(exhaustive(fn, wide, fact, stride));
  const [{ error, operands, withinBound }] = found.toSorted(worstFirst);
  return {
    error,
    operands: operands.map(show).join(", "),
    withinBound,
    method: isEnumerable && stride === 1 ? "exhaustive" : "sampled",
    digest: await digestOf(id, precision),
  };
}

process.on("message", async (job: Job) => process.send!(await run(job)));
