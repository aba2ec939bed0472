/** The loop over `Math` that a formula would be without this library, for timing. */
import { parse, type Expression } from "../src/fuse/parse.ts";

export type Loop = (x: Float32Array | Float64Array, out: Float32Array | Float64Array) => void;

/** A formula that uses something which `Math` lacks. */
export class NotInMath extends Error {}

const RENAMED = new Map(Object.entries({ fabs: "abs", fmin: "min", fmax: "max" }));

/** The source holds only numbers, operators and names made here. None of the user's text gets into it. */
export function loopWithMath(text: string): Loop {
  const { assignments, result } = parse(text);
  const locals = new Map(
    Object.entries({ x: "x[i]", PI: "Math.PI", E: "Math.E", Infinity: "Infinity", NaN: "NaN" }),
  );

  function source(node: Expression): string {
    switch (node.type) {
      case "Literal":
        return String(node.value);
      case "Identifier":
        return locals.get(node.name)!;
      case "UnaryExpression":
        return `(${node.operator}${source(node.argument)})`;
      case "BinaryExpression":
        return `(${source(node.left)} ${node.operator} ${source(node.right)})`;
      case "ConditionalExpression":
        return `(${source(node.test)} ? ${source(node.consequent)} : ${source(node.alternate)})`;
      case "CallExpression": {
        const name = Object.getOwnPropertyNames(Math).find(
          (known) => known === (RENAMED.get(node.name) ?? node.name),
        );
        const isReduction = /^(min|max)$/.test(node.name) && node.arguments.length === 1;
        if (name === undefined || isReduction)
          throw new NotInMath(`Math has no ${node.name}${isReduction ? " of an array" : ""}`);
        return `Math.${name}(${node.arguments.map(source)})`;
      }
    }
  }

  const steps = assignments.map(([name, value], k) => {
    const step = `const v${k} = ${source(value)};`;
    locals.set(name, `v${k}`);
    return step;
  });
  return new Function(
    "x",
    "out",
    `for (let i = 0; i < x.length; i++) { ${steps.join(" ")} out[i] = ${source(result)}; }`,
  ) as Loop;
}
