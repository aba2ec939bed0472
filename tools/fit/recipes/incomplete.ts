import { call, pi, real, type Real } from "../../reference/real.ts";
import { constant, polynomial, range, table } from "../emit.ts";

/** The terms of the central expansion, in pairs. */
const PAIRS = 10;

/** A polynomial in m, by its coefficients from the constant up. */
type InSkew = Real[];

const sum = (terms: InSkew[]): InSkew =>
  range(Math.max(1, ...terms.map(({ length }) => length))).map((k) =>
    terms.reduce((total, term) => total.add(term[k] ?? 0), real(0)),
  );
const scaled = (p: InSkew, factor: Real | number): InSkew => p.map((c) => c.mul(factor));
const product = (p: InSkew, q: InSkew): InSkew =>
  sum(p.map((c, k) => [...range(k).map(() => real(0)), ...scaled(q, c)]));

/** The power series of w/u, where u·du/dw = w·(1 + m·u - (1 - m²)·u²/4) and u starts as w. */
function centralSeries(count: number): InSkew[] {
  const [m, curvature] = [[0, 1].map(real), [-0.25, 0, 0.25].map(real)];
  const u: InSkew[] = [[], [real(1)]];
  const square: InSkew[] = [[], [], [real(1)]];
  for (let k = 2; k <= count; k++) {
    square[k + 1] = scaled(
      sum([product(m, u[k - 1]), product(curvature, square[k - 1])]),
      real(2).div(k + 1),
    );
    const crossed = range(k - 2, 2).map((i) => scaled(product(u[i], u[k + 1 - i]), -1));
    u[k] = scaled(sum([square[k + 1], ...crossed]), 0.5);
  }
  const quotient: InSkew[] = [[real(1)]];
  for (let k = 1; k < count; k++)
    quotient[k] = scaled(sum(range(k).map((i) => product(quotient[i], u[k + 1 - i]))), -1);
  return quotient;
}

export default function recipe(): string[] {
  const series = centralSeries(2 * PAIRS);
  return [
    constant("HALF_LOG_TWO_PI", "ln(2π) / 2", pi().scale(1).log().scale(-1)),
    constant("ROOT_HALF_PI", "√(π/2)", pi().scale(-1).sqrt()),
    constant("INVERSE_ROOT_TWO_PI", "1 / √(2π)", pi().scale(1).sqrt().inverse()),
    `/** How many pairs of terms the central expansion has. */\nexport const CENTRAL_PAIRS: i32 = ${PAIRS};`,
    table(
      "centralTerms",
      "Pair j has j + 1 rows: the coefficients of g(2j) and of g(2j + 1)/m in m², from the highest down.",
      range(PAIRS).flatMap((j) =>
        range(j + 1).map((i) => [series[2 * j][2 * (j - i)], series[2 * j + 1][2 * (j - i) + 1]]),
      ),
    ),
    polynomial({
      name: "atanhExcess",
      doc: "(atanh(s) - s) / s³ for x = s², with relative error.",
      f: (z) => call("atanh", z.sqrt()).div(z.sqrt()).sub(1).div(z),
      interval: [0, 0.08],
      degree: 9,
    }),
    polynomial({
      name: "logFactorialSlope",
      doc: "ln Γ(1 + x) / x, with relative error.",
      f: (a) => a.add(1).lgamma().div(a),
      interval: [0, 0.25],
      degree: 12,
    }),
  ];
}
