/** Turns a formula's text into a list of operations, in which each distinct subexpression stands once. */
import { closest } from "fastest-levenshtein";
import { F64 } from "../engine/formats.ts";
import type { Port, Routine } from "../engine/routine.ts";
import {
  BINARY,
  CHECK_INTEGER,
  CONDITIONAL,
  FUNCTIONS,
  REDUCTIONS,
  ROOT_NAMES,
  TO_INTEGER,
  UNARY,
  UNLESS_NAN,
  type Reduction,
} from "./operations.ts";
import { errorAt, parse, type Expression } from "./parse.ts";

/** A number, an input, a call or a reduction. Its operands are the indices of earlier nodes. */
export interface Node {
  readonly operands: readonly number[];
  readonly value?: number;
  readonly input?: number;
  readonly routine?: Routine;
  readonly reduction?: Reduction;
}

/** A variable. Its port has the variable's name, and says whether it is used as an integer. */
export interface Input {
  readonly port: Port;
  readonly node: number;
}

export interface Graph {
  readonly nodes: readonly Node[];
  readonly inputs: readonly Input[];
  readonly result: number;
}

const REAL = { format: F64, min: 0, max: 0 };

class Builder {
  readonly nodes: Node[] = [];
  readonly inputs: Input[] = [];
  readonly assigned = new Map<string, number>();
  private readonly known = new Map<string, number>();
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  private add(key: string, node: Node): number {
    if (!this.known.has(key)) this.known.set(key, this.nodes.push(node) - 1);
    return this.known.get(key)!;
  }

  private number(value: number): number {
    return this.add(`${value}`, { operands: [], value });
  }

  private variable(name: string, { format, min, max }: Omit<Port, "name"> = REAL): number {
    const count = this.nodes.length;
    const node = this.add(`${name} ${max}`, { operands: [], input: this.inputs.length });
    if (node === count) this.inputs.push({ port: { name, format, min, max }, node });
    return node;
  }

  private apply(routine: Routine, ...operands: number[]): number {
    return this.add(`${routine.name}(${operands})`, { operands, routine });
  }

  expression(node: Expression): number {
    switch (node.type) {
      case "Literal":
        return this.number(node.value);
      case "Identifier":
        return this.assigned.get(node.name) ?? this.variable(node.name);
      case "UnaryExpression":
        return node.operator === "+"
          ? this.expression(node.argument)
          : this.apply(UNARY[node.operator], this.expression(node.argument));
      case "ConditionalExpression":
        return this.apply(
          CONDITIONAL,
          ...[node.test, node.consequent, node.alternate].map((part) => this.expression(part)),
        );
      case "CallExpression":
        return this.call(node.name, node.arguments, node.position);
      case "BinaryExpression":
        return this.chain(node);
    }
  }

  /** a + b + c + ... leans left, and may be too long for recursion. */
  private chain(node: Expression): number {
    const links: [string, Expression][] = [];
    for (; node.type === "BinaryExpression"; node = node.left) links.push([node.operator, node.right]);
    return links.reduceRight(
      (left, [operator, right]) => this.binary(operator, left, this.expression(right)),
      this.expression(node),
    );
  }

  private binary(operator: string, left: number, right: number): number {
    if (operator === "**" && this.nodes[right].value === 2) return this.apply(BINARY["*"], left, left);
    if (operator[0] === ">") return this.apply(BINARY[operator.replace(">", "<")], right, left);
    return this.apply(BINARY[operator], left, right);
  }

  private call(name: string, operands: Expression[], position: number): number {
    const [routine, reduction] = [FUNCTIONS.get(name), REDUCTIONS.get(name)];
    if (reduction && operands.length === 1) {
      const operand = this.expression(operands[0]);
      return this.add(`${name}[${operand}]`, { operands: [operand], reduction });
    }
    if (!routine && !reduction) {
      const message = ROOT_NAMES.includes(name)
        ? `${name} does not give one floating-point result for each element, so formulas lack it`
        : `unknown function ${name} (the nearest is ${closest(name.slice(0, 32), [...FUNCTIONS.keys(), "sum"])})`;
      throw errorAt(this.text, position, message);
    }
    const ports = routine?.kernels[0].operands;
    if (operands.length !== ports?.length) {
      const counts = [reduction && 1, ports?.length].filter(Boolean).join(" or ");
      throw errorAt(
        this.text,
        position,
        `${name} takes ${counts} operand${counts === "1" ? "" : "s"}, got ${operands.length}`,
      );
    }

    let guard: number | undefined;
    const nodes = operands.map((operand, k) => {
      const port = ports[k];
      if (port.format.kind === "float") return this.expression(operand);
      if (operand.type === "Identifier" && !this.assigned.has(operand.name))
        return this.variable(operand.name, port);
      guard = this.apply(
        CHECK_INTEGER,
        this.expression(operand),
        this.number(Number(port.min)),
        this.number(Number(port.max) + 1),
      );
      return this.apply(TO_INTEGER, guard);
    });
    const result = this.apply(routine!, ...nodes);
    return guard === undefined ? result : this.apply(UNLESS_NAN, result, guard);
  }
}

export function buildGraph(text: string): Graph {
  const { assignments, result } = parse(text);
  const builder = new Builder(text);
  for (const [name, value] of assignments) builder.assigned.set(name, builder.expression(value));
  return { result: builder.expression(result), nodes: builder.nodes, inputs: builder.inputs };
}
