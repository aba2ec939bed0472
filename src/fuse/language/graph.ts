/** Turns a formula's text into a list of operations, with its helpers expanded. Each distinct one stands once. */
import { floatPort, type Port, type Routine } from "../../engine/routine.ts";
import { CONSTANTS, ROOT_OPERATORS, type Operator, type Reduction } from "./names.ts";
import { parse, type Expression, type Statement, type Term } from "./parse.ts";
import { Scope, type Axis, type Callee } from "./scope.ts";
import { errorAt } from "./tokens.ts";

const MAX_OPERATIONS = 65536;

/** Helpers that only call each other add no operations, and must end too. */
const MAX_TERMS = 16 * MAX_OPERATIONS;

/** Its operands are the indices of earlier nodes. */
export type Node = { readonly operands: readonly number[] } & (
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "variable"; readonly input: number }
  | { readonly kind: "operator"; readonly operator: Operator }
  | { readonly kind: "function"; readonly routine: Routine; readonly result: number }
  | { readonly kind: "reduction"; readonly reduction: Reduction; readonly axis: Axis; readonly ddof: number }
);

export interface Graph {
  readonly nodes: readonly Node[];
  /** A port for each variable, which says whether it is used as an integer. One used both ways stands twice. */
  readonly inputs: readonly Port[];
  readonly results: readonly number[];
  readonly isTuple: boolean;
  /** Those of the user's `functions` that it calls. */
  readonly functions: ReadonlyMap<string, object>;
}

/** A node, or the name of a variable. That becomes a node once it is known whether an integer is wanted. */
type Item = number | string;

/** A term with its names looked up. */
type Step =
  | Exclude<Term, { kind: "name" | "call" }>
  | Callee
  | { readonly kind: "item"; readonly item: Item }
  | { readonly kind: "parameter"; readonly index: number }
  | { readonly kind: "helper"; readonly helper: Body };

interface Body {
  readonly steps: readonly Step[];
  readonly parameterCount: number;
  /** Its size once expanded. */
  readonly operations: number;
  readonly terms: number;
}

class Builder {
  readonly nodes: Node[] = [];
  readonly inputs: Port[] = [];
  readonly scope: Scope;
  private readonly text: string;
  private readonly assigned = new Map<string, number>();
  private readonly helpers = new Map<string, Body>();
  private readonly known = new Map<string, number>();
  private readonly routines = new Map<Routine, number>();
  private readonly size = { operations: 0, terms: 0 };

  constructor(text: string, functions: Record<string, unknown>) {
    this.text = text;
    this.scope = new Scope(text, functions);
  }

  statement(statement: Statement): void {
    const { names, parameters, value } = statement;
    if (parameters) return void this.helpers.set(names[0].text, this.resolve(value, 1, statement));
    if (names.length === 2 && value.at(-1)!.kind !== "call")
      throw errorAt(
        this.text,
        names[0].position,
        "two names need a function with two results, such as sincos",
      );
    this.evaluate(value, names.length).forEach((node, k) => this.assigned.set(names[k].text, node));
  }

  /** Runs the steps on a stack, and those of helpers likewise, so that no depth of them needs recursion. */
  evaluate(expression: Expression, resultCount: number): number[] {
    const body = this.resolve(expression, resultCount);
    if (
      (this.size.operations += body.operations) > MAX_OPERATIONS ||
      (this.size.terms += body.terms) > MAX_TERMS
    )
      throw new RangeError(
        `fuse: a formula may have ${MAX_OPERATIONS} operations once its helpers are expanded, got more`,
      );
    const stack: Item[] = [];
    const take = (count: number): Item[] => stack.splice(stack.length - count);
    const frames = [{ steps: body.steps, next: 0, parameters: take(0) }];
    while (frames.length > 0) {
      const frame = frames.at(-1)!;
      const step = frame.steps[frame.next++];
      if (step === undefined) frames.pop();
      else if (step.kind === "helper")
        frames.push({ steps: step.helper.steps, next: 0, parameters: take(step.helper.parameterCount) });
      else if (step.kind === "parameter") stack.push(frame.parameters[step.index]);
      else if (step.kind === "item") stack.push(step.item);
      else if (step.kind === "number") stack.push(this.number(step.value));
      else if (step.kind === "chain") stack.push(this.chain(step.operators, take(step.operators.length + 1)));
      else if (step.kind === "operator") stack.push(this.operator(step.operator, take(step.count)));
      else if (step.kind === "function")
        stack.push(...this.call(step.routine, take(step.routine.kernels[0].operands.length)));
      else
        stack.push(
          this.add(`${step.reduction} ${step.axis} ${step.ddof}`, {
            ...step,
            operands: [this.nodeOf(stack.pop()!)],
          }),
        );
    }
    return stack.map((item) => this.nodeOf(item));
  }

  /** Names mean what they do now, so a helper sees only what comes before it. */
  private resolve(expression: Expression, resultCount: number, definition?: Statement): Body {
    const parameters = new Map(definition?.parameters!.map(({ text }, index) => [text, index]));
    const twice = definition?.parameters!.find(({ text }, index) => parameters.get(text) !== index);
    if (twice) throw errorAt(this.text, twice.position, `the parameter ${twice.text} stands twice`);
    const size = { operations: 0, terms: expression.length };

    const steps = expression.map((term, k): Step => {
      if (term.kind === "number") return term;
      if (term.kind === "name") {
        const index = parameters.get(term.name);
        return index === undefined
          ? { kind: "item", item: this.assigned.get(term.name) ?? term.name }
          : { kind: "parameter", index };
      }
      const helper = term.kind === "call" ? this.helpers.get(term.name.text) : undefined;
      size.operations += helper?.operations ?? (term.kind === "chain" ? term.operators.length : 1);
      size.terms += helper?.terms ?? 0;
      if (term.kind !== "call") return term;
      if (term.name.text === definition?.names[0].text)
        throw errorAt(
          this.text,
          term.name.position,
          `${term.name.text} calls itself, and formulas have no recursion`,
        );
      const wanted = k === expression.length - 1 ? resultCount : 1;
      if (!helper) return this.scope.resolve(term, wanted);
      this.scope.checkCall(term, [helper.parameterCount]);
      this.scope.checkResults(term, 1, wanted);
      return { kind: "helper", helper };
    });
    return { steps, parameterCount: parameters.size, ...size };
  }

  private add(label: string, node: Node): number {
    const key = `${label}(${node.operands})`;
    if (!this.known.has(key)) this.known.set(key, this.nodes.push(node) - 1);
    return this.known.get(key)!;
  }

  private number(value: number): number {
    return this.add(Object.is(value, -0) ? "-0" : `${value}`, { kind: "number", value, operands: [] });
  }

  private valueOf(node: number): number | undefined {
    const found = this.nodes[node];
    return found.kind === "number" ? found.value : undefined;
  }

  /** A variable that goes straight to an integer port is read as an integer. */
  private nodeOf(item: Item, port?: Port): number {
    if (typeof item === "number") return item;
    const isInteger = port?.format.kind === "integer" && !CONSTANTS.has(item);
    const own = isInteger ? { ...port, name: item } : floatPort(item);
    const count = this.nodes.length;
    const node = this.add(`variable ${item} ${own.format.index} ${own.min} ${own.max}`, {
      kind: "variable",
      input: this.inputs.length,
      operands: [],
    });
    if (node === count) this.inputs.push(own);
    return node;
  }

  private call(routine: Routine, items: Item[]): number[] {
    const { operands: ports, results } = routine.kernels[0];
    const operands = items.map((item, k) => this.nodeOf(item, ports[k]));
    if (!this.routines.has(routine)) this.routines.set(routine, this.routines.size);
    const label = `function ${this.routines.get(routine)}`;
    return results.map((_, result) =>
      this.add(`${label} ${result}`, { kind: "function", routine, result, operands }),
    );
  }

  private operator(operator: string, items: Item[]): number {
    const operands = items.map((item) => this.nodeOf(item));
    const last = this.valueOf(operands.at(-1)!);
    if (operator === "negate" && last !== undefined) return this.number(-last);
    if (operator === "**" && last === 2) return this.operator("*", [operands[0], operands[0]]);
    // Dividing by a power of two and multiplying by its inverse give the same bits, and the product is quicker.
    if (operator === "/" && last !== undefined && last > 0 && last === (last & -last))
      return this.operator("*", [operands[0], this.number(1 / last)]);
    const routine = ROOT_OPERATORS[operator];
    if (routine) return this.call(routine, operands)[0];
    return this.add(operator, { kind: "operator", operator: operator as Operator, operands });
  }

  private chain(operators: readonly string[], items: Item[]): number {
    return operators
      .map((operator, k) => this.operator(operator, items.slice(k, k + 2)))
      .reduce((all, next) => this.operator("&&", [all, next]));
  }
}

export function buildGraph(text: string, functions: Record<string, unknown> = {}): Graph {
  const { statements, results, isTuple } = parse(text);
  const builder = new Builder(text, functions);
  for (const statement of statements) builder.statement(statement);
  const nodes = results.map((result) => builder.evaluate(result, 1)[0]);
  return {
    nodes: builder.nodes,
    inputs: builder.inputs,
    results: nodes,
    isTuple,
    functions: builder.scope.used,
  };
}
