/** A seeded search that climbs toward a function's worst error, judged by MPFR. */
import type { Fact } from "../facts/fact.ts";
import { hardInputs, integerOperands } from "../facts/inputs.ts";
import { measure, type AnyFunction, type Measured } from "../facts/measure.ts";
import { FLOATS, type Precision } from "../reference/floats.ts";
import { Random } from "../reference/random.ts";

const ROUNDS = 10;
const LEADERS = 40;

/** Faults first, and then by error. */
export const worstFirst = (a: Measured, b: Measured): number =>
  +a.withinBound - +b.withinBound || b.error - a.error || 0;

/** Half of the samples are hard inputs. The rest, round by round, are neighbours of the worst so far. */
export function search(
  fn: AnyFunction,
  fact: Fact,
  precision: Precision,
  samples: number,
  seed: number,
): Measured {
  const random = new Random(seed);
  const isInteger = integerOperands(fact);
  const batch = Math.ceil(samples / ROUNDS / 2);
  const nudge = (x: number, k: number): number =>
    isInteger[k] || !Number.isFinite(x) ? x : random.near(x, precision, FLOATS[precision].bits - 4);
  let leaders: Measured[] = [];
  const admit = (tuples: number[][]): void => {
    const all = [...leaders, ...measure(fn, fact, precision, tuples)].toSorted(worstFirst);
    leaders = [...new Map(all.slice(0, 20 * LEADERS).map((m) => [String(m.operands), m])).values()].slice(
      0,
      LEADERS,
    );
  };
  admit(hardInputs(fact, precision, batch * ROUNDS, random));
  for (let round = 0; round < ROUNDS; round++) {
    admit(Array.from({ length: batch }, () => random.pick(leaders).operands.map(nudge)));
  }
  return leaders[0];
}
