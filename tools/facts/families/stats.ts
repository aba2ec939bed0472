import { DISTRIBUTIONS, KINDS, rowOf } from "../distributions.ts";
import type { Fact } from "../fact.ts";

/** t and the Poisson distribution have limits at Infinity. test/distributions.test.js covers the others there. */
const isCovered = (name: string, parameters: number[]): boolean =>
  name === "t" || name === "poisson" || parameters.every((x) => Math.abs(x) !== Infinity);

const facts: Fact[] = Object.entries(DISTRIBUTIONS).flatMap(([name, distribution]) =>
  KINDS.map((kind): Fact => {
    const row = rowOf(distribution, kind, 5e-13);
    return {
      ...row,
      name: `${name}_${name === "binom" || name === "poisson" ? kind.replace("pdf", "pmf") : kind}`,
      entry: "stats",
      errorOf: (operands, ...rest) =>
        isCovered(name, operands.slice(1)) ? row.errorOf(operands, ...rest) : 0,
    };
  }),
);

export default facts;
