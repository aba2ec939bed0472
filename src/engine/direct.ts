/**
 * The direct route, for the commonest short call: up to three floating-point operands, each a number or an array
 * of one tile at most, all arrays Float64Array or all Float32Array. It declines anything else, errors included.
 */
import { F32, F64, type Elements, type Format } from "./formats.ts";
import { slots, TILE_BYTES, VECTOR_LENGTH } from "./memory.ts";
import type { WasmFunction } from "./module.ts";
import { copyDoubles, copyFloats } from "./transfer.ts";

/** Up to this length a loop copies faster than `set`. */
const LOOP_LENGTH = 16;

const [first, second, third, fourth] = slots.map((slot) => slot.address);
const doubles = slots.map((slot) => slot.view(F64, TILE_BYTES / 8));
const floats = slots.map((slot) => slot.view(F32, TILE_BYTES / 4));

/** Fills slot k, if the operand suits this route. */
function put(operand: unknown, k: number, length: number, format: Format): boolean {
  const tile = format === F64 ? doubles[k] : floats[k];
  if (typeof operand === "number") {
    tile.fill(operand, 0, length + VECTOR_LENGTH - 1);
    return true;
  }
  if (!(operand instanceof format.Array) || operand.length !== length) return false;
  if (length > LOOP_LENGTH) tile.set(operand);
  else if (format === F64) copyDoubles(operand, 0, 1, tile, 0, 1, length);
  else copyFloats(operand, 0, 1, tile, 0, 1, length);
  for (let i = length; i % VECTOR_LENGTH !== 0; i++) tile[i] = tile[0];
  return true;
}

function direct(
  loop: WasmFunction,
  format: Format,
  length: number,
  arity: number,
  a: unknown,
  b: unknown,
  c: unknown,
  out: unknown,
): Elements | undefined {
  if (length === 0 || length * format.bytes > TILE_BYTES) return;
  if (out !== undefined && !(out instanceof format.Array && out.length === length)) return;
  if (
    !put(a, 0, length, format) ||
    (arity > 1 && !put(b, 1, length, format)) ||
    (arity > 2 && !put(c, 2, length, format))
  )
    return;
  loop(length, first, second, third, fourth);
  const result = (out as Elements | undefined) ?? new format.Array(length);
  if (length > LOOP_LENGTH) result.set(slots[arity].view(format, length));
  else if (format === F64) copyDoubles(doubles[arity], 0, 1, result, 0, 1, length);
  else copyFloats(floats[arity], 0, 1, result, 0, 1, length);
  return result;
}

/** The loops of a routine that this route can run: those whose operands and one result are all f64, or all f32. */
export interface DirectLoops {
  readonly arity: number;
  readonly double: WasmFunction | undefined;
  readonly single: WasmFunction | undefined;
}

export function tryDirect(
  { arity, double, single }: DirectLoops,
  a: unknown,
  b: unknown,
  c: unknown,
  out: unknown,
): Elements | undefined {
  const array = typeof a === "number" ? b : a;
  if (array instanceof Float64Array) return double && direct(double, F64, array.length, arity, a, b, c, out);
  if (array instanceof Float32Array) return single && direct(single, F32, array.length, arity, a, b, c, out);
  return undefined;
}
