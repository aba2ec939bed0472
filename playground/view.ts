/** What the form asks to see, checked and compiled. */
import { fuse } from "../src/fuse.ts";
import { buildGraph } from "../src/fuse/language/graph.ts";
import { CONSTANTS } from "../src/fuse/language/names.ts";
import { FUNCTIONS } from "./catalogue.ts";

export interface View {
  formula: string;
  from: number;
  to: number;
  parameters: Record<string, number>;
}

export type Floats = Float32Array | Float64Array;

export type Evaluate = (x: Floats, out?: Floats) => Floats;

/** Every variable of a formula but x. */
export function parametersOf(formula: string): string[] {
  const names = new Set(buildGraph(formula, FUNCTIONS).inputs.map(({ name }) => name));
  return [...names].filter((name) => name !== "x" && !CONSTANTS.has(name));
}

/** Whether the value at one x depends on the others. */
export const hasReduction = (formula: string): boolean =>
  buildGraph(formula, FUNCTIONS).nodes.some(({ kind }) => kind === "reduction");

export function checkView({ from, to, parameters }: View): void {
  for (const [name, value] of Object.entries({ From: from, To: to }).concat(Object.entries(parameters)))
    if (!Number.isFinite(value)) throw new RangeError(`${name} must be a number.`);
  if (from >= to) throw new RangeError("From must be below To.");
  if (to - from === Infinity) throw new RangeError("The range is wider than an f64 can hold.");
}

export function compile({ formula, parameters }: View, functions = FUNCTIONS): Evaluate {
  const f = fuse<Floats | number | unknown[]>(formula, { functions });
  return (x, out) => {
    const result = f({ ...parameters, x }, out);
    if (typeof result === "number")
      throw new TypeError(`This formula gives one number, ${result}. A plot needs a value for each x.`);
    if (Array.isArray(result))
      throw new TypeError(`This formula gives ${result.length} results in brackets. A plot needs one.`);
    return result;
  };
}
