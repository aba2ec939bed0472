/** The distributions, with the inputs that are hard for each, and the makers of their rows. */
import { twoTo, type Precision } from "../reference/floats.ts";
import { bitsFor, type Side } from "../reference/incomplete.ts";
import * as laws from "../reference/laws.ts";
import type { Random } from "../reference/random.ts";
import { withPrecision } from "../reference/real.ts";
import { NARROW, type Fact, type Range } from "./fact.ts";
import { quantileError, valueError } from "./judges.ts";

export interface Distribution {
  law: (...parameters: number[]) => laws.Law | undefined;
  /** Ordinary ranges: of x, and then of each parameter. */
  ordinary: Range[];
  /** Hard parameters, after a hard x for them. */
  draw: (random: Random) => number[];
  /** The operands that count as shapes, x first. A large one costs bits, and beyond 1e10 loosens the bound. */
  shapes: (operands: number[]) => number[];
}

const between = (random: Random, from: number, to: number): number => random.pattern(from, to, "f64");

/** Mostly up to 1e10. Some are far below 1, some at the kernels' thresholds, and a few are of any size. */
export function hardShape(random: Random): number {
  return random.pick([
    () => between(random, 0.01, 100),
    () => between(random, 1, 5000),
    () => between(random, 100, 1e10),
    () => between(random, 1e-12, 1),
    () => random.integer(1, 60) / 2,
    () => random.near(random.pick([1 / 16, 0.25, 1, 4, 64, 128, 1024]), "f64", 48),
    () => (random.uniform() < 0.25 ? between(random, 1e-300, 1e300) : between(random, 1e-30, 1e30)),
  ])();
}

/** Near the mean, where the methods change, out to where a tail underflows, and beyond. */
const deviations = (random: Random): number =>
  random.sign() *
  random.pick([
    between(random, 1e-3, 2),
    random.uniform(0, 5),
    random.uniform(0, 40),
    between(random, 1, 1e4),
  ]);

/** A positive x about `centre`, whose logarithm has this deviation, or else of any size. */
function hardPoint(random: Random, centre: number, deviation: number): number {
  if (random.uniform() < 0.15)
    return centre * (random.uniform() < 0.5 ? between(random, 1e-300, 1e300) : between(random, 1e-9, 1e4));
  const step = deviations(random) * deviation;
  return step < 0 ? centre / (1 - step) : centre * (1 + step);
}

/** The odds a·f/b at a hard point of a beta distribution, as f. */
function hardF(random: Random, a: number, b: number): number {
  const [first, second] = random.uniform() < 0.5 ? [a, b] : [a + 1, b + 1];
  return hardPoint(random, first / a / (second / b), Math.sqrt(1 / first + 1 / second));
}

function hardGamma(random: Random, a: number): number {
  const centre = a + random.integer(0, 1);
  return hardPoint(random, centre, 1 / Math.sqrt(centre));
}

const hardCount = (random: Random, mean: number, variance: number): number =>
  Math.abs(Math.round(mean + deviations(random) * Math.sqrt(variance + 1))) +
  (random.uniform() < 0.05 ? 0.5 : 0);

export const hardProbability = (random: Random): number =>
  random.pick([
    () => random.uniform(),
    () => between(random, 1e-20, 0.5),
    () => between(random, 1e-300, 1e-5),
    () => 1 - between(random, twoTo(-53), 0.5),
    () => 0.5 + random.sign() * between(random, twoTo(-53), 0.25),
  ])();

const hardScale = (random: Random): number =>
  random.pick([1, between(random, 1e-3, 1e3), between(random, 1e-300, 1e300)]);

export const DISTRIBUTIONS = {
  norm: {
    law: laws.norm,
    ordinary: [
      [-6, 6],
      [-1, 1],
      [1, 3],
    ],
    draw(random) {
      const sd = hardScale(random);
      const mean = sd * random.pick([0, deviations(random)]);
      return [mean + sd * deviations(random) * random.pick([1, 1.4]), mean, sd];
    },
    shapes: () => [],
  },
  t: {
    law: laws.t,
    ordinary: [
      [-5, 5],
      [1, 100],
    ],
    draw: (random) => [random.sign() * hardPoint(random, 1.7, 1), hardShape(random)],
    shapes: ([, df]) => [df],
  },
  chi2: {
    law: laws.chi2,
    ordinary: [
      [0, 80],
      [1, 50],
    ],
    draw(random) {
      const a = hardShape(random);
      return [2 * hardGamma(random, a), 2 * a];
    },
    shapes: ([, df]) => [df],
  },
  f: {
    law: laws.f,
    ordinary: [
      [0, 5],
      [1, 20],
      [1, 100],
    ],
    draw(random) {
      const [a, b] = [hardShape(random), hardShape(random)];
      return [hardF(random, a, b), 2 * a, 2 * b];
    },
    shapes: ([, df1, df2]) => [df1, df2],
  },
  gamma: {
    law: laws.gamma,
    ordinary: [
      [0, 40],
      [0.5, 30],
      [0.5, 2],
    ],
    draw(random) {
      const [a, scale] = [hardShape(random), hardScale(random)];
      return [scale * hardGamma(random, a), a, scale];
    },
    shapes: ([, a]) => [a],
  },
  beta: {
    law: laws.beta,
    ordinary: [
      [0, 1],
      [0.5, 30],
      [0.5, 30],
    ],
    draw(random) {
      const [a, b] = [hardShape(random), hardShape(random)];
      const odds = hardF(random, a, b) * (a / b);
      return [odds > 1 ? 1 - 1 / (1 + odds) : odds / (1 + odds), a, b];
    },
    shapes: ([, a, b]) => [a, b],
  },
  binom: {
    law: laws.binom,
    ordinary: [
      [0, 50, "counts"],
      [50, 100, "counts"],
      [0.05, 0.95],
    ],
    draw(random) {
      const n = Math.ceil(hardShape(random));
      const p = random.pick([
        hardProbability(random),
        Math.min(hardShape(random) / n, 0.5),
        random.integer(1, 7) / 8,
      ]);
      return [
        random.pick([
          hardCount(random, n * p, n * p * (1 - p)),
          hardCount(random, n * p, n * p * (1 - p)),
          n - 1,
        ]),
        n,
        p,
      ];
    },
    shapes: ([, n]) => [n],
  },
  poisson: {
    law: laws.poisson,
    ordinary: [
      [0, 50, "counts"],
      [0.5, 40],
    ],
    draw(random) {
      const mu = hardShape(random);
      return [hardCount(random, mu, mu), mu];
    },
    shapes: ([k, mu]) => [Math.max(k, 1), Math.max(mu, 1)],
  },
} satisfies Record<string, Distribution>;

export const KINDS = ["pdf", "logpdf", "cdf", "sf", "logcdf", "logsf", "ppf", "isf"] as const;
export type Kind = (typeof KINDS)[number];

/** Beyond this shape, every bound in f64 is LOOSE. */
const [LARGEST_SHAPE, LOOSE] = [1e10, 1e-9];

function errorOf(
  law: laws.Law | undefined,
  kind: Kind,
  x: number,
  got: number,
  precision: Precision,
  bound: number,
): number {
  if (!law) return Number.isNaN(got) ? 0 : Infinity;
  const side: Side = kind.endsWith("sf") ? "upper" : "lower";
  if (kind === "ppf" || kind === "isf")
    return quantileError(law.unrounded ?? law, side, x, got, precision, bound);
  const logarithm = kind.endsWith("pdf") ? laws.logDensityOf(law, x) : laws.logTailOf(law, side, x);
  const exact = kind.startsWith("log") ? logarithm : logarithm.exp();
  return valueError(got, exact, precision, kind === "logpdf" ? 1 : undefined);
}

type Row = Pick<Fact, "group" | "bound" | "cost" | "ordinary" | "aimed" | "errorOf">;

/**
 * What the rows of a function of a distribution share, with x or p as the first operand. Where the bound is LOOSE,
 * an error counts as the same share of the strict one.
 */
export function rowOf(
  { law, ordinary, draw, shapes }: Distribution,
  kind: Kind,
  strict: number,
): Required<Row> {
  const isQuantile = kind === "ppf" || kind === "isf";
  const bound = { f64: strict, f32: 1, f16: NARROW };
  return {
    group: "statistical",
    bound,
    cost: kind.endsWith("pdf") ? 20 : 60,
    ordinary: () => (isQuantile ? ordinary.with(0, [0, 1]) : ordinary),
    aimed: (random) => (isQuantile ? draw(random).with(0, hardProbability(random)) : draw(random)),
    errorOf(operands, got, precision) {
      const [x, ...parameters] = operands;
      const sizes = shapes(operands);
      const looseness = precision === "f64" && sizes.some((a) => a > LARGEST_SHAPE) ? LOOSE / strict : 1;
      const judge = (): number =>
        errorOf(law(...parameters), kind, x, got, precision, bound[precision] * looseness);
      return withPrecision(bitsFor(sizes), judge) / looseness;
    },
  };
}
