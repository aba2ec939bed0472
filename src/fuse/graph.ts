/** Turns a formula's text into a list of operations, in which each distinct subexpression stands once. */
import { closest } from "fastest-levenshtein";
import { floatPort, type Port, type Routine } from "../engine/routine.ts";
import {
  BINARY,
  CHECK_INTEGER,
  CONDITIONAL,
  CONSTANTS,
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

const isModestPowerOfTwo = (x: number | undefined): x is number => x !== undefined && x > 0 && x === (x & -x);

class Builder {
  readonly nodes: Node[] = [];
  readonly inputs: Input[] = [];
  readonly assigned = new Map<string, number>();
  private readonly known = new Map<string, number>();
  private readonly built = new Map<Expression, number>();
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

  private variable(name: string, { format, min, max }: Port = floatPort(name)): number {
    const count = this.nodes.length;
    const node = this.add(`${name} ${max}`, { operands: [], input: this.inputs.length });
    if (node === count) this.inputs.push({ port: { name, format, min, max, isFraction: false }, node });
    return node;
  }

  private apply(routine: Routine, ...operands: number[]): number {
    return this.add(`${routine.name}(${operands})`, { operands, routine });
  }

  /** Operands first, and without recursion: a + b + c + ... is as deep as it is long. */
  expression(root: Expression): number {
    const order: Expression[] = [];
    for (const waiting = [root]; waiting.length > 0;) {
      const node = waiting.pop()!;
      order.push(node);
      for (const part of this.partsOf(node)) waiting.push(part);
    }
    for (const node of order.reverse()) this.built.set(node, this.build(node));
    return this.built.get(root)!;
  }

  /** The operands that are computed. A variable used directly as an integer is not, since it is read as one. */
  private partsOf(node: Expression): Expression[] {
    if (node.type === "UnaryExpression") return [node.argument];
    if (node.type === "BinaryExpression") return [node.left, node.right];
    if (node.type === "ConditionalExpression") return [node.test, node.consequent, node.alternate];
    if (node.type !== "CallExpression") return [];
    const ports = FUNCTIONS.get(node.name)?.kernels[0].operands;
    const isVariable = (part: Expression): boolean =>
      part.type === "Identifier" && !this.assigned.has(part.name) && !CONSTANTS.has(part.name);
    return node.arguments.filter((part, k) => !(ports?.[k]?.format.kind === "integer" && isVariable(part)));
  }

  private build(node: Expression): number {
    const parts = this.partsOf(node).map((part) => this.built.get(part)!);
    switch (node.type) {
      case "Literal":
        return this.number(node.value);
      case "Identifier":
        return this.assigned.get(node.name) ?? this.variable(node.name);
      case "UnaryExpression":
        return node.operator === "+" ? parts[0] : this.apply(UNARY[node.operator], parts[0]);
      case "BinaryExpression":
        return this.binary(node.operator, parts[0], parts[1]);
      case "ConditionalExpression":
        return this.apply(CONDITIONAL, ...parts);
      case "CallExpression":
        return this.call(node.name, node.arguments, node.position);
    }
  }

  private binary(operator: string, left: number, right: number): number {
    if (operator === "**" && this.nodes[right].value === 2) return this.apply(BINARY["*"], left, left);
    // Dividing by a power of two and multiplying by its inverse give the same bits, and the product is quicker.
    const divisor = operator === "/" ? this.nodes[right].value : undefined;
    if (isModestPowerOfTwo(divisor)) return this.apply(BINARY["*"], left, this.number(1 / divisor));
    if (operator[0] === ">") return this.apply(BINARY[operator.replace(">", "<")], right, left);
    return this.apply(BINARY[operator], left, right);
  }

  private call(name: string, operands: Expression[], position: number): number {
    const [routine, reduction] = [FUNCTIONS.get(name), REDUCTIONS.get(name)];
    if (reduction && operands.length === 1) {
      const operand = this.built.get(operands[0])!;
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
      const computed = this.built.get(operand);
      if (computed === undefined) return this.variable((operand as { name: string }).name, port);
      if (port.format.kind === "float") return computed;
      guard = this.apply(
        CHECK_INTEGER,
        computed,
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
