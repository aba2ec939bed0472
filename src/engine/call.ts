/** The general route: every calling rule, for any routine and any arguments. */
import { describe, isRecord } from "./arrays.ts";
import { checkLength, checkTuple, countGiven, outOf } from "./binder.ts";
import { U32, U64, type Elements } from "./formats.ts";
import { Frame, refuseMatrix } from "./frame.ts";
import { SECOND_RESULT } from "./layout.ts";
import { Slot } from "./memory.ts";
import { lookUp, narrowTable } from "./narrow-table.ts";
import { packingOfFormat, type Packing } from "./packing.ts";
import { Precision, type Kernel, type Refusals, type Routine } from "./routine.ts";
import { isNarrower } from "./transfer.ts";

/** Takes numbers that are known to suit a kernel, and gives its result or its two. */
export type OnNumbers = (a: number, b?: number, c?: number, d?: number) => unknown;

const secondResult = new Slot(SECOND_RESULT);

/** Wasm returns one value, and every integer as signed. Each form is small enough to be inlined where it is called. */
export function onNumbersOf({ one, results }: Kernel): OnNumbers {
  if (results.length === 2) {
    const second = secondResult.view(results[1].format, 1);
    return (a, b, c, d) => [one(a, b!, c!, d!), second[0]];
  }
  if (results[0].format === U32) return (a, b, c, d) => one(a, b!, c!, d!) >>> 0;
  if (results[0].format === U64) return (a, b, c, d) => BigInt.asUintN(64, one(a, b!, c!, d!) as never);
  return one as OnNumbers;
}

/**
 * Whether a unary function is being called back, by `map` with a value, its index and the array, or by `Array.from`
 * with the first two. A function that refuses a second number takes only the former.
 */
export function isCallback(
  refuses: Refusals | undefined,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
): boolean {
  if (typeof b !== "number" || d !== undefined || (typeof a !== "number" && typeof a !== "bigint"))
    return false;
  if (refuses?.secondNumber) return typeof c === "object" && Object.is((c as unknown[])?.[b], a);
  return c === undefined || typeof c === "object";
}

export const secondNumber = (caller: string, { secondNumber: cure }: Refusals): TypeError =>
  new TypeError(
    `${caller}: expected one operand, got a second number; ${cure}. For many values, pass the array itself`,
  );

/** Throws if the argument in the place of `out` was likely meant as an operand. */
function checkMeaning({ name, refuses }: Routine, a: unknown, b: unknown, last: unknown): void {
  if (refuses?.secondNumber && typeof last === "number") throw secondNumber(name, refuses);
  if (
    refuses?.thirdOperand &&
    last !== undefined &&
    !isRecord(last) &&
    !(typeof last === "object" && (last === a || last === b))
  ) {
    throw new TypeError(
      `${name}: expected two operands, got ${describe(last)} after them; write { out } for an output, and ${refuses.thirdOperand}`,
    );
  }
}

function readOutputs(frame: Frame, out: unknown, { name, kernels, refuses }: Routine, longest: number): void {
  const { operands, results } = kernels[Precision.NONE];
  if (results.length > 1) checkTuple(out, results.length, name);
  for (let k = 0; k < results.length; k++) {
    const output = frame.outputs[k];
    output.readOutput(results.length > 1 ? (out as unknown[])[k] : out, results[k], name);
    refuseMatrix(output, results[k], name);
    checkLength(output, results[k], frame.inputs[longest], operands[longest], name);
    frame.checkApart(k, results, name);
    if (refuses?.narrowerOut && isNarrower(output, results[k].format)) {
      throw new TypeError(
        `${name}: out must be as wide as the result, got ${describe(output.source)}; ${refuses.narrowerOut}`,
      );
    }
  }
}

function allocateOutputs(
  frame: Frame,
  { name, kernels, keepsHalves }: Routine,
  precision: number,
  length: number,
): unknown {
  const arrays = kernels[precision].results.map((port, k) => {
    const asHalves = keepsHalves && precision === Precision.HALF && port.format.kind === "float";
    const array = frame.allocate(port.format, length, asHalves);
    frame.outputs[k].readOutput(array, port, name);
    return array;
  });
  return arrays.length === 1 ? arrays[0] : arrays;
}

/** The packing, if the call takes one narrow value to one of the same format, be it as values or as bits. */
function mappedPacking({ operands, results }: Kernel, { inputs, outputs }: Frame): Packing | undefined {
  if (operands.length + results.length !== 2) return undefined;
  if (operands[0].format !== results[0].format) return undefined;
  if (operands[0].format.kind === "bits") return packingOfFormat(operands[0].format);
  return inputs[0].packing === outputs[0].packing ? inputs[0].packing : undefined;
}

function runInPlace({ loop, operands, results, tileLength }: Kernel, array: Elements): void {
  const frame = Frame.bind("", operands, 1, array);
  frame.outputs[0].readOutput(array, results[0], "");
  frame.run(loop, operands, results, tileLength, array.length);
  frame.release();
}

function run(kernel: Kernel, frame: Frame, length: number): void {
  const { loop, shortcuts, operands, results, tileLength } = kernel;
  // A single tile is read whole before any of it is written, so only longer arrays can clobber their inputs.
  if (length > tileLength) {
    frame.protectInputs();
    const packing = mappedPacking(kernel, frame);
    const table = packing && narrowTable(kernel, packing, length, runInPlace);
    if (table) return lookUp(table, frame.inputs[0], frame.outputs[0]);
  }
  frame.run(
    shortcuts?.get(frame.inputs[operands.length - 1].source) ?? loop,
    operands,
    results,
    tileLength,
    length,
  );
}

function callArrays(routine: Routine, frame: Frame, longest: number, out: unknown): unknown {
  const { length } = frame.inputs[longest];
  if (out !== undefined) readOutputs(frame, out, routine, longest);
  const precision = frame.precision(routine.narrowest);
  if (out === undefined) out = allocateOutputs(frame, routine, precision, length);
  run(frame.kernelFor(routine, precision), frame, length);
  return out;
}

/** Calls a routine with the arguments a, b, ..., the one after its operands being `out`. */
export function call(
  routine: Routine,
  a: unknown,
  b?: unknown,
  c?: unknown,
  d?: unknown,
  e?: unknown,
  f?: unknown,
): unknown {
  const { name } = routine;
  const kernel = routine.kernels[Precision.NONE];
  const { operands, results } = kernel;
  const arity = operands.length;
  if (arity === 1 && isCallback(routine.refuses, a, b, c, d)) return call(routine, a);
  const last = arity === 1 ? b : arity === 2 ? c : arity === 3 ? d : e;
  checkMeaning(routine, a, b, last);
  const given = countGiven(a, b, c, d, e, f);
  if (given > arity + 1) {
    const names = operands.map((port) => port.name).join(", ");
    throw new TypeError(`${name}: expected ${names} and an optional out, got ${given} arguments`);
  }
  const out = outOf(last, name);

  const frame = Frame.bind(name, operands, results.length, a, b, c, d);
  const longest = frame.longest(operands, name);
  if (longest < 0 && out !== undefined) {
    throw new TypeError(
      `${name}: expected nothing after its ${arity} number${arity > 1 ? "s" : ""}, got ${describe(out)}; out needs an array operand`,
    );
  }
  const result = longest < 0 ? callNumbers(kernel, frame) : callArrays(routine, frame, longest, out);
  frame.release();
  return result;
}

function callNumbers(kernel: Kernel, { inputs }: Frame): unknown {
  const at = (k: number): number => inputs[k]?.source as number;
  return onNumbersOf(kernel)(at(0), at(1), at(2), at(3));
}
