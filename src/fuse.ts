/** `lanemath/fuse`: a whole formula, compiled, in one pass over memory. */
import { describe } from "./engine/arrays.ts";
import type { Into, MaybeInto } from "./engine/types.ts";
import { Caller, callers } from "./fuse/caller.ts";
import { checkOptions, Program } from "./fuse/program.ts";
import type { Filled, FormulaOut, FormulaOutput, FormulaResult, Variables } from "./fuse/types.ts";

export { matrix, type Matrix } from "./engine/matrix.ts";
export type { FormulaOut, FormulaOutput, FormulaResult, Variables };

/** A compiled formula. Call it with its variables and, if it gives arrays, an optional `out`. */
export interface Formula<R = never, Text extends string = string> {
  <V extends Variables<V>, Out extends FormulaOut>(variables: V, out: Into<Out>): Filled<Out, V>;
  <V extends Variables<V> = Record<never, never>, Out extends FormulaOut = never>(
    variables?: V,
    out?: MaybeInto<Out>,
  ): NoInfer<Filled<Out, V> | FormulaResult<R, V, Text>>;
}

export interface FuseOptions {
  /** Functions from any entry of lanemath, under the names that the text calls them by. They come before the root's. */
  functions?: object;
  /** Computes in f64 whatever the arrays are, and rounds once into the result. */
  precision?: "f64";
}

const NO_VARIABLES = {};

/**
 * Compiles a formula to SIMD wasm. It runs tile by tile, with no temporary arrays, and its bits are those of separate
 * calls in the widest precision of its arrays. The text is parsed, never evaluated as JavaScript.
 *
 * A formula has numbers, names, `+ - * / % **`, comparisons, `&& || !`, `?:` and the functions of the root. It may
 * start with assignments and helpers, and end in `[a, b]` for several results. The reductions are `sum min max mean
 * var std size argmin argmax logsumexp`, and take `axis=` where a variable is a `matrix`.
 *
 * @typeParam R - The type of the result, where the text leaves it open. Write `fuse<number>` for a final reduction.
 * @throws SyntaxError with the position of the fault, or RangeError for a formula beyond the limits of size.
 * @example
 * const softmax = fuse("e = exp(x - max(x, axis=1)); e / sum(e, axis=1)");
 * softmax({ x: matrix(logits, 10) }, logits);
 */
export function fuse<R = never, Text extends string = string>(
  text: Text,
  options: FuseOptions = {},
): Formula<R, Text> {
  if (arguments.length > 2)
    throw new TypeError(`fuse: expected the formula and its options, got ${arguments.length} arguments`);
  checkOptions(
    options,
    ["functions", "precision"],
    "fuse",
    "; the variables go to the function that fuse returns",
  );
  const { functions = {}, precision } = options;
  if (typeof functions !== "object" || functions === null || Array.isArray(functions))
    throw new TypeError(`fuse: functions must be an object such as { t_sf }, got ${describe(functions)}`);
  if (precision !== undefined && precision !== "f64")
    throw new TypeError(
      `fuse: precision must be "f64" or left out, got ${typeof precision === "string" ? JSON.stringify(precision) : describe(precision)}`,
    );
  const program = new Program("fuse", text, functions as Record<string, unknown>, precision === "f64");

  const caller = new Caller(program);
  function formula(variables: unknown = NO_VARIABLES, out?: unknown, surplus?: unknown): unknown {
    if (surplus !== undefined)
      throw new TypeError("fuse: expected the variables and an optional out, got more arguments");
    return caller.tryRepeat(variables, out, "fuse") ?? caller.call(variables, out);
  }
  callers.set(formula, caller);
  return formula as Formula<R, Text>;
}
