/** The loop over `Math` that one would write for a formula without this library. */
import { buildGraph, type Node } from "../src/fuse/language/graph.ts";
import { CONSTANTS } from "../src/fuse/language/names.ts";
import { FUNCTIONS } from "./catalogue.ts";
import type { View } from "./view.ts";

/** A formula that uses something which `Math` lacks. */
export class NotInMath extends Error {}

/** The operations that `Math` has under no such name, in the operands a, b and c. */
const SPELLINGS: Record<string, (a: string, b: string, c: string) => string> = {
  add: (a, b) => `${a} + ${b}`,
  sub: (a, b) => `${a} - ${b}`,
  mul: (a, b) => `${a} * ${b}`,
  fdivide: (a, b) => `${a} / ${b}`,
  divide: (a, b) => `${a} / ${b}`,
  recip: (a) => `1 / ${a}`,
  fmod: (a, b) => `${a} % ${b}`,
  mod: (a, b) => `${a} - ${b} * Math.floor(${a} / ${b})`,
  negate: (a) => `-${a}`,
  "!": (a) => `!${a}`,
  "?:": (a, b, c) => `${a} ? ${b} : ${c}`,
  fabs: (a) => `Math.abs(${a})`,
  fmin: (a, b) => `Math.min(${a}, ${b})`,
  fmax: (a, b) => `Math.max(${a}, ${b})`,
  clamp: (a, b, c) => `${a} < ${b} ? ${b} : ${a} > ${c} ? ${c} : ${a}`,
  powr: (a, b) => `${a} ** ${b}`,
  exp2: (a) => `2 ** ${a}`,
  exp10: (a) => `10 ** ${a}`,
  rsqrt: (a) => `1 / Math.sqrt(${a})`,
};

/**
 * Source that fills `out` from `x`, with what does not depend on x done first. It holds only numbers, operators and
 * names made here: none of the user's text gets into it.
 */
export function loopWithMath({ formula, parameters }: View): string {
  const { nodes, inputs, results } = buildGraph(formula, FUNCTIONS);

  function expressionOf(node: Node): string {
    if (node.kind === "number") return String(node.value);
    if (node.kind === "reduction") throw new NotInMath(`Math has no ${node.reduction} of an array`);
    if (node.kind === "variable") {
      const { name } = inputs[node.input];
      return name === "x" ? "x[i]" : String(CONSTANTS.get(name) ?? Number(parameters[name]));
    }
    const name = node.kind === "operator" ? node.operator : node.routine.name;
    const operands = node.operands.map((operand) => `v${operand}`);
    const [a, b, c] = operands;
    const last = nodes[node.operands.at(-1)!];
    // Nobody who cared for speed would call Math.pow for a cube.
    if (name === "pow" && last.kind === "number" && [3, 4].includes(last.value))
      return Array(last.value).fill(a).join(" * ");
    if (Object.hasOwn(SPELLINGS, name)) return SPELLINGS[name](a, b, c);
    if (/\W/.test(name)) return `${a} ${name} ${b}`;
    if (Object.hasOwn(Math, name)) return `Math.${name}(${operands})`;
    throw new NotInMath(`Math has no ${name}`);
  }

  const varies: boolean[] = [];
  const [before, inside] = [[] as string[], [] as string[]];
  nodes.forEach((node, k) => {
    const expression = expressionOf(node);
    varies[k] = expression === "x[i]" || node.operands.some((operand) => varies[operand]);
    (varies[k] ? inside : before).push(`const v${k} = ${expression};`);
  });
  return `${before.join(" ")} for (let i = 0; i < x.length; i++) { ${inside.join(" ")} out[i] = v${results[0]}; }`;
}
