/** The calling rules that concern several arguments at once. Functions, reductions and formulas all bind through here. */
import { builtinClass, describe, isRecord } from "./arrays.ts";
import { SINGLE_GRID, type Elements, type Format, type Grid } from "./formats.ts";
import { Operand } from "./operand.ts";
import { clobbers, isolate, overlaps } from "./overlap.ts";
import { packingOfFormat } from "./packing.ts";
import { Precision, type Kernel, type Port, type Routine } from "./routine.ts";

/** Throws unless a function that takes no `out` was given no more than its operands, which the message lists. */
export function checkCount(caller: string, given: number, ...names: string[]): void {
  if (given > names.length)
    throw new TypeError(`${caller}: expected only ${names.join(" and ")}, got ${given} arguments`);
}

/** How many arguments there are, but for any undefined ones at the end. */
export function countGiven(
  a: unknown,
  b: unknown,
  c: unknown,
  d?: unknown,
  e?: unknown,
  f?: unknown,
): number {
  if (f !== undefined || e !== undefined) return f === undefined ? 5 : 6;
  if (d !== undefined || c !== undefined) return d === undefined ? 3 : 4;
  return b !== undefined ? 2 : a !== undefined ? 1 : 0;
}

/** What a last argument gives as `out`: itself, unless it is `{ out }`. */
export function outOf(argument: unknown, caller: string): unknown {
  if (ArrayBuffer.isView(argument) || Array.isArray(argument)) return argument;
  // The first test settles the usual case, without the slow look at a prototype.
  if (argument?.constructor !== Object && !isRecord(argument)) return argument;
  for (const key in argument as object) {
    if (key !== "out")
      throw new TypeError(`${caller}: expected out or { out }, got the key ${key} in ${describe(argument)}`);
  }
  return (argument as { out?: unknown }).out;
}

/** Throws unless `out` is a tuple of this many. */
export function checkTuple(out: unknown, count: number, caller: string): asserts out is unknown[] {
  if (Array.isArray(out) && out.length === count) return;
  const got = Array.isArray(out) ? `a tuple of ${out.length}` : describe(out);
  throw new TypeError(`${caller}: out must be a tuple of ${count} arrays, got ${got}`);
}

/** The arguments of one call. It can serve the next one, so that a repeated call allocates nothing. */
export class Binder {
  readonly inputs: Operand[];
  readonly outputs: Operand[];

  constructor(inputCount: number, outputCount: number) {
    this.inputs = Array.from({ length: inputCount }, () => new Operand());
    this.outputs = Array.from({ length: outputCount }, () => new Operand());
  }

  /** The index of the array that the others broadcast to, or -1 if all are numbers. Any other length throws. */
  longest(ports: readonly Port[], caller: string): number {
    const { inputs } = this;
    let longest = -1;
    for (let k = 0; k < inputs.length; k++) {
      if (inputs[k].array === undefined) continue;
      if (longest < 0 || (inputs[longest].length === 1 && inputs[k].length !== 1)) longest = k;
      else if (inputs[k].length !== 1)
        checkLength(inputs[k], ports[k], inputs[longest], ports[longest], caller);
    }
    return longest;
  }

  /** Throws if this output shares an element with an earlier one. */
  checkApart(index: number, ports: readonly Port[], caller: string): void {
    for (let k = 0; k < index; k++) {
      if (overlaps(this.outputs[index], this.outputs[k]))
        throw new RangeError(
          `${caller}: ${ports[k].name} and ${ports[index].name} must lie apart, got arrays that overlap`,
        );
    }
  }

  /** The widest that any floating-point array counts as, or the narrowest. Outputs count only beside such an operand. */
  precision(narrowest = false): number {
    const { inputs, outputs } = this;
    let chosen: number = Precision.NONE;
    for (let k = 0; k < inputs.length; k++) {
      const { precision } = inputs[k];
      if (precision === Precision.NONE) continue;
      if (chosen === Precision.NONE || precision < chosen === narrowest) chosen = precision;
    }
    if (chosen === Precision.NONE || narrowest) return chosen;
    // Different narrow formats give f32 anyway, so such an output changes no bit.
    const own = chosen === Precision.HALF && sharedGrid(inputs) === SINGLE_GRID ? Precision.SINGLE : chosen;
    for (let k = 0; k < outputs.length; k++)
      if (outputs[k].array !== undefined && outputs[k].precision > own)
        chosen = Math.max(chosen, outputs[k].precision);
    return chosen;
  }

  /** The routine's kernel at this precision, and for the narrow format of these arguments. */
  kernelFor({ kernels, onGrid, narrowest }: Routine, precision: number): Kernel {
    if (precision !== Precision.HALF || !onGrid) return kernels[precision];
    return onGrid(narrowest ? this.inputs.reduce(coarserGrid, SINGLE_GRID) : this.grid()!);
  }

  /** The values that the narrow arrays among the arguments can have. */
  grid(): Grid | undefined {
    return sharedGrid(this.outputs, sharedGrid(this.inputs));
  }

  /**
   * A new array for results in this format, or with `asHalves`, of the class of the first narrow operand. If those
   * differ in format, it is a Float32Array.
   */
  allocate(format: Format, length: number, asHalves: boolean): unknown {
    if (!asHalves) return new (packingOfFormat(format)?.Bits ?? format.Array)(length);
    if (sharedGrid(this.inputs) === SINGLE_GRID) return new Float32Array(length);
    const { source, kind, packing } = this.inputs.find(({ precision }) => precision === Precision.HALF)!;
    if (kind !== "Float16Array") return new packing!.Bits(length);
    return new (ArrayBuffer.isView(source) ? builtinClass(kind) : ponyfillOf(source as Elements))(length);
  }

  /** Copies any input that writing the outputs tile by tile would spoil. */
  protectInputs(): void {
    const { inputs, outputs } = this;
    for (let j = 0; j < outputs.length; j++) {
      if (outputs[j].array === undefined) continue;
      for (let k = 0; k < inputs.length; k++) if (clobbers(outputs[j], inputs[k])) isolate(inputs[k]);
    }
  }

  /** Lets go of the user's arrays. */
  release(): void {
    for (let k = 0; k < this.inputs.length; k++) this.inputs[k].release();
    for (let k = 0; k < this.outputs.length; k++) this.outputs[k].release();
  }
}

const gridOf = ({ array, packing }: Operand): Grid | undefined => array && packing?.grid;

/** The grid of the narrow arrays among these, and of any found before. If they differ it is that of f32. */
function sharedGrid(operands: readonly Operand[], found?: Grid): Grid | undefined {
  for (let k = 0; k < operands.length; k++) {
    const grid = gridOf(operands[k]);
    if (grid) found = found === undefined || found === grid ? grid : SINGLE_GRID;
  }
  return found;
}

function coarserGrid(found: Grid, operand: Operand): Grid {
  const grid = gridOf(operand);
  return grid && grid.epsilon > found.epsilon ? grid : found;
}

/** The Float16Array of @petamoriken/float16 that this array's class is, or extends. */
function ponyfillOf({ constructor: Type }: object): Float64ArrayConstructor {
  while (!Object.hasOwn(Type, Symbol.for("__Float16Array__"))) Type = Object.getPrototypeOf(Type);
  return Type as Float64ArrayConstructor;
}

export function checkLength(
  operand: Operand,
  port: Port,
  model: Operand,
  modelPort: Port,
  caller: string,
): void {
  if (operand.length === model.length) return;
  throw new RangeError(
    `${caller}: ${port.name} must have the length of ${modelPort.name}, ${model.length}, got ${operand.length}`,
  );
}
