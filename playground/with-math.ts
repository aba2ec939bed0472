/** The loop over `Math` that a formula would be without this library, for timing. */
import { buildGraph, type Node } from "../src/fuse/language/graph.ts";
import { CONSTANTS, ROOT_OPERATORS } from "../src/fuse/language/names.ts";

export type Loop = (x: Float32Array | Float64Array, out: Float32Array | Float64Array) => void;

/** A formula that uses something which `Math` lacks. */
export class NotInMath extends Error {}

const RENAMED = new Map(Object.entries({ fabs: "abs", fmin: "min", fmax: "max" }));

/** The source holds only numbers, operators and names made here. None of the user's text gets into it. */
export function loopWithMath(text: string): Loop {
  const { nodes, inputs, results } = buildGraph(text);

  function source(node: Node): string {
    const [a, b, c] = node.operands.map((operand) => `v${operand}`);
    if (node.kind === "number") return String(node.value);
    if (node.kind === "variable") return String(CONSTANTS.get(inputs[node.input].name) ?? "x[i]");
    if (node.kind === "reduction") throw new NotInMath(`Math has no ${node.reduction} of an array`);
    const name =
      node.kind === "operator"
        ? node.operator
        : (Object.keys(ROOT_OPERATORS).find((key) => ROOT_OPERATORS[key] === node.routine) ??
          node.routine.name);
    if (name === "?:") return `${a} ? ${b} : ${c}`;
    if (name === "negate" || name === "!") return `${name === "!" ? name : "-"}${a}`;
    if (/\W/.test(name)) return `${a} ${name} ${b}`;
    const own = RENAMED.get(name) ?? name;
    if (!Object.hasOwn(Math, own)) throw new NotInMath(`Math has no ${name}`);
    return `Math.${own}(${node.operands.map((operand) => `v${operand}`)})`;
  }

  const steps = nodes.map((node, k) => `const v${k} = ${source(node)};`);
  return new Function(
    "x",
    "out",
    `for (let i = 0; i < x.length; i++) { ${steps.join(" ")} out[i] = v${results[0]}; }`,
  ) as Loop;
}
