/** Random formulas, each with its value by separate calls. */
import * as fc from "fast-check";
import * as lanemath from "lanemath";
import { facts } from "../tools/facts/index.ts";
import { integerOperands } from "../tools/facts/inputs.ts";
import { Random } from "../tools/reference/random.ts";

/** Every root function of floating-point operands with one floating-point result. */
export const FUNCTIONS = facts
  // Which sign a NaN has is left open, and copysign would show it.
  .filter(
    (fact) =>
      !fact.entry &&
      !["ulpDistance", "copysign"].includes(fact.name) &&
      !integerOperands(fact).includes(true),
  )
  .map(({ name, ordinary }) => ({ name, arity: ordinary("f64").length }))
  .filter(
    ({ name, arity }) =>
      lanemath[name](...Array.from({ length: arity }, () => new Float64Array(1))) instanceof Float64Array,
  );

/** An operation that JavaScript does exactly, element by element. Numbers beside arrays take the arrays' type. */
const elementwise =
  (f) =>
  (...operands) => {
    const array = operands.find((operand) => typeof operand !== "number");
    if (!array) return +f(...operands);
    const narrow = array instanceof Float32Array ? Math.fround : (x) => x;
    return array.map(
      (_, i) =>
        +f(...operands.map((operand) => (typeof operand === "number" ? narrow(operand) : operand[i]))),
    );
  };

const BINARY = {
  "+": lanemath.add,
  "-": lanemath.sub,
  "*": lanemath.mul,
  "/": lanemath.fdivide,
  "%": lanemath.fmod,
  "**": lanemath.pow,
  "<": elementwise((a, b) => a < b),
  "<=": elementwise((a, b) => a <= b),
  ">": elementwise((a, b) => a > b),
  ">=": elementwise((a, b) => a >= b),
  "==": elementwise((a, b) => a === b),
  "!=": elementwise((a, b) => a !== b),
  "&&": elementwise((a, b) => Boolean(a && b)),
  "||": elementwise((a, b) => Boolean(a || b)),
};

/** The documented order: blocks of 4096, each as four running sums by index mod 4. */
export function blockSum(values) {
  let total = 0;
  for (let first = 0; first < values.length; first += 4096) {
    const sums = [0, 0, 0, 0];
    values.subarray(first, first + 4096).forEach((value, i) => (sums[i % 4] += value));
    total += sums[0] + sums[2] + (sums[1] + sums[3]);
  }
  return total;
}

export const REDUCTIONS = {
  sum: blockSum,
  min: (values) => values.reduce((a, b) => Math.min(a, b), Infinity),
  max: (values) => values.reduce((a, b) => Math.max(a, b), -Infinity),
  mean: (values) => blockSum(values) / values.length,
  size: (values) => values.length,
  argmin: (values) => firstIndex(values, REDUCTIONS.min(values)),
  argmax: (values) => firstIndex(values, REDUCTIONS.max(values)),
};

const firstIndex = (values, extreme) => values.findIndex((value) => value === extreme || Number.isNaN(value));

const BUILT_INS = {
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
  clamp: (x, low, high) => Math.min(Math.max(x, low), high),
  sign: (x) => Math.sign(x),
  mod(x, y) {
    const rest = x % y;
    return rest === 0 ? (y < 0 ? -0 : 0) : rest < 0 === y < 0 ? rest : rest + y;
  },
  isnan: (x) => Number.isNaN(x),
  isinf: (x) => Math.abs(x) === Infinity,
  isfinite: (x) => Number.isFinite(x),
};

/** Thrown where the formula is to be refused: for a sum of a number beside arrays. */
export class Ambiguous extends Error {}

function reduce(name, values) {
  if (typeof values !== "number") return REDUCTIONS[name](values);
  if (name === "sum" || name === "size") throw new Ambiguous();
  return name.startsWith("arg") ? 0 : values;
}

const compose = (text, f, parts) => ({
  text,
  value: (variables) => f(...parts.map((part) => part.value(variables))),
});

export const { formulas } = fc.letrec((tie) => {
  const part = tie("formulas");
  const call = (name, f, parts) => compose(`${name}(${parts.map(({ text }) => text).join(", ")})`, f, parts);
  return {
    formulas: fc.oneof(
      { maxDepth: 4, depthSize: "large" },
      fc.oneof(
        {
          weight: 4,
          arbitrary: fc
            .constantFrom("x", "y", "z", "k")
            .map((name) => ({ text: name, value: (variables) => variables[name] })),
        },
        fc.constantFrom(0, 1, 0.1, 3, 4, 1e-3).map((number) => ({ text: `${number}`, value: () => number })),
      ),
      {
        weight: 3,
        arbitrary: fc
          .tuple(fc.constantFrom(...Object.keys(BINARY)), part, part)
          .map(([op, a, b]) => compose(`(${a.text} ${op} ${b.text})`, BINARY[op], [a, b])),
      },
      {
        weight: 3,
        arbitrary: fc
          .tuple(fc.constantFrom(...FUNCTIONS), part, part, part, part)
          .map(([{ name, arity }, ...parts]) => call(name, lanemath[name], parts.slice(0, arity))),
      },
      fc
        .tuple(fc.constantFrom(...Object.entries(BUILT_INS)), part, part, part)
        .map(([[name, f], ...parts]) => call(name, elementwise(f), parts.slice(0, f.length))),
      fc
        .tuple(fc.constantFrom(...Object.keys(REDUCTIONS)), part)
        .map(([name, a]) => call(name, (v) => reduce(name, v), [a])),
      fc
        .tuple(fc.constantFrom(-2, -1, -0.5, 0.5, 1, 3, 4), part)
        .map(([n, a]) => compose(`(${a.text}**${n})`, (v) => lanemath.pow(v, n), [a])),
      part.map((a) =>
        compose(
          `(-${a.text})`,
          elementwise((v) => -v),
          [a],
        ),
      ),
      part.map((a) =>
        compose(
          `(!${a.text})`,
          elementwise((v) => !v),
          [a],
        ),
      ),
      part.map((a) => compose(`(${a.text}**2)`, (v) => lanemath.mul(v, v), [a])),
      fc.tuple(part, part, part).map(([t, a, b]) =>
        compose(
          `(${t.text} ? ${a.text} : ${b.text})`,
          elementwise((p, u, v) => (p ? u : v)),
          [t, a, b],
        ),
      ),
    ),
  };
});

/** Runs `use` as on a host that compiles no wasm after start-up. */
export function refusingToCompile(use) {
  const { Module } = WebAssembly;
  WebAssembly.Module = function refuse() {
    throw new WebAssembly.CompileError("Wasm code generation disallowed by embedder");
  };
  try {
    return use();
  } finally {
    WebAssembly.Module = Module;
  }
}

/** Three arrays, the last with special values, and a number. */
export function variablesFor(Type, length, shared = false) {
  const random = new Random(length);
  const array = (draw) => {
    const buffer = new (shared ? SharedArrayBuffer : ArrayBuffer)(length * Type.BYTES_PER_ELEMENT);
    const values = new Type(buffer);
    for (let i = 0; i < length; i++) values[i] = draw();
    return values;
  };
  return {
    x: array(() => random.uniform(-3, 3)),
    y: array(() => random.uniform(0, 1)),
    z: array(() => random.pick([0, -0, 1, -2, 0.5, NaN, Infinity])),
    k: 0.7,
  };
}

/** Where two results first differ in type or in bits, or null. */
export function firstDifference(got, wanted) {
  if (got.constructor !== wanted.constructor || got.length !== wanted.length) return { got, wanted };
  const [a, b] = typeof got === "number" ? [[got], [wanted]] : [got, wanted];
  const index = a.findIndex((value, i) => !Object.is(value, b[i]));
  return index < 0 ? null : { index, got: a[index], wanted: b[index] };
}
