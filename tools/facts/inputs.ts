/** Seeded inputs for a function, as tuples of operands. */
import {
  FLOATS,
  largestFinite,
  leastNormal,
  leastPositive,
  stepFrom,
  twoTo,
  type Precision,
} from "../reference/floats.ts";
import type { Random } from "../reference/random.ts";
import { withPrecision } from "../reference/real.ts";
import { eitherSign, type Fact, type Range } from "./fact.ts";

export const integerOperands = (fact: Fact): boolean[] =>
  fact.ordinary("f64").map((range) => range[2] === "integers");

function draw([from, to, spread]: Range, random: Random, precision: Precision): number {
  if (spread === "integers" || spread === "counts") return random.integer(from, to);
  return spread === "magnitudes"
    ? random.pattern(from, to, precision)
    : FLOATS[precision].round(random.uniform(from, to));
}

export function ordinaryInputs(fact: Fact, precision: Precision, count: number, random: Random): number[][] {
  const ranges = fact.ordinary(precision);
  return Array.from({ length: count }, () => ranges.map((range) => draw(range, random, precision)));
}

function specialValues(precision: Precision): number[] {
  const edges = [leastPositive(precision), leastNormal(precision), largestFinite(precision)];
  return [NaN, ...eitherSign([0, 0.5, 1, 2, 3, Infinity, ...edges])];
}

const SPECIAL_INTEGERS = [0, ...eitherSign([1, 2, 3, 4])];

/** Every combination of special values, or a thousand of them for three operands and more. */
function specialInputs(choices: number[][], random: Random): number[][] {
  if (choices.length > 2)
    return Array.from({ length: 1000 }, () => choices.map((values) => random.pick(values)));
  return choices.reduce<number[][]>(
    (tuples, values) => tuples.flatMap((tuple) => values.map((x) => [...tuple, x])),
    [[]],
  );
}

/**
 * All the special values and landmarks with their next neighbours, and `count` random tuples: ordinary, of any
 * magnitude, near landmarks and aimed. They come shuffled, so that every vector mixes them.
 */
export function hardInputs(fact: Fact, precision: Precision, count: number, random: Random): number[][] {
  const { bits, round } = FLOATS[precision];
  const ranges = fact.ordinary(precision);
  const isInteger = integerOperands(fact);
  const mapFloats = (tuple: number[], change: (x: number) => number): number[] =>
    tuple.map((x, k) => (isInteger[k] || Number.isNaN(x) ? x : change(x)));

  const specials = specialInputs(
    isInteger.map((whole) => (whole ? SPECIAL_INTEGERS : specialValues(precision))),
    random,
  );
  const landmarks = withPrecision(256, () => fact.landmarks?.(precision) ?? []);
  const ordinary = (): number[] => ranges.map((range) => draw(range, random, precision));
  const spread = (from: number, to: number) => (): number[] =>
    mapFloats(ordinary(), () => random.sign() * random.pattern(from, to, precision));
  const near = (tuples: number[][]) => (): number[] =>
    mapFloats(random.pick(tuples), (x) => random.near(x, precision, bits - 2));
  const sources = [ordinary, ordinary, spread(0, Infinity), spread(twoTo(-bits), twoTo(12)), near(specials)];
  if (landmarks.length > 0) sources.push(near(landmarks), near(landmarks));
  for (const aimed of [fact.aimed, fact.aimed, fact.awkward?.draw]) {
    if (aimed) sources.push(() => withPrecision(256, () => aimed(random, precision)));
  }

  const neighbours = [-1, 1].flatMap((steps) =>
    landmarks.map((tuple) => mapFloats(tuple, (x) => stepFrom(x, steps, precision))),
  );
  return [
    ...specials,
    ...landmarks,
    ...neighbours,
    ...Array.from({ length: count }, () => random.pick(sources)()),
  ]
    .map((tuple) => ({ tuple: mapFloats(tuple, round), place: random.uniform() }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ tuple }) => tuple);
}

/** The tuples as one array for each operand. */
export function columns(fact: Fact, precision: Precision, tuples: number[][]): Float64Array[] {
  return integerOperands(fact).map((whole, k) => {
    const values = tuples.map((tuple) => tuple[k]);
    const fitsInt32 = whole && values.every((n) => (n | 0) === n);
    return (fitsInt32 ? Int32Array : whole ? Float64Array : FLOATS[precision].Array).from(
      values,
    ) as Float64Array;
  });
}
