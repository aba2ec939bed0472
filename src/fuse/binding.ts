/** Binds a formula to the variables of one call, by the calling rules of the engine. */
import { describe } from "../engine/arrays.ts";
import { Binder, checkLength, outOf } from "../engine/binder.ts";
import { F32, F64 } from "../engine/formats.ts";
import { floatPort, Precision } from "../engine/routine.ts";
import type { Data } from "./execute.ts";
import { buildGraph, type Graph } from "./graph.ts";
import { CONSTANTS } from "./operations.ts";
import { Plan, type Shape } from "./plan.ts";

const DOUBLE_OUT = floatPort("out", F64);
const SINGLE_OUT = floatPort("out", F32);

/** A formula is seldom called in more shapes than this. */
const KEPT_PLANS = 8;

function hasShape({ shape }: Plan, { isArray, isSingle, mayKeep }: Shape): boolean {
  for (let k = 0; k < isArray.length; k++) if (shape.isArray[k] !== isArray[k]) return false;
  return shape.isSingle === isSingle && shape.mayKeep === mayKeep;
}

/** A parsed formula, with its plans for the shapes that it has met. */
export class Program {
  readonly graph: Graph;
  private plans: Plan[] = [];

  constructor(text: unknown, caller: string) {
    if (typeof text !== "string")
      throw new TypeError(`${caller}: the formula must be a string, got ${describe(text)}`);
    this.graph = buildGraph(text);
  }

  planFor(shape: Shape): Plan {
    for (let i = 0; i < this.plans.length; i++) if (hasShape(this.plans[i], shape)) return this.plans[i];
    const plan = new Plan(this.graph, { ...shape, isArray: [...shape.isArray] });
    this.plans = [plan, ...this.plans.slice(0, KEPT_PLANS - 1)];
    return plan;
  }
}

export function checkVariables(
  variables: unknown,
  caller: string,
): asserts variables is Record<string, unknown> {
  if (
    typeof variables === "object" &&
    variables !== null &&
    !Array.isArray(variables) &&
    !ArrayBuffer.isView(variables)
  )
    return;
  throw new TypeError(
    `${caller}: the variables must be an object such as { x, y }, got ${describe(variables)}`,
  );
}

/** What every object inherits, such as `constructor`, is no variable. */
export function valueOf(variables: Record<string, unknown>, name: string, caller: string): unknown {
  const given = name in Object.prototype && !Object.hasOwn(variables, name) ? undefined : variables[name];
  const value = given === undefined ? CONSTANTS.get(name) : given;
  if (value === undefined)
    throw new TypeError(`${caller}: the formula needs the variable ${name}, which is missing`);
  return value;
}

/** The state of one call. It can serve the next one, so that a repeated call allocates nothing. */
export class Binding extends Binder implements Data {
  readonly output = this.outputs[0];
  readonly values: Float64Array;
  /** The length of the arrays. */
  length = 0;
  /** The array that the result goes to, unless it is a number. */
  out: unknown = undefined;
  private readonly program: Program;
  private readonly shape: { isArray: boolean[]; isSingle: boolean; mayKeep: boolean };
  /** Whether only results may go to `out`, as when the call can be cut short. */
  private readonly resultsOnly: boolean;

  constructor(program: Program, resultsOnly = false) {
    super(program.graph.inputs.length, 1);
    this.resultsOnly = resultsOnly;
    const { nodes, inputs } = program.graph;
    this.program = program;
    this.values = Float64Array.from(nodes, ({ value }) => value ?? 0);
    this.shape = { isArray: inputs.map(() => false), isSingle: false, mayKeep: false };
  }

  /** Checks everything, and returns the plan. Nothing has been written by then. */
  bind(variables: Record<string, unknown>, out: unknown, caller: string): Plan {
    const { inputs, output, shape } = this;
    const { graph } = this.program;
    out = outOf(out, caller);
    let first = -1;
    let precision: number = Precision.NONE;
    for (let k = 0; k < inputs.length; k++) {
      const { port, node } = graph.inputs[k];
      inputs[k].readInput(valueOf(variables, port.name, caller), port, caller);
      shape.isArray[k] = inputs[k].array !== undefined;
      if (!shape.isArray[k]) {
        this.values[node] = inputs[k].source as number;
        continue;
      }
      if (first < 0) first = k;
      checkLength(inputs[k], port, inputs[first], graph.inputs[first].port, caller);
      precision = Math.max(precision, inputs[k].precision);
    }
    if (out !== undefined) {
      output.readOutput(out, DOUBLE_OUT, caller);
      precision = Math.max(precision, output.precision);
    }
    this.length = first < 0 ? 0 : inputs[first].length;
    shape.isSingle = precision === Precision.SINGLE;
    shape.mayKeep =
      !this.resultsOnly &&
      precision > Precision.HALF &&
      (out === undefined || output.precision === precision);
    const plan = this.program.planFor(shape);

    this.out = out;
    if (!plan.isArray[graph.result]) {
      if (out !== undefined)
        throw new TypeError(
          `${caller}: the formula gives a number, so it takes no out, got ${describe(out)}`,
        );
    } else if (out === undefined) {
      this.allocateResult(precision, caller);
    } else {
      checkLength(output, DOUBLE_OUT, inputs[first], graph.inputs[first].port, caller);
    }
    return plan;
  }

  private allocateResult(precision: number, caller: string): void {
    const port = this.shape.isSingle ? SINGLE_OUT : DOUBLE_OUT;
    this.out = this.allocate(port.format, this.length, precision === Precision.HALF);
    this.output.readOutput(this.out, port, caller);
  }

  /** Returns the result, and lets go of the user's arrays. */
  finish(): unknown {
    const result = this.out ?? this.values[this.program.graph.result];
    for (let k = 0; k < this.inputs.length; k++) this.inputs[k].release();
    this.output.release();
    this.out = undefined;
    return result;
  }
}
