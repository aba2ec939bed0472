/** What the suites share. */
import type { Fact } from "../tools/facts/fact.ts";
import { columns, ordinaryInputs } from "../tools/facts/inputs.ts";
import type { AnyFunction } from "../tools/facts/measure.ts";
import type { Random } from "../tools/reference/random.ts";
import { peers, type Width } from "./peers.ts";
import { compilePass, loopOver, race, type Pass } from "./timing.ts";

/** One comparison. Times are in nanoseconds per element, unless the table's name gives another unit. */
export interface Row {
  /** Rows with the same table share a geometric mean. */
  table: string;
  name: string;
  ours: number;
  rival: string;
  theirs: number;
  /** The least theirs/ours that meets the target for this row, and for the table's geometric mean. */
  least?: number;
  mean?: number;
}

export interface Context {
  /** The functions asked for: all of them by default. */
  facts: Fact[];
  random: Random;
  /** The length of a long array. */
  length: number;
}

export type Suite = (context: Context) => AsyncIterable<Row>;

/** The length of a short array. */
export const SHORT = 16;

export const widthsOf = (fact: Fact): Width[] =>
  (["f32", "f64"] as const).filter((width) => width in fact.bound);

export const ordinaryColumns = (fact: Fact, width: Width, length: number, random: Random): Float64Array[] =>
  columns(fact, width, ordinaryInputs(fact, width, length, random));

/** Calls our function on whole arrays, with `out`. */
export function arrayPass(
  f: AnyFunction,
  operands: unknown[],
  repeats = 1,
  out: unknown = f(...operands),
): Pass {
  const scope = Object.fromEntries(operands.map((operand, k) => [`a${k}`, operand]));
  return compilePass(`for (let r = 0; r < ${repeats}; r++) f(${Object.keys(scope)}, out);`, {
    f,
    out: /hypot$|fmax|fmin/.test(f.name) ? { out } : out, // These refuse a bare third array.
    ...scope,
  });
}

/** A pass for each peer that has the function, or else for the plain JavaScript that people would write. */
export async function rivalsOf(
  fact: Fact,
  operands: Float64Array[],
  width: Width,
  scalarOnly = false,
  repeats = 1,
): Promise<Record<string, Pass>> {
  if (fact.naive) return { "JS loop": loopOver(fact.naive, operands, {}, repeats) };
  const rivals: Record<string, Pass> = {};
  for (const peer of peers) {
    const theirName = peer.functions[width]?.[fact.peerName ?? fact.name];
    if (theirName && (peer.isScalar || !scalarOnly))
      rivals[peer.name] = await peer.prepare(theirName, operands, width, repeats);
  }
  return rivals;
}

/** Races our pass with the rivals, and keeps the fastest of them. In a list, a rival may have several passes. */
export async function versus(
  pass: Pass,
  rivals: Record<string, Pass> | [rival: string, pass: Pass][],
  elements: number,
): Promise<Pick<Row, "ours" | "rival" | "theirs">> {
  const entries = Array.isArray(rivals) ? rivals : Object.entries(rivals);
  const [ours, ...others] = await race([pass, ...entries.map(([, each]) => each)], elements);
  const theirs = Math.min(...others);
  return { ours, rival: entries[others.indexOf(theirs)]?.[0], theirs };
}
