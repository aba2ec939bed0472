/** What the names of a formula stand for. */
import { routineOf } from "../../engine/define.ts";
import type { Routine } from "../../engine/routine.ts";
import * as root from "../../index.ts";

export const CONSTANTS: ReadonlyMap<string, number> = new Map(
  Object.entries({ PI: Math.PI, E: Math.E, Infinity, NaN }),
);

export const REDUCTIONS = [
  "sum",
  "min",
  "max",
  "mean",
  "var",
  "std",
  "size",
  "argmin",
  "argmax",
  "logsumexp",
] as const;
export type Reduction = (typeof REDUCTIONS)[number];

/** The functions that only formulas have, each with its count of operands. */
export const BUILT_INS = { min: 2, max: 2, clamp: 3, sign: 1, mod: 2, isnan: 1, isinf: 1, isfinite: 1 };

/** Those, and the operators that are not functions of the root. */
export type Operator =
  keyof typeof BUILT_INS | "negate" | "!" | "&&" | "||" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "?:";

/** The operators that are functions of the root. */
export const ROOT_OPERATORS: Record<string, Routine | undefined> = {
  "+": routineOf(root.add),
  "-": routineOf(root.sub),
  "*": routineOf(root.mul),
  "/": routineOf(root.fdivide),
  "%": routineOf(root.fmod),
  "**": routineOf(root.pow),
};

/** Whether its result depends on its operands' values alone, one element at a time. */
export const isElementwise = (routine: Routine | undefined): routine is Routine =>
  routine?.narrowest === false;

export const ROOT_FUNCTIONS: ReadonlyMap<string, Routine> = new Map(
  Object.entries({ ...root, abs: root.fabs }).flatMap(([name, fn]) => {
    const routine = routineOf(fn);
    return isElementwise(routine) ? [[name, routine]] : [];
  }),
);
