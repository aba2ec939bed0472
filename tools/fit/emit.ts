/** The pieces of a generated file: constants, tables and single polynomials. */
import { call, real, scoped, type Real } from "../reference/real.ts";
import { minimax, type Problem } from "./minimax.ts";

export type Lane = "f64" | "f32";
const BITS = { f64: 53, f32: 24 };

/** A literal that AssemblyScript reads as a float. */
export function literal(value: number): string {
  if (Number.isNaN(value)) throw new Error("a recipe produced NaN");
  const text = Object.is(value, -0) ? "-0" : String(value);
  return /^-?\d+$/.test(text) ? `${text}.0` : text;
}

export const asPowerOfTwo = (error: number): string => `2^${call("log2", real(error)).toNumber().toFixed(1)}`;

export const range = (count: number, first = 0): number[] =>
  Array.from({ length: count }, (_, i) => first + i);

export function constant(name: string, doc: string, value: Real, lane: Lane = "f64"): string {
  return `/** ${doc} */\nexport const ${name}: ${lane} = ${literal(value.roundToBits(BITS[lane]).toNumber())};`;
}

/** Cuts a value into pieces of the given numbers of bits, each the nearest to what is left. */
export function split(value: Real, bits: number[]): Real[] {
  return bits.map((count) => {
    const piece = value.roundToBits(count);
    value = value.sub(piece);
    return piece;
  });
}

/** NAME_HI with `headBits` bits, and NAME_LO with the rest. */
export function splitConstant(
  name: string,
  what: string,
  value: Real,
  headBits: number,
  lane: Lane = "f64",
): string {
  const [head, tail] = split(value, [headBits, BITS[lane]]);
  return [
    constant(`${name}_HI`, `The leading ${headBits} bits of ${what}.`, head, lane),
    constant(`${name}_LO`, `The rest of ${what}.`, tail, lane),
  ].join("\n");
}

/** A function that returns the address of the rows. A module that never calls it does not carry them. */
export function table(name: string, doc: string, rows: (Real | number)[][], lane: Lane = "f64"): string {
  const lines = rows.map((row) =>
    row.map((entry) => literal(real(entry).roundToBits(BITS[lane]).toNumber())).join(", "),
  );
  return `/** ${doc} */\nexport function ${name}(): usize {\n  return memory.data<${lane}>([\n    ${lines.join(",\n    ")},\n  ], 64);\n}`;
}

export interface Polynomial extends Pick<Problem, "f" | "interval" | "weight"> {
  name: string;
  /** What it approximates, and what its error is relative to. */
  doc: string;
  degree: number;
  lane?: Lane;
  /** Horner's rule has the fewest operations and roundings; Estrin's, the default, the shortest chain. */
  scheme?: "horner" | "estrin";
}

function evaluation(coefficients: string[], suffix: string, scheme: "horner" | "estrin"): string[] {
  const mulAdd = (a: string, b: string, c: string): string => `mulAdd${suffix}(${a}, ${b}, ${c})`;
  if (scheme === "horner") {
    const [highest, ...rest] = coefficients.toReversed();
    return [
      `let p = splat${suffix}(${highest});`,
      ...rest.map((c) => `p = ${mulAdd("p", "x", c)};`),
      "return p;",
    ];
  }
  const lines: string[] = [];
  let terms = coefficients;
  for (let step = 1; terms.length > 1; step *= 2) {
    const [power, root] = [step, step / 2].map((n) => (n === 1 ? "x" : `x${n}`));
    if (step > 1) lines.push(`const ${power} = mul${suffix}(${root}, ${root});`);
    const level = terms;
    terms = range(Math.ceil(level.length / 2)).map((i) => {
      if (2 * i + 1 === level.length) return level[2 * i];
      const name = `p${2 * i * step}_${Math.min((2 * i + 2) * step, coefficients.length) - 1}`;
      lines.push(`const ${name} = ${mulAdd(power, level[2 * i + 1], level[2 * i])};`);
      return name;
    });
  }
  return [...lines, `return ${terms[0]};`];
}

/** A function of one vector that evaluates the fit. */
export function polynomial({
  name,
  doc,
  degree,
  lane = "f64",
  scheme = "estrin",
  ...problem
}: Polynomial): string {
  return scoped(() => {
    const fit = minimax({ ...problem, powers: range(degree + 1), round: (c) => c.roundToBits(BITS[lane]) });
    const [type, suffix] = lane === "f64" ? ["vdouble", ""] : ["vfloat", "f"];
    const body = evaluation(
      fit.coefficients.map((c) => literal(c.toNumber())),
      suffix,
      scheme,
    );
    return `/**
 * ${doc}
 * Degree ${degree} on [${problem.interval.join(", ")}], fit error ${asPowerOfTwo(fit.error)}.
 */
export function ${name}(x: ${type}): ${type} {
  ${body.join("\n  ")}
}`;
  });
}
