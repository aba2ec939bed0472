/**
 * Writes the entry file of a wasm module. A lane function such as `exp(x: vdouble): vdouble` becomes
 *   exp(count, x, result)   a loop over tiles, whose arguments are addresses, and
 *   exp_one(x)              the same code on a splat.
 * A function with no lane types in its signature is exported as it is.
 */
import { SECOND_RESULT, VECTOR_LENGTH } from "../../src/engine/layout.ts";
import type { Interleaving } from "./passes/interleave.ts";
import type { Signature } from "./signatures.ts";

interface LaneType {
  /** The engine's name for an element in memory. */
  format: string;
  bytes: number;
  /** The type of one element as an argument or result, and the vector shape that holds it. */
  scalar: string;
  shape: string;
}

const LANE_TYPES: Record<string, LaneType> = {
  vdouble: { format: "f64", bytes: 8, scalar: "f64", shape: "f64x2" },
  vfloat: { format: "f32", bytes: 4, scalar: "f32", shape: "f32x4" },
  vwide: { format: "f32", bytes: 4, scalar: "f32", shape: "f64x2" },
  vodd: { format: "f64", bytes: 8, scalar: "f64", shape: "f32x4" },
  vint: { format: "i32", bytes: 4, scalar: "i32", shape: "i32x4" },
  vuint: { format: "u32", bytes: 4, scalar: "i32", shape: "i32x4" },
  vlong: { format: "i64", bytes: 8, scalar: "i64", shape: "i64x2" },
  vulong: { format: "u64", bytes: 8, scalar: "i64", shape: "i64x2" },
  vhalf: { format: "f16", bytes: 2, scalar: "i32", shape: "i32x4" },
  vbfloat: { format: "bf16", bytes: 2, scalar: "i32", shape: "i32x4" },
  ve4m3: { format: "e4m3", bytes: 1, scalar: "i32", shape: "i32x4" },
  ve5m2: { format: "e5m2", bytes: 1, scalar: "i32", shape: "i32x4" },
  vushort: { format: "u16", bytes: 2, scalar: "i32", shape: "i32x4" },
};

const typesOf = ({ parameters, results }: Signature): string[] => [...parameters.map((p) => p.type), ...results];
export const isLaneFunction = (signature: Signature): boolean => typesOf(signature).every((t) => t in LANE_TYPES);

const lanesOf = (signature: Signature): number => (typesOf(signature).some((type) => LANE_TYPES[type].shape.endsWith("x2")) ? 2 : 4);

/** No loop takes more elements at a time than the engine pads a tile to. */
const copiesOf = (signature: Signature): number => Math.min(signature.copies, VECTOR_LENGTH / lanesOf(signature));

export function interleavings(signatures: Signature[]): Interleaving[] {
  return signatures
    .filter((signature) => isLaneFunction(signature) && signature.copies > 1)
    .map((signature) => ({
      name: signature.name,
      copies: copiesOf(signature),
      strides: typesOf(signature).map((type) => LANE_TYPES[type].bytes * lanesOf(signature)),
    }));
}

function load(type: string, address: string, lanes: number): string {
  const { bytes } = LANE_TYPES[type];
  if (type === "vwide") return `f64x2.promote_low_f32x4(v128.load64_zero(${address}))`;
  if (type === "vodd") return `roundedToOdd(v128.load(${address}), v128.load(${address}, 16))`;
  if (bytes === 2) return `v128.load16x4_u(${address})`;
  if (bytes === 1) return `i32x4.extend_low_i16x8_u(v128.load8x8_u(${address}))`;
  return bytes * lanes === 16 ? `v128.load(${address})` : `v128.load64_zero(${address})`;
}

function splat(type: string, value: string): string {
  if (type === "vodd") return `roundedToOdd(f64x2.splat(${value}), f64x2.splat(${value}))`;
  return `${LANE_TYPES[type].shape}.splat(${value})`;
}

function store(type: string, address: string, value: string, lanes: number): string {
  const { bytes } = LANE_TYPES[type];
  if (type === "vwide") value = `f32x4.demote_f64x2_zero(${value})`;
  if (bytes === 2) value = `i16x8.narrow_i32x4_u(${value}, ${value})`;
  if (bytes === 1) value = `i8x16.swizzle(${value}, i32x4.splat(0x0c080400))`;
  const bits = 8 * bytes * lanes;
  return bits === 128 ? `v128.store(${address}, ${value});` : `v128.store${bits}_lane(${address}, ${value}, 0);`;
}

const bindingOf = (results: string[]): string => (results.length > 1 ? "[r0, r1]" : "r0");

function loop(signature: Signature): string {
  const { name, parameters, results } = signature;
  const types = typesOf(signature);
  const lanes = lanesOf(signature);
  // The counter runs in bytes of the narrowest element, so that most addresses are one addition.
  const unit = Math.min(...types.map((type) => LANE_TYPES[type].bytes));
  const at = (k: number): string => `tile${k} + i * ${LANE_TYPES[types[k]].bytes / unit}`;
  return `export { ${name}_loop as ${name} };
/** @noinline */
function ${name}_loop(count: usize, ${types.map((_, k) => `tile${k}: usize`).join(", ")}): void {
  const end = count * ${unit};
  let i: usize = 0;
  do {
    const ${bindingOf(results)} = lanes_${name}(${parameters.map((p, k) => load(p.type, at(k), lanes)).join(", ")});
    ${results.map((type, k) => store(type, at(parameters.length + k), `r${k}`, lanes)).join("\n    ")}
    i += ${unit * lanes * copiesOf(signature)};
  } while (i < end);
}`;
}

/** Where a widening loop keeps VECTOR_LENGTH doubles of each tile: above all that `throughLoop` uses. */
const widenedAt = (k: number): number => 512 + 8 * VECTOR_LENGTH * k;

/** The loop of an f32 form that runs the f64 kernel's, on a few elements at a time. */
function wideningLoop({ name, source, parameters }: Signature): string {
  const tiles = [...parameters, 0].map((_, k) => `tile${k}`);
  const last = parameters.length;
  const pairs = Array.from({ length: VECTOR_LENGTH / 2 }, (_, pair) => pair);
  const widen = (k: number, pair: number): string => `v128.store(${widenedAt(k) + 16 * pair}, ${load("vwide", `tile${k} + i + ${8 * pair}`, 2)});`;
  const round = (pair: number): string => store("vwide", `tile${last} + i + ${8 * pair}`, `v128.load(${widenedAt(last) + 16 * pair})`, 2);
  return `export { ${name}_loop as ${name} };
/** @noinline */
function ${name}_loop(count: usize, ${tiles.map((tile) => `${tile}: usize`).join(", ")}): void {
  for (let i: usize = 0; i < 4 * count; i += ${4 * VECTOR_LENGTH}) {
    ${parameters.flatMap((_, k) => pairs.map((pair) => widen(k, pair))).join("\n    ")}
    ${source}_loop(min<usize>(count, ${VECTOR_LENGTH}), ${tiles.map((_, k) => widenedAt(k)).join(", ")});
    ${pairs.map(round).join("\n    ")}
  }
}`;
}

function one(signature: Signature, body: string): string {
  const declared = signature.parameters.map((p, k) => `a${k}: ${LANE_TYPES[p.type].scalar}`);
  return `export function ${signature.name}_one(${declared.join(", ")}): ${LANE_TYPES[signature.results[0]].scalar} {
  ${body}
}`;
}

/** The quicker body of a one-element form: a second copy of the lane code. */
function inRegisters({ name, parameters, results }: Signature): string {
  const { scalar, shape } = LANE_TYPES[results[0]];
  return `const ${bindingOf(results)} = lanes_${name}(${parameters.map((p, k) => splat(p.type, `a${k}`)).join(", ")});
  ${results.length > 1 ? store(results[1], `${SECOND_RESULT}`, "r1", 2) : ""}
  return <${scalar}>${shape}.extract_lane(r0, 0);`;
}

/** The smaller body, for the f32 and f16 forms, which numbers seldom reach, and for `@wide` kernels: one turn of the loop. */
function throughLoop(signature: Signature): string {
  const { name, parameters, results } = signature;
  const [first, ...operands] = [0, ...parameters].map((_, k) => SECOND_RESULT + 8 * VECTOR_LENGTH * (k + 1));
  const stores = parameters.flatMap(({ type }, k) => {
    const { bytes, scalar } = LANE_TYPES[type];
    const element = bytes < 4 ? `i${8 * bytes}` : scalar;
    const length = Math.ceil((bytes * lanesOf(signature) * copiesOf(signature)) / 16);
    return Array.from({ length }, (_, i) => `v128.store(${operands[k] + 16 * i}, v128.splat<${element}>(<${element}>a${k}));`);
  });
  const { bytes, scalar } = LANE_TYPES[results[0]];
  return `${stores.join("\n  ")}
  ${name}_loop(1, ${[...operands, first, SECOND_RESULT].slice(0, parameters.length + results.length).join(", ")});
  return load<${bytes < 4 ? `u${8 * bytes}` : scalar}>(${first});`;
}

export function entrySource(family: string, signatures: Signature[]): string {
  const from = `from "../../assembly/${family}/index"`;
  const isNarrowForm = (name: string): boolean => signatures.some((s) => name === `${s.name}f` || name === `${s.name}h`);
  const parts = signatures.map((signature) => {
    const { name, source } = signature;
    if (!isLaneFunction(signature)) return `export { ${name} } ${from};`;
    if (source) return [wideningLoop(signature), one(signature, throughLoop(signature))].join("\n");
    const body = isNarrowForm(name) || signatures.some((s) => s.source === name) ? throughLoop(signature) : inRegisters(signature);
    return [`import { ${name} as lanes_${name} } ${from};`, loop(signature), one(signature, body)].join("\n");
  });
  return [`import { roundedToOdd } from "../../assembly/lanes/types";`, ...parts].join("\n\n");
}

/** The signature as the engine reads it: "x:f64 n:i32>f64". */
export function describe({ parameters, results }: Signature): string {
  const operands = parameters.map(({ name, type }) => `${name}:${LANE_TYPES[type].format}`);
  return `${operands.join(" ")}>${results.map((type) => LANE_TYPES[type].format).join(" ")}`;
}
