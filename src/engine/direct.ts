/**
 * The direct route, for the commonest short call: up to three floating-point operands, each a number or an array
 * of one tile at most, all arrays Float64Array or all Float32Array. Anything else, errors included, goes the
 * general way.
 */
import { call } from "./call.ts";
import { F32, F64, type Elements } from "./formats.ts";
import { memory, padded, slots, TILE_BYTES } from "./memory.ts";
import type { WasmFunction } from "./module.ts";
import type { Routine } from "./routine.ts";

/** The loops of a routine that this route can run: those whose operands and one result are all f64, or all f32. */
export interface DirectLoops {
  readonly arity: number;
  readonly double: WasmFunction | undefined;
  readonly single: WasmFunction | undefined;
}

/** Up to this length a loop copies faster than `set`. */
const LOOP_LENGTH = 16;

const [FIRST, SECOND, THIRD, FOURTH] = slots.map((slot) => slot.address);
const doubles = new Float64Array(memory.buffer);
const floats = new Float32Array(memory.buffer);

/**
 * Each width has its own tests and loops, which an engine specialises for that one array type.
 *
 * Keep this one function, too long for V8 to inline (460 bytes of bytecode). A public function that absorbed it
 * would itself be too large to inline where it is called with numbers, and each such call would take 7 ns more.
 */
export function callDirect(
  routine: Routine,
  loops: DirectLoops,
  given: number,
  a: unknown,
  b: unknown,
  c?: unknown,
  d?: unknown,
): unknown {
  const { arity } = loops;
  const out = arity === 1 ? b : arity === 2 ? c : d;
  const array = arity > 1 && typeof a === "number" ? b : a;
  const isDouble = array instanceof Float64Array;
  const loop = isDouble ? loops.double : array instanceof Float32Array ? loops.single : undefined;
  if (loop === undefined || given > arity + 1) return call(routine, given, a, b, c, d);

  const { length } = array as Elements;
  const shift = isDouble ? 3 : 2;
  const fits = length > 0 && length <= TILE_BYTES >> shift;
  if (!fits || !(out === undefined || suits(out, length, isDouble))) return call(routine, given, a, b, c, d);

  const tiles = isDouble ? doubles : floats;
  for (let k = 0; k < arity; k++) {
    const operand = k === 0 ? a : k === 1 ? b : c;
    const at = (FIRST + k * (SECOND - FIRST)) >> shift;
    if (typeof operand === "number") {
      tiles.fill(operand, at, at + padded(length));
      continue;
    }
    if (operand !== array && !suits(operand, length, isDouble)) return call(routine, given, a, b, c, d);
    const from = operand as Elements;
    if (length > LOOP_LENGTH) tiles.set(from, at);
    else if (isDouble) for (let i = 0; i < length; i++) doubles[at + i] = from[i];
    else for (let i = 0; i < length; i++) floats[at + i] = from[i];
    for (let i = length; i < padded(length); i++) tiles[at + i] = tiles[at];
  }

  loop(length, FIRST, SECOND, THIRD, FOURTH);

  const format = isDouble ? F64 : F32;
  const result = (out as Elements | undefined) ?? new format.Array(length);
  const at = (FIRST + arity * (SECOND - FIRST)) >> shift;
  if (length > LOOP_LENGTH) result.set(slots[arity].view(format, length));
  else if (isDouble) for (let i = 0; i < length; i++) result[i] = doubles[at + i];
  else for (let i = 0; i < length; i++) result[i] = floats[at + i];
  return result;
}

function suits(value: unknown, length: number, isDouble: boolean): boolean {
  return isDouble
    ? value instanceof Float64Array && value.length === length
    : value instanceof Float32Array && value.length === length;
}
