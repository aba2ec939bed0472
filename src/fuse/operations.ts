/** What the names and operators of a formula stand for. */
import kernels from "../../build/kernels/formula.ts";
import { routineOf } from "../engine/define.ts";
import type { WasmFunction } from "../engine/module.ts";
import { overloadedRoutine, type Routine } from "../engine/routine.ts";
import * as root from "../index.ts";

const own = (name: keyof typeof kernels.signatures): Routine => overloadedRoutine(kernels, name, {});

/** Whether it gives one floating-point result in the precision of its operands. */
function isElementwise(routine: Routine | undefined): routine is Routine {
  const results = routine?.kernels[0].results;
  return results?.length === 1 && results[0].format.kind === "float" && routine!.keepsHalves;
}

export const ROOT_NAMES: string[] = Object.keys(root);

export const FUNCTIONS: Map<string, Routine> = new Map([
  ...Object.values(root)
    .map(routineOf)
    .filter(isElementwise)
    .map((routine) => [routine.name, routine] as const),
  ["abs", routineOf(root.fabs)!],
  ["min", own("minimum")],
  ["max", own("maximum")],
]);

export const UNARY: Record<string, Routine> = { "-": own("negate"), "!": own("logicalNot") };

export const BINARY: Record<string, Routine> = {
  "+": routineOf(root.add)!,
  "-": routineOf(root.sub)!,
  "*": routineOf(root.mul)!,
  "/": routineOf(root.fdivide)!,
  "%": routineOf(root.fmod)!,
  "**": routineOf(root.pow)!,
  "<": own("less"),
  "<=": own("lessOrEqual"),
  "==": own("equal"),
  "!=": own("unequal"),
  "&&": own("logicalAnd"),
  "||": own("logicalOr"),
};

export const CONDITIONAL: Routine = own("conditional");

/** The three steps around a computed integer operand: NaN unless valid, its conversion, and NaN for the result. */
export const CHECK_INTEGER: Routine = own("checkInteger");
export const TO_INTEGER: Routine = own("toInteger");
export const UNLESS_NAN: Routine = own("unlessNan");

export interface Reduction {
  readonly name: string;
  /** The result over nothing. */
  readonly identity: number;
  readonly double: WasmFunction;
  readonly single: WasmFunction;
}

const { foldSum, foldSumf, foldMin, foldMinf, foldMax, foldMaxf } = kernels.exports;

export const REDUCTIONS: Map<string, Reduction> = new Map(
  [
    { name: "sum", identity: 0, double: foldSum, single: foldSumf },
    { name: "min", identity: Infinity, double: foldMin, single: foldMinf },
    { name: "max", identity: -Infinity, double: foldMax, single: foldMaxf },
  ].map((reduction) => [reduction.name, reduction]),
);

/** Joins the result of one more block, from[at], to the total, totals[index]. */
export function joinBlock(
  { name }: Reduction,
  totals: Float64Array,
  index: number,
  from: Float64Array,
  at: number,
): void {
  if (name === "sum") totals[index] += from[at];
  else totals[index] = name === "min" ? Math.min(totals[index], from[at]) : Math.max(totals[index], from[at]);
}

/** Names that need no variable. */
export const CONSTANTS: Map<string, number> = new Map(
  Object.entries({ PI: Math.PI, E: Math.E, Infinity, NaN }),
);
