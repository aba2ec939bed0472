/** The functions that the page offers, each as a formula in x with a range that shows it well. */
import { routineOf } from "../src/engine/define.ts";
import type { Routine } from "../src/engine/routine.ts";
import * as fast from "../src/fast.ts";
import { isElementwise } from "../src/fuse/language/names.ts";
import * as root from "../src/index.ts";
import { rcp_rn_d } from "../src/nvvm.ts";
import * as special from "../src/special.ts";
import * as stats from "../src/stats.ts";

type Functions = Record<string, object>;

const asFast = (twins: Functions): Functions =>
  Object.fromEntries(Object.keys(fast).map((name) => [`fast_${name}`, twins[name]]));

/** What a formula may call, beside the root's functions. */
export const FUNCTIONS: Functions = { ...special, ...stats, ...asFast(fast) };

/** The same names, with an f64 function in place of each fast one. */
export const REFERENCES: Functions = {
  ...FUNCTIONS,
  ...asFast({ ...root, divide: root.fdivide, recip: rcp_rn_d }),
};

/** The first that matches a function's name holds. */
const RANGES: [names: RegExp, from: number, to: number][] = [
  [/^(asin|acos)(pi)?$|^atanh$|^erfinv$/, -1, 1],
  [/^erfcinv$/, 0, 2],
  [/inv$|_ppf$|_isf$|^ndtri$|^logit$|^beta(_|inc)/, 0, 1],
  [/^[jy][01n]$/, 0, 30],
  [/^(chi2|gamma|binom|poisson)_|^gammainc/, 0, 12],
  [/^(fast_)?(log(2|10|b)?|r?sqrt|powr?)$|^(acosh|rootn|k[01]e?|beta(ln)?)$|^f_/, 0, 10],
  [/./, -5, 5],
];

const PARAMETERS = new Map(
  Object.entries({ mean: 0, df: 5, df1: 5, df2: 10, shape: 2, a: 2, b: 3, n: 10, p: 0.3, mu: 4, y: 2.5 }),
);

export const defaultOf = (parameter: string): number => PARAMETERS.get(parameter) ?? 1;

export interface Choice {
  name: string;
  formula: string;
  from: number;
  to: number;
}

function choiceOf(name: string, { kernels }: Routine): Choice {
  const operands = kernels[0].operands.map((port) => port.name);
  // In `binom_ppf(q, n, p)` it is q that varies, and in `gammaincinv(a, p)` it is p.
  const varying = ["x", "k", "q", "p"].find((operand) => operands.includes(operand)) ?? operands[0];
  const written = operands.with(operands.indexOf(varying), varying === "k" ? "floor(x)" : "x");
  const [, from, to] = RANGES.find(([names]) => names.test(name))!;
  return { name, formula: `${name}(${written.join(", ")})`, from, to };
}

const choicesOf = (functions: Functions): Choice[] =>
  Object.keys(functions)
    .toSorted()
    .flatMap((name) => {
      const routine = routineOf(functions[name]);
      return isElementwise(routine) && routine.kernels[0].results.length === 1 ? choiceOf(name, routine) : [];
    });

export const CATALOGUE: Record<string, Choice[]> = {
  lanemath: choicesOf({ ...root }),
  "lanemath/fast": choicesOf(asFast(fast)),
  "lanemath/special": choicesOf(special),
  "lanemath/stats": choicesOf(stats),
};
