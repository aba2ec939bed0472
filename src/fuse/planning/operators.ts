/** What each operator and built-in function computes, in instructions. True is 1 and false is 0; NaN counts as false. */
import { F32 } from "../../engine/formats.ts";
import { routineOf } from "../../engine/define.ts";
import type { WasmFunction } from "../../engine/module.ts";
import { Precision } from "../../engine/routine.ts";
import * as root from "../../index.ts";
import type { Instruction } from "../code/instructions.ts";
import type { Operator } from "../language/names.ts";
import type { Value, Values } from "./values.ts";

/** All its operands have one format, which the result has too. */
export type Meaning = (values: Values, ...operands: Value[]) => Value;

/** A function of the root whose operands and result all have the format of the first. */
export function callRoot(values: Values, fn: object, ...operands: Value[]): Value {
  const [{ format }] = operands;
  const { loop } = routineOf(fn)!.kernels[format === F32 ? Precision.SINGLE : Precision.DOUBLE];
  return values.call(loop, operands, [format]);
}

const instruction =
  (name: Instruction): Meaning =>
  (v, ...operands) =>
    v.apply(name, operands);
const comparison =
  (name: Instruction): Meaning =>
  (v, x, y) =>
    v.oneIf(v.apply(name, [x, y]));
const mirrored =
  (meaning: Meaning): Meaning =>
  (v, x, y) =>
    meaning(v, y, x);
const logical =
  (name: Instruction): Meaning =>
  (v, x, y) =>
    v.oneIf(v.apply(name, [v.isTrue(x), v.isTrue(y)]));
const bySize =
  (name: Instruction): Meaning =>
  (v, x) =>
    v.oneIf(v.apply(name, [v.apply("abs", [x]), v.literal(Infinity, x.format)]));

/** Wasm's `min` and `max` take eight instructions on x86, to mind NaN and -0. Beside most literals one will do. */
function extreme(name: "min" | "max"): Meaning {
  return (v, a, b) => {
    const [x, bound] = a.source.kind === "literal" ? [b, a] : [a, b];
    const number = bound.source.kind === "literal" ? bound.source.number : NaN;
    if (Math.abs(number) > 0) return v.apply(`p${name}`, [x, bound]);
    // Adding +0 mends the -0 that `pmax` lets through.
    if (name === "max" && Object.is(number, 0)) return v.apply("add", [v.apply("pmax", [x, bound]), bound]);
    return v.apply(name, [x, bound]);
  };
}

const [min, max] = [extreme("min"), extreme("max")];

const copysign: Meaning = (v, x, y) =>
  v.apply("or", [v.apply("abs", [x]), v.apply("and", [y, v.literal(-0, y.format)])]);

export const OPERATORS: Record<Operator, Meaning> = {
  negate: instruction("neg"),
  "!": (v, x) => v.oneIf(v.apply("not", [v.isTrue(x)])),
  "&&": logical("and"),
  "||": logical("or"),
  "==": comparison("eq"),
  "!=": comparison("ne"),
  "<": comparison("lt"),
  "<=": comparison("le"),
  ">": mirrored(comparison("lt")),
  ">=": mirrored(comparison("le")),
  "?:": (v, test, x, y) => v.apply("select", [x, y, v.isTrue(test)]),
  min,
  max,
  clamp: (v, x, low, high) => min(v, max(v, x, low), high),
  sign: (v, x) => v.apply("select", [copysign(v, v.literal(1, x.format), x), x, v.isTrue(x)]),
  isnan: (v, x) => v.oneIf(v.apply("ne", [x, x])),
  isinf: bySize("eq"),
  isfinite: bySize("lt"),
  // The truncated remainder moves by y where their signs differ, and a zero takes the sign of y.
  mod(v, x, y) {
    const rest = callRoot(v, root.fmod, x, y);
    const isOpposed = v.apply("lt", [
      v.apply("mul", [rest, copysign(v, v.literal(1, y.format), y)]),
      v.literal(0, y.format),
    ]);
    return copysign(v, v.apply("add", [rest, v.apply("and", [y, isOpposed])]), y);
  },
};

/** The kernels that are a few instructions, under whatever name, and so join a loop rather than being called. */
export const INLINED: ReadonlyMap<WasmFunction, Meaning> = new Map(
  (
    [
      [root.add, instruction("add")],
      [root.sub, instruction("sub")],
      [root.mul, instruction("mul")],
      [root.fdivide, instruction("div")],
      [root.sqrt, instruction("sqrt")],
      [root.fabs, instruction("abs")],
      [root.ceil, instruction("ceil")],
      [root.floor, instruction("floor")],
      [root.trunc, instruction("trunc")],
      [root.rint, instruction("nearest")],
      [root.copysign, copysign],
      [root.mad, (v, x, y, z) => v.apply("add", [v.apply("mul", [x, y]), z])],
    ] as [object, Meaning][]
  ).flatMap(([fn, meaning]) =>
    [Precision.SINGLE, Precision.DOUBLE].map(
      (precision) => [routineOf(fn)!.kernels[precision].loop, meaning] as const,
    ),
  ),
);
