/**
 * The direct route, for the commonest short call: up to three floating-point operands, each a number or an array
 * of one tile at most, all arrays Float64Array or all Float32Array. It declines anything else, errors included.
 */
import { F32, F64, type Elements } from "./formats.ts";
import { VECTOR_LENGTH } from "./layout.ts";
import { slots, TILE_BYTES } from "./memory.ts";
import type { WasmFunction } from "./module.ts";

/** The loops of a routine that this route can run: those whose operands and one result are all f64, or all f32. */
export interface DirectLoops {
  readonly arity: number;
  readonly double: WasmFunction | undefined;
  readonly single: WasmFunction | undefined;
}

/** Up to this length a loop copies faster than `set`. */
const LOOP_LENGTH = 16;

const [first, second, third, fourth] = slots.map((slot) => slot.address);
const doubles = slots.map((slot) => slot.view(F64, TILE_BYTES / 8));
const floats = slots.map((slot) => slot.view(F32, TILE_BYTES / 4));

/** Each width has its own test and its own loop, which an engine specialises for that one array type. */
function copy(from: Elements, to: Elements, length: number, isDouble: boolean): void {
  if (isDouble) for (let i = 0; i < length; i++) to[i] = from[i];
  else for (let i = 0; i < length; i++) to[i] = from[i];
}

function suits(value: unknown, length: number, isDouble: boolean): value is Elements {
  return isDouble
    ? value instanceof Float64Array && value.length === length
    : value instanceof Float32Array && value.length === length;
}

/** Fills slot k, if the operand suits this route. */
function put(operand: unknown, k: number, length: number, isDouble: boolean): boolean {
  const tile = isDouble ? doubles[k] : floats[k];
  if (typeof operand === "number") {
    tile.fill(operand, 0, length + VECTOR_LENGTH - 1);
    return true;
  }
  if (!suits(operand, length, isDouble)) return false;
  if (length > LOOP_LENGTH) tile.set(operand);
  else copy(operand, tile, length, isDouble);
  for (let i = length; i % VECTOR_LENGTH !== 0; i++) tile[i] = tile[0];
  return true;
}

export function tryDirect(
  loops: DirectLoops,
  a: unknown,
  b: unknown,
  c: unknown,
  out: unknown,
): Elements | undefined {
  const array = typeof a === "number" ? b : a;
  const isDouble = array instanceof Float64Array;
  if (!isDouble && !(array instanceof Float32Array)) return;
  const { arity } = loops;
  const { length } = array;
  const loop = isDouble ? loops.double : loops.single;
  const format = isDouble ? F64 : F32;
  if (loop === undefined || length === 0 || length * format.bytes > TILE_BYTES) return;
  if (out !== undefined && !suits(out, length, isDouble)) return;
  if (!put(a, 0, length, isDouble)) return;
  if (arity > 1 && !put(b, 1, length, isDouble)) return;
  if (arity > 2 && !put(c, 2, length, isDouble)) return;

  loop(length, first, second, third, fourth);

  const result = out ?? new format.Array(length);
  if (length > LOOP_LENGTH) result.set(slots[arity].view(format, length));
  else copy(isDouble ? doubles[arity] : floats[arity], result, length, isDouble);
  return result;
}
