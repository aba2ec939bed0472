/** The general route: every calling rule, for any routine and any arguments. */
import { describe, HalfBits } from "./arrays.ts";
import { F16, U32, U64, type Elements } from "./formats.ts";
import { halfTable, lookUp } from "./half-table.ts";
import { SECOND_RESULT } from "./layout.ts";
import { Slot, slots } from "./memory.ts";
import { Operand } from "./operand.ts";
import { clobbers, isolate, outputsOverlap } from "./overlap.ts";
import { Precision, type Kernel, type Port, type Routine } from "./routine.ts";
import { broadcast, load, store } from "./transfer.ts";

/** The operands of one call, and after them its outputs. */
type Frame = Operand[];

const newFrame = (): Frame => slots.map(() => new Operand());

/** Taken while a call is under way, so that a getter which calls the library gets a frame of its own. */
let spareFrame: Frame | undefined;

const secondResult = new Slot(SECOND_RESULT);

/** Calls a kernel on numbers that are known to suit it. */
export function callOne({ one, results }: Kernel, a: number, b: number, c: number, d: number): unknown {
  const value = one(a, b, c, d);
  const { format } = results[0];
  // Wasm returns every integer as signed.
  const first =
    format === U32 ? value >>> 0 : format === U64 ? BigInt.asUintN(64, value as unknown as bigint) : value;
  return results.length === 1 ? first : [first, secondResult.view(results[1].format, 1)[0]];
}

/** Throws unless a function that takes no `out` was given no more than its operands, which the message lists. */
export function checkCount(caller: string, given: number, ...names: string[]): void {
  if (given > names.length)
    throw new TypeError(`${caller}: expected only ${names.join(" and ")}, got ${given} arguments`);
}

/** Throws unless the operand is as long as the first array of the call. */
export function checkLength(
  operand: Operand,
  name: string,
  first: Operand,
  firstName: string,
  caller: string,
): void {
  if (operand.length === first.length) return;
  throw new RangeError(
    `${caller}: ${name} must have the length of ${firstName}, ${first.length}, got ${operand.length}`,
  );
}

/** Makes `output` a new array of the port's format, or of the class of `halves`, and returns that array. */
export function allocate(
  output: Operand,
  port: Port,
  length: number,
  halves: Operand | undefined,
  caller: string,
): unknown {
  const Type = halves
    ? (halves.source as Elements).constructor
    : port.format === F16
      ? HalfBits
      : port.format.Array;
  const array = new (Type as Float64ArrayConstructor)(length);
  output.readOutput(array, port, caller);
  return array;
}

function readOutputs(frame: Frame, out: unknown, { operands, results }: Kernel, caller: string): void {
  const first = frame[operands.length];
  if (results.length === 1) return first.readOutput(out, results[0], caller);
  if (!Array.isArray(out) || out.length !== 2) {
    const got = Array.isArray(out) ? `a tuple of ${out.length}` : describe(out);
    throw new TypeError(`${caller}: out must be a tuple of 2 arrays, got ${got}`);
  }
  const second = frame[operands.length + 1];
  first.readOutput(out[0], results[0], caller);
  second.readOutput(out[1], results[1], caller);
  checkLength(second, results[1].name, first, results[0].name, caller);
  if (outputsOverlap(first, second))
    throw new RangeError(
      `${caller}: ${results[0].name} and ${results[1].name} must lie apart, got arrays that overlap`,
    );
}

function precisionOf(frame: Frame, count: number, narrowest: boolean): number {
  let chosen: number = Precision.NONE;
  for (let k = 0; k < count; k++) {
    const { precision } = frame[k];
    if (precision === Precision.NONE) continue;
    if (chosen === Precision.NONE || precision < chosen === narrowest) chosen = precision;
  }
  return chosen;
}

function runTiles({ loop, operands, results, tileLength }: Kernel, frame: Frame, length: number): void {
  const arity = operands.length;
  for (let k = 0; k < arity; k++) {
    if (frame[k].array === undefined)
      broadcast(frame[k].source, Math.min(length, tileLength), slots[k], operands[k].format);
  }
  for (let start = 0; start < length; start += tileLength) {
    const count = Math.min(length - start, tileLength);
    for (let k = 0; k < arity; k++) {
      if (frame[k].array !== undefined) load(frame[k], start, count, slots[k], operands[k]);
    }
    loop(
      count,
      slots[0].address,
      slots[1].address,
      slots[2].address,
      slots[3].address,
      slots[4].address,
      slots[5].address,
    );
    for (let k = 0; k < results.length; k++)
      store(frame[arity + k], start, count, slots[arity + k], results[k].format);
  }
}

/** Whether the call takes one half to one half, be it as values or as bits. */
function mapsHalves({ operands, results }: Kernel, frame: Frame): boolean {
  if (operands.length + results.length !== 2) return false;
  if (operands[0].format === F16) return results[0].format === F16;
  return frame[0].precision === Precision.HALF && frame[1].precision === Precision.HALF;
}

function tableFor(kernel: Kernel, length: number): Uint16Array | undefined {
  return halfTable(kernel, length, (halves) => {
    const whole = new Operand();
    whole.readOutput(halves, kernel.results[0], "");
    runTiles(kernel, [whole, whole], halves.length);
  });
}

function run(kernel: Kernel, frame: Frame, length: number): void {
  const arity = kernel.operands.length;
  const count = arity + kernel.results.length;
  // A single tile is read whole before any of it is written, so only longer arrays can clobber their inputs.
  if (length > kernel.tileLength) {
    for (let out = arity; out < count; out++) {
      for (let k = 0; k < arity; k++) if (clobbers(frame[out], frame[k])) isolate(frame[k]);
    }
    const table = mapsHalves(kernel, frame) && tableFor(kernel, length);
    if (table) return lookUp(table, frame[0], frame[1]);
  }
  runTiles(kernel, frame, length);
}

function callArrays(routine: Routine, frame: Frame, firstArray: number, out: unknown): unknown {
  const { name, kernels, narrowest } = routine;
  const { operands, results } = kernels[Precision.NONE];
  const arity = operands.length;
  const { length } = frame[firstArray];
  if (out !== undefined) {
    readOutputs(frame, out, kernels[Precision.NONE], name);
    checkLength(frame[arity], results[0].name, frame[firstArray], operands[firstArray].name, name);
  }
  const precision = precisionOf(
    frame,
    out === undefined || narrowest ? arity : arity + results.length,
    narrowest,
  );
  const kernel = kernels[precision];
  if (out === undefined) out = allocateResults(routine, precision, frame, length);
  run(kernel, frame, length);
  return out;
}

function allocateResults(
  { name, kernels, keepsHalves }: Routine,
  precision: number,
  frame: Frame,
  length: number,
): unknown {
  const { operands, results } = kernels[precision];
  const halves =
    keepsHalves && precision === Precision.HALF ? frame.find((o) => o.precision === precision) : undefined;
  const arrays = results.map((port, k) =>
    allocate(
      frame[operands.length + k],
      port,
      length,
      port.format.kind === "float" ? halves : undefined,
      name,
    ),
  );
  return arrays.length === 1 ? arrays[0] : arrays;
}

/** Calls a routine with the `given` arguments a, b, ..., the one after its operands being `out`. */
export function call(
  routine: Routine,
  given: number,
  a: unknown,
  b?: unknown,
  c?: unknown,
  d?: unknown,
  e?: unknown,
): unknown {
  const { name } = routine;
  const kernel = routine.kernels[Precision.NONE];
  const { operands } = kernel;
  const arity = operands.length;
  if (given > arity + 1) {
    const names = operands.map((port) => port.name).join(", ");
    throw new TypeError(`${name}: expected ${names} and an optional out, got ${given} arguments`);
  }
  const out = arity === 1 ? b : arity === 2 ? c : arity === 3 ? d : e;

  const frame = spareFrame ?? newFrame();
  spareFrame = undefined;
  let firstArray = -1;
  for (let k = 0; k < arity; k++) {
    frame[k].readInput(k === 0 ? a : k === 1 ? b : k === 2 ? c : d, operands[k], name);
    if (frame[k].array === undefined) continue;
    if (firstArray < 0) firstArray = k;
    checkLength(frame[k], operands[k].name, frame[firstArray], operands[firstArray].name, name);
  }
  if (firstArray < 0 && out !== undefined) {
    throw new TypeError(
      `${name}: expected nothing after its ${arity} number${arity > 1 ? "s" : ""}, got ${describe(out)}; out needs an array operand`,
    );
  }

  const result =
    firstArray < 0
      ? callOne(
          kernel,
          frame[0].source as number,
          frame[1].source as number,
          frame[2].source as number,
          frame[3].source as number,
        )
      : callArrays(routine, frame, firstArray, out);
  for (let k = 0; k < frame.length; k++) frame[k].release();
  spareFrame = frame;
  return result;
}
