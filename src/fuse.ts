/** `lanemath/fuse`: a whole formula in one pass over memory. */
import type { Output } from "./engine/types.ts";
import { Binding, checkVariables, Program } from "./fuse/binding.ts";
import { computeNumbers, runPass, startFolds } from "./fuse/execute.ts";
import type { FormulaResult, Variables } from "./fuse/types.ts";

export type { FormulaResult, Variables };

/** A compiled formula. Call it with its variables and, if it gives an array, an optional `out`. */
export interface Formula<R = never> {
  <V extends Variables<V> = Record<never, never>>(variables?: V): FormulaResult<R, V>;
  <V extends Variables<V>, Out extends Output>(variables: V, out: Out): Out;
}

const NO_VARIABLES = {};

/**
 * Compiles a formula into a function that runs it tile by tile, with no temporary arrays. The bits are those of
 * separate calls in the widest precision of its arrays.
 *
 * A formula has numbers, names, `+ - * / % **`, comparisons, `&& || !`, `?:`, assignments before the last
 * expression, the root functions with one floating-point result, and the reductions `sum`, `min` and `max`. The
 * text is parsed, never evaluated as JavaScript.
 *
 * @typeParam R - The type of the result. Write `fuse<number>` for a formula that ends in a reduction.
 * @throws SyntaxError with the position of the fault, or RangeError beyond 65,536 characters or 256 levels.
 * @example
 * const softmax = fuse("e = exp(x - max(x)); e / sum(e)");
 * softmax({ x: logits }, logits);
 */
export function fuse<R = never>(text: string): Formula<R> {
  if (arguments.length > 1)
    throw new TypeError("fuse: expected only the formula; the variables go to the function that it returns");
  const program = new Program(text, "fuse");
  // Taken while a call is under way, so that a getter which calls the formula gets a binding of its own.
  let spare: Binding | undefined;

  return function formula(variables: unknown = NO_VARIABLES, out?: unknown): unknown {
    if (arguments.length > 2)
      throw new TypeError(
        `fuse: expected the variables and an optional out, got ${arguments.length} arguments`,
      );
    checkVariables(variables, "fuse");
    const binding = spare ?? new Binding(program);
    spare = undefined;
    const plan = binding.bind(variables, out, "fuse");
    for (let level = 0; level < plan.levels.length; level++) {
      computeNumbers(program.graph.nodes, plan.levels[level].numbers, binding.values);
      if (plan.levels[level].targets.length === 0) continue;
      const pass = plan.passAt(level);
      if (pass.result && binding.length > pass.tileLength) binding.protectInputs();
      startFolds(pass, binding.values);
      runPass(pass, binding, binding.length);
    }
    spare = binding;
    return binding.finish();
  } as Formula<R>;
}
