/**
 * Near-minimax polynomials with coefficients that a machine can hold.
 *
 * Lawson's iteration reweights a least-squares fit on Chebyshev nodes until its error levels out. The last solve
 * rounds the coefficients from the lowest order up, so that each later one makes up for the roundings before it.
 * Only MPFR and IEEE arithmetic take part, so every machine finds the same coefficients.
 */
import { call, pi, real, scoped, type Real } from "../reference/real.ts";

export interface Problem {
  f: (x: Real) => Real;
  interval: [number, number];
  /** The powers of x that the polynomial has, ascending. */
  powers: number[];
  /** The error minimised is abs((p(x) - f(x)) · weight(x, f(x))). By default it is relative. */
  weight?: (x: Real, value: Real) => Real;
  /**
   * Rounds a coefficient. `reach` is the largest weighted value of its power of x, and `leverage` the root mean
   * square of the part of it that the higher powers cannot make up for.
   */
  round: (coefficient: Real, power: number, reach: Real, leverage: Real) => Real;
}

export interface Fit {
  /** One for each power. */
  coefficients: Real[];
  error: number;
}

const LAWSON_STEPS = 10;
const NODES_PER_TERM = 5;

interface Sample {
  /** The weighted powers of x, and the weighted f(x). */
  basis: Real[];
  value: Real;
}

function sample({ f, interval: [from, to], powers, weight = (_, y) => y.inverse() }: Problem): Sample[] {
  // An even count keeps a node off the midpoint, where a quotient such as (e^x - 1)/x is 0/0.
  const count = 2 * Math.ceil((NODES_PER_TERM * (powers.length + 2)) / 2);
  return Array.from({ length: count }, (_, i) => {
    const position = call(
      "cos",
      pi()
        .mul(i + 0.5)
        .div(count),
    );
    const x = position.mul(real(to).sub(from)).add(from).add(to).scale(-1);
    const value = scoped(() => f(x));
    const w = scoped(() => weight(x, value).abs());
    return { basis: powers.map((power) => call("pow_si", x, power).mul(w)), value: value.mul(w) };
  });
}

const dot = (a: Real[], b: Real[]): Real =>
  scoped(() => a.reduce((sum, term, i) => call("fma", term, b[i], sum), real(0)));
const largest = (values: Real[]): Real => values.reduce((a, b) => call("max", a, b.abs()), real(0));

/** Solves the normal equations, eliminating from the highest order down so that the lowest is known first. */
function solve(
  samples: Sample[],
  emphasis: number[],
  round: (c: Real, k: number, pivot: Real) => Real,
): Real[] {
  const size = samples[0].basis.length;
  const columns = Array.from({ length: size }, (_, k) => samples.map(({ basis }) => basis[k]));
  const emphasised = columns.map((column) => column.map((term, i) => term.mul(emphasis[i])));
  const matrix = emphasised.map((column, row) =>
    columns.slice(0, row + 1).map((other) => dot(column, other)),
  );
  const values = samples.map(({ value }) => value);
  const right = emphasised.map((column) => dot(column, values));
  for (let pivot = size - 1; pivot > 0; pivot--) {
    for (let row = 0; row < pivot; row++) {
      const factor = matrix[pivot][row].div(matrix[pivot][pivot]).neg();
      matrix[row] = matrix[row].map((entry, k) => call("fma", factor, matrix[pivot][k], entry));
      right[row] = call("fma", factor, right[pivot], right[row]);
    }
  }
  const solution: Real[] = [];
  for (let k = 0; k < size; k++)
    solution.push(round(right[k].sub(dot(solution, matrix[k])).div(matrix[k][k]), k, matrix[k][k]));
  return solution;
}

const errors = (samples: Sample[], coefficients: Real[]): number[] =>
  samples.map(({ basis, value }) => Math.abs(dot(basis, coefficients).sub(value).toNumber()));

export function minimax(problem: Problem): Fit {
  const samples = sample(problem);
  let emphasis = samples.map(() => 1);
  for (let step = 0; step < LAWSON_STEPS; step++) {
    const residuals = scoped(() =>
      errors(
        samples,
        solve(samples, emphasis, (c) => c),
      ),
    );
    const worst = Math.max(...residuals, Number.MIN_VALUE);
    // The floor keeps every node in play for the solve that rounds.
    emphasis = emphasis.map((old, i) => old * (0.05 + residuals[i] / worst));
  }
  const total = emphasis.reduce((a, b) => a + b);
  const coefficients = solve(samples, emphasis, (c, k, pivot) =>
    problem.round(
      c,
      problem.powers[k],
      largest(samples.map(({ basis }) => basis[k])),
      pivot.div(total).sqrt(),
    ),
  );
  return { coefficients, error: Math.max(...errors(samples, coefficients)) };
}
