import { bitsFor, logBeta } from "../../reference/incomplete.ts";
import { real, withPrecision, type Real } from "../../reference/real.ts";
import { ulpError } from "../../reference/ulp.ts";
import { DISTRIBUTIONS, hardShape, rowOf, type Distribution, type Kind } from "../distributions.ts";
import { NARROW, type Fact } from "../fact.ts";
import { valueError } from "../judges.ts";

const BOUND = 5e-14;

const GAMMA: Distribution = {
  ...DISTRIBUTIONS.gamma,
  ordinary: DISTRIBUTIONS.gamma.ordinary.slice(0, 2),
  draw: (random) => DISTRIBUTIONS.chi2.draw(random).map((operand) => operand / 2),
};

/** SciPy's value where a shape is 0 or infinite: the lower tail at x, or the quantile of the lower tail x. */
function limit([a, b]: number[], x: number, isQuantile: boolean): number {
  if (b === undefined) {
    if (isQuantile) return x === 0 ? 0 : x === 1 ? Infinity : NaN;
    return a === 0 ? (x === 0 ? NaN : 1) : x === Infinity ? NaN : 0;
  }
  const [atZero, atOne] = [a === 0 || b === Infinity, b === 0 || a === Infinity];
  if (isQuantile && (a === 0 || b === 0)) return NaN;
  if (x === 0 || x === 1) return atZero && atOne && !isQuantile ? NaN : Math.abs(x);
  return atZero && atOne ? NaN : +(atZero !== isQuantile);
}

/** A function of a distribution in SciPy's order, with x or p last. An x outside the support gives NaN. */
function incomplete(name: string, distribution: Distribution, kind: Kind): Fact {
  const row = rowOf(distribution, kind, BOUND);
  const rotated = <T>([first, ...rest]: T[]): T[] => [...rest, first];
  const isQuantile = kind === "ppf" || kind === "isf";
  const most = distribution === GAMMA && !isQuantile ? Infinity : 1;
  return {
    ...row,
    name,
    entry: "special",
    cost: 30,
    ordinary: (precision) => rotated(row.ordinary(precision)),
    aimed: (random, precision) => rotated(row.aimed(random, precision)),
    errorOf(operands, got, precision) {
      const [shapes, x] = [operands.slice(0, -1), operands.at(-1)!];
      if (!(x >= 0 && x <= most && shapes.every((a) => a >= 0))) return Number.isNaN(got) ? 0 : Infinity;
      if (shapes.every((a) => a > 0 && a < Infinity)) return row.errorOf([x, ...shapes], got, precision);
      const lower = limit(shapes, kind === "isf" ? (x === 0 || x === 1 ? 1 - x : 0.5) : x, isQuantile);
      return Object.is(got, kind === "sf" ? 1 - lower : lower) ? 0 : Infinity;
    },
  };
}

function anyLogBeta(a: number, b: number): Real {
  if (!(a > 0 && b > 0 && Math.min(a, b) < Infinity)) return real(NaN);
  if (Math.max(a, b) === Infinity) return real(-Infinity);
  return withPrecision(bitsFor([Math.max(a, b, 1)]), () => logBeta(real(a), real(b)));
}

const BETA = {
  entry: "special",
  group: "statistical",
  cost: 8,
  ordinary: () => DISTRIBUTIONS.beta.ordinary.slice(1),
  aimed(random) {
    // Some are near where the logarithm is 0, which a·b^a = 1 approximates.
    const b = hardShape(random);
    return [
      random.pick([hardShape(random), random.uniform(0.5, 2) / (1 + Math.abs(real(b).exponent()) / 3)]),
      b,
    ];
  },
} satisfies Partial<Fact>;

const facts: Fact[] = [
  {
    ...BETA,
    name: "beta",
    bound: { f64: BOUND, f32: 1, f16: NARROW },
    errorOf: ([a, b], got, precision) => valueError(got, anyLogBeta(a, b).exp(), precision),
  },
  {
    ...BETA,
    name: "betaln",
    bound: { f64: 16, f32: 1, f16: NARROW },
    errorOf([a, b], got, precision) {
      const exact = anyLogBeta(a, b);
      return got === 0 && exact.eq(0)
        ? 0
        : ulpError(got, exact.eq(0) ? real(1e-300) : exact, precision, real(1));
    },
  },
  incomplete("gammainc", GAMMA, "cdf"),
  incomplete("gammaincc", GAMMA, "sf"),
  incomplete("gammaincinv", GAMMA, "ppf"),
  incomplete("gammainccinv", GAMMA, "isf"),
  incomplete("betainc", DISTRIBUTIONS.beta, "cdf"),
  incomplete("betaincc", DISTRIBUTIONS.beta, "sf"),
  incomplete("betaincinv", DISTRIBUTIONS.beta, "ppf"),
  incomplete("betainccinv", DISTRIBUTIONS.beta, "isf"),
];

export default facts;
