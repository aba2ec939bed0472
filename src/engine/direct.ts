/**
 * The direct route, for short calls of any signature: each argument is a number, or an array of one tile at most
 * and of just the class that the kernel takes. Anything else, errors included, goes the general way.
 */
import { builtinBuffer, builtinLength, builtinSet } from "./arrays.ts";
import { countGiven, outOf } from "./binder.ts";
import { call } from "./call.ts";
import { F32, F64, I32, type Elements, type Format } from "./formats.ts";
import { VECTOR_LENGTH } from "./layout.ts";
import { memory, padded, slots, type Slot } from "./memory.ts";
import { Precision, type Kernel, type Port, type Routine } from "./routine.ts";

/** The kernels of a routine that this route can run: those with nothing but f64, or f32, and 32-bit integers. */
export interface Direct {
  readonly routine: Routine;
  readonly arity: number;
  /** The first floating-point operand. It or the next is the array that picks the kernel. */
  readonly lead: number;
  readonly double: Kernel | undefined;
  readonly single: Kernel | undefined;
}

export function directOf(routine: Routine): Direct {
  const ifAll = (kernel: Kernel, width: Format): Kernel | undefined => {
    const suits = ({ format, copy }: Port): boolean => !copy && (format === width || format === I32);
    return kernel.operands.every(suits) && kernel.results.every(suits) ? kernel : undefined;
  };
  const { operands } = routine.kernels[Precision.NONE];
  return {
    routine,
    arity: operands.length,
    lead: operands[0].format === I32 ? 1 : 0,
    double: ifAll(routine.kernels[Precision.DOUBLE], F64),
    single: ifAll(routine.kernels[Precision.SINGLE], F32),
  };
}

/** Up to this length a loop copies faster than `set`. */
const LOOP_LENGTH = 16;

const [A, B, C, D, E, F] = slots.map((slot) => slot.address);
const doubles = new Float64Array(memory.buffer);
const floats = new Float32Array(memory.buffer);
const integers = new Int32Array(memory.buffer);

/** Whether a number can go to the port's kernel as it is. */
export function isReady(value: unknown, { format, min, max }: Port): value is number {
  if (typeof value !== "number") return false;
  return (
    format.kind === "float" || (format.bytes < 8 && (value | 0) === value && value >= min && value <= max)
  );
}

// In these, each format has lines of its own, which an engine specialises for that one class. Reading an element
// first shows it the class, and then it inlines the built-in getter. Counting down, in 32 bits, is a fifth quicker.

const countDoubles = (value: unknown): number =>
  value instanceof Float64Array && value[0] !== undefined ? builtinLength.call(value) : 0;
const countFloats = (value: unknown): number =>
  value instanceof Float32Array && value[0] !== undefined ? builtinLength.call(value) : 0;
const countIntegers = (value: unknown): number =>
  value instanceof Int32Array && value[0] !== undefined ? builtinLength.call(value) : 0;

/** The length of an array of this format's class. Anything else gives 0. */
export const lengthAs = (format: Format, value: unknown): number =>
  format === F64 ? countDoubles(value) : format === F32 ? countFloats(value) : countIntegers(value);

function fill(value: number, format: Format, slot: Slot, count: number): void {
  const { address } = slot;
  if (count > 4 * LOOP_LENGTH) slot.view(format, count).fill(value);
  else if (format === F64) for (let i = address >> 3, end = i + count; i < end; i++) doubles[i] = value;
  else if (format === F32) for (let i = address >> 2, end = i + count; i < end; i++) floats[i] = value;
  else for (let i = address >> 2, end = i + count; i < end; i++) integers[i] = value;
}

/** Copies an array of this format and length into a slot, and repeats its first element up to a whole vector. */
export function put(from: Elements, format: Format, { address }: Slot, length: number): void {
  if (format === F64) {
    const at = address >> 3;
    if (length > LOOP_LENGTH) doubles.set(from, at);
    else for (let i = length - 1; i >= 0; i--) doubles[(at + i) | 0] = from[i];
    for (let i = length; i % VECTOR_LENGTH > 0; i++) doubles[(at + i) | 0] = doubles[at];
    return;
  }
  const at = address >> 2;
  if (length > LOOP_LENGTH) (format === F32 ? floats : integers).set(from, at);
  else if (format === F32) for (let i = length - 1; i >= 0; i--) floats[(at + i) | 0] = from[i];
  else for (let i = length - 1; i >= 0; i--) integers[(at + i) | 0] = from[i];
  for (let i = length; i % VECTOR_LENGTH > 0; i++) integers[(at + i) | 0] = integers[at];
}

export function take(to: Elements, format: Format, slot: Slot, length: number): void {
  const { address } = slot;
  if (length > LOOP_LENGTH) builtinSet.call(to, slot.view(format, length));
  else if (format === F64)
    for (let i = length - 1, at = address >> 3; i >= 0; i--) to[i] = doubles[(at + i) | 0];
  else if (format === F32)
    for (let i = length - 1, at = address >> 2; i >= 0; i--) to[i] = floats[(at + i) | 0];
  else for (let i = length - 1, at = address >> 2; i >= 0; i--) to[i] = integers[(at + i) | 0];
}

/**
 * Keep this one function, too long for V8 to inline (460 bytes of bytecode). A public function that absorbed it
 * would itself be too large to inline where it is called with numbers, and each such call would take 7 ns more.
 */
export function callDirect(
  direct: Direct,
  a: unknown,
  b: unknown,
  c: unknown,
  d?: unknown,
  e?: unknown,
  f?: unknown,
): unknown {
  const { routine, arity } = direct;
  const array = arity > 1 && (direct.lead === 1 || typeof a === "number") ? b : a;
  const ofDoubles = countDoubles(array);
  const length = ofDoubles || countFloats(array);
  const kernel = ofDoubles > 0 ? direct.double : direct.single;
  general: if (kernel !== undefined && countGiven(a, b, c, d, e, f) <= arity + 1) {
    const { operands, results } = kernel;
    if (length === 0 || length > kernel.tileLength) break general;

    let out = arity === 1 ? b : arity === 2 ? c : arity === 3 ? d : e;
    let first = out;
    let second: unknown;
    if (results.length === 1 && lengthAs(results[0].format, out) === length) {
      if (routine.refuses?.thirdOperand && out !== a && out !== b) break general;
    } else if (out !== undefined) {
      const named = outOf(out, routine.name);
      if (named === out && results.length === 1) break general;
      first = out = named;
      if (results.length === 2 && out !== undefined) {
        if (!Array.isArray(out) || out.length !== 2) break general;
        first = out[0];
        second = out[1];
        if (lengthAs(results[1].format, second) !== length) break general;
      }
      if (out !== undefined && lengthAs(results[0].format, first) !== length) break general;
      if (second !== undefined && builtinBuffer.call(first) === builtinBuffer.call(second)) break general;
    }

    let operand: unknown;
    for (let k = 0; k < arity; k++) {
      operand = k === 0 ? a : k === 1 ? b : k === 2 ? c : d;
      const port = operands[k];
      const { format } = port;
      if (
        operand === array
          ? format !== I32
          : lengthAs(format, operand) === length && (format !== I32 || port.max >= I32.max)
      )
        put(operand as Elements, format, slots[k], length);
      else if (isReady(operand, port)) fill(operand, format, slots[k], padded(length));
      else break general;
    }

    (kernel.shortcuts?.get(operand) ?? kernel.loop)(length, A, B, C, D, E, F);

    take(
      (first ??= new results[0].format.Array(length)) as Elements,
      results[0].format,
      slots[arity],
      length,
    );
    if (results.length === 1) return first;
    take(
      (second ??= new results[1].format.Array(length)) as Elements,
      results[1].format,
      slots[arity + 1],
      length,
    );
    return out ?? [first, second];
  }
  return call(routine, a, b, c, d, e, f);
}
