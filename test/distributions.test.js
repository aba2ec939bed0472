// The bounds of both entries are in the table of facts. These are the properties that no single row states.
import { describe, expect, test } from "vitest";
import * as root from "lanemath";
import { fuse } from "lanemath/fuse";
import * as special from "lanemath/special";
import * as stats from "lanemath/stats";
import { DISTRIBUTIONS, hardProbability } from "../tools/facts/distributions.ts";
import { facts } from "../tools/facts/index.ts";
import { stepFrom } from "../tools/reference/floats.ts";
import { Random } from "../tools/reference/random.ts";

const COUNT = 4000;
const DISCRETE = ["binom", "poisson"];
const CONTINUOUS = Object.keys(DISTRIBUTIONS).filter((name) => !DISCRETE.includes(name));

/** Hard operands as columns, x first, and a hard probability for each row. */
function hardColumns(name, seed) {
  const random = new Random(seed);
  const rows = Array.from({ length: COUNT }, () => DISTRIBUTIONS[name].draw(random));
  const [x, ...parameters] = rows[0].map((_, k) => Float64Array.from(rows, (row) => row[k]));
  const of = (kind, first) => stats[`${name}_${kind}`](first, ...parameters);
  const p = Float64Array.from(rows, () => hardProbability(random));
  const failing = (holds, first) =>
    rows
      .map((row, i) => row.with(0, first[i]))
      .filter((_, i) => !holds(i))
      .slice(0, 4);
  const bound = (i) => (DISTRIBUTIONS[name].shapes(rows[i]).some((a) => a > 1e10) ? 1e-9 : 5e-13);
  return { x, p, of, failing, bound };
}

const ALIASES = { gamma: "tgamma", gammaln: "lgamma", ndtr: "normcdf", ndtri: "normcdfinv" };

test("every export has a row of facts, or is the root's function", () => {
  const rows = (entry) => facts.filter((fact) => fact.entry === entry).map(({ name }) => name);
  expect(Object.keys(stats).toSorted()).toEqual(rows("stats").toSorted());
  expect(Object.keys(special).toSorted()).toEqual([...rows("special"), ...Object.keys(ALIASES)].toSorted());
  for (const [alias, name] of Object.entries(ALIASES)) expect(special[alias]).toBe(root[name]);
});

test.each(Object.keys(DISTRIBUTIONS))("the tails of %s sum to 1", (name) => {
  const { x, of, failing } = hardColumns(name, 1);
  const [lower, upper] = [of("cdf", x), of("sf", x)];
  const holds = (i) => lower[i] >= 0 && upper[i] >= 0 && Math.abs(lower[i] + upper[i] - 1) <= Number.EPSILON;
  expect(failing(holds, x)).toEqual([]);
});

describe.each([
  ["ppf", "cdf", "sf", 1],
  ["isf", "sf", "cdf", -1],
])("%s", (inverse, tail, other, rising) => {
  test.each(CONTINUOUS)("of %s inverts the smaller tail", (name) => {
    const { p, of, failing, bound } = hardColumns(name, 2);
    const x = of(inverse, p);
    // A gamma tail is taken at a rounded x/scale, which says little once that is subnormal.
    const isResolved =
      name === "gamma"
        ? of(
            "logcdf",
            x.map((value) => value / 2 ** 52),
          ).map((y) => +(y > -Infinity))
        : p;
    const nudged = (sign) =>
      x.map((value, i) => {
        const finite = Math.min(Math.max(value, -Number.MAX_VALUE), Number.MAX_VALUE);
        const moved = finite + sign * bound(i) * Math.max(Math.abs(finite), 2 ** -1022);
        return sign > 0 ? Math.max(moved, value) : Math.min(moved, value);
      });
    const [before, after] = [-rising, rising].map((sign) => [
      of(tail, nudged(sign)),
      of(other, nudged(sign)),
    ]);
    const holds = (i) => {
      const [least, most, wanted] =
        p[i] <= 0.5 ? [before[0][i], after[0][i], p[i]] : [after[1][i], before[1][i], 1 - p[i]];
      return !isResolved[i] || (least <= wanted * (1 + bound(i)) && most >= wanted * (1 - bound(i)));
    };
    expect(failing(holds, p)).toEqual([]);
  });

  test.each(DISCRETE)("of %s is the least count that passes, at ties and beside them", (name) => {
    const { x, p, of, failing } = hardColumns(name, 3);
    const ties = of(tail, x);
    for (const steps of [undefined, -1, 0, 1]) {
      const q = steps === undefined ? p : ties.map((tie) => stepFrom(tie, steps, "f64"));
      const k = of(inverse, q);
      const before = k.map((count) => Math.min(count - 1, stepFrom(count, -1, "f64")));
      const [at, below] = [of(tail, k), of(tail, before)];
      const holds = (i) =>
        !(q[i] > 0 && q[i] < 1) || (rising * (at[i] - q[i]) >= 0 && rising * (below[i] - q[i]) < 0);
      expect(failing(holds, q)).toEqual([]);
    }
  });
});

test.each([
  [2n, 40],
  [4n, 20],
])(
  "with a chance of 1/%i and up to %i trials, binomial tails and their quantiles are exact",
  (sides, most) => {
    for (let n = 1, ways = [1n]; n <= most; n++) {
      ways = [...ways, 0n].map((count, k) => count * (sides - 1n) + (ways[k - 1] ?? 0n));
      let sum = 0n;
      const lower = ways.slice(0, n).map((count) => Number((sum += count)) / Number(sides ** BigInt(n)));
      const [counts, p] = [Float64Array.from(lower.keys()), 1 / Number(sides)];
      expect([...stats.binom_cdf(counts, n, p)]).toEqual(lower);
      expect(stats.binom_ppf(lower, n, p)).toEqual(counts);
      expect(
        stats.binom_isf(
          lower.map((tail) => 1 - tail),
          n,
          p,
        ),
      ).toEqual(counts);
    }
    expect(stats.binom_ppf(0.5, 1e9 + 1, 0.5)).toBe(5e8);
  },
);

test.each([
  ["chi2_cdf", [1e300, Infinity], 0],
  ["gamma_sf", [5, Infinity, 2], 1],
  ["gamma_pdf", [5, Infinity, 2], 0],
  ["gamma_cdf", [5, 2, Infinity], 0],
  ["beta_cdf", [0.5, Infinity, 2], 0],
  ["beta_cdf", [0.5, 2, Infinity], 1],
  ["beta_ppf", [0.5, Infinity, 2], 1],
  ["beta_pdf", [0.5, 2, Infinity], 0],
  ["norm_cdf", [0, Infinity, 1], 0],
  ["norm_cdf", [3, 0, Infinity], 0.5],
  ["norm_pdf", [3, 0, Infinity], 0],
  ["norm_ppf", [0, Infinity, 1], -Infinity],
  ["norm_ppf", [0.5, 3, -Infinity], NaN],
  ["binom_cdf", [3, Infinity, 0.5], NaN],
])("%s(%s) is its limit, %f", (name, operands, limit) => expect(stats[name](...operands)).toBe(limit));

test("an F distribution with an infinite df2 is a chi-squared over its df", () => {
  // With two degrees of freedom, that is the standard exponential distribution.
  expect(stats.f_logsf(30, 2, Infinity)).toBeCloseTo(-30, 8);
  expect(stats.f_logpdf(30, 2, Infinity)).toBeCloseTo(-30, 8);
});

test("a parameter gives the same bits as a number and as an array, whatever was called before", () => {
  const x = Float64Array.from({ length: 50 }, (_, i) => (i + 0.5) / 50);
  for (const name of ["beta_cdf", "beta_pdf", "beta_ppf", "f_logpdf", "f_sf"]) {
    const shapes = x.map((_, i) => [2.5, 7, 3000][i % 3]);
    const mixed = stats[name](x, shapes, 4);
    const apart = [2.5, 7, 3000].map((shape) => stats[name](x, shape, 4));
    expect(mixed).toEqual(x.map((_, i) => apart[i % 3][i]));
  }
});

test.each([Float64Array, Float32Array])("a formula calls them through `functions`, in %o", (Type) => {
  const t = Type.from({ length: 5001 }, (_, i) => i / 500 - 5);
  const twoSided = fuse("2 * t_sf(abs(t), df) + expit(t)", { functions: { ...special, ...stats } });
  const wanted = root.add(root.mul(stats.t_sf(root.fabs(t), 7), 2), special.expit(t));
  expect(twoSided({ t, df: 7 })).toEqual(wanted);
});
