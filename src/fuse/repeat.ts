/**
 * The direct route of formulas, for a call like the one before: numbers where it had numbers, and elsewhere arrays
 * of one tile at most and of just the class that it computed in. Anything else, errors included, goes the general way.
 *
 * Each variable goes to wasm memory as it is read. A getter that runs a formula meanwhile spoils them, and so sends
 * the call the general way too.
 */
import { arrayKind, builtinBuffer, builtinLength, builtinSet } from "../engine/arrays.ts";
import { outOf } from "../engine/binder.ts";
import { lengthAs, put, take } from "../engine/direct.ts";
import { F32, F64, type Elements, type Format } from "../engine/formats.ts";
import { memory, type Slot } from "../engine/memory.ts";
import { Precision } from "../engine/routine.ts";
import type { Binding } from "./binding.ts";
import { CONSTANTS } from "./language/names.ts";
import { Numbers } from "./numbers.ts";
import type { PlannedPass } from "./planning/plan.ts";
import { Form, LONG, ONE } from "./planning/shapes.ts";
import type { Program } from "./program.ts";
import type { Run } from "./run.ts";
import { readNumber, siteFor, type NumberVariable, type Variables } from "./variables.ts";

const doubles = new Float64Array(memory.buffer);

interface Output {
  readonly slot: Slot;
  readonly format: Format;
  /** The kind of its array if that holds integers, and otherwise "". */
  readonly integerKind: string;
}

function fits(array: unknown, { format, integerKind }: Output, length: number): boolean {
  if (integerKind === "") return lengthAs(format, array) === length;
  return arrayKind(array) === integerKind && builtinLength.call(array) === length;
}

function fill(array: unknown, { slot, format, integerKind }: Output, length: number): void {
  if (integerKind === "") take(array as Elements, format, slot, length);
  else builtinSet.call(array, slot.view(format, length));
}

export class Repeat {
  private readonly program: Program;
  private readonly run: PlannedPass["run"];
  private readonly format: Format;
  private readonly gives: "number" | "array" | "tuple";
  /** The variables, by how they were given. An array that no result needs has no slot. */
  private readonly arrays: { name: string; slot: Slot | undefined }[] = [];
  /** Arrays of length 1, as an AudioParam is between its changes. */
  private readonly lones: Repeat["arrays"] = [];
  private readonly scalars: NumberVariable[] = [];
  private readonly constants: string[] = [];
  private readonly outputs: Output[];
  /** The arrays of a tuple, between their check and their filling. */
  private readonly targets: unknown[];
  private readonly numbers: Numbers;
  private readonly sizes = [1, 1];

  private constructor(
    { program, inputs, given, settings }: Binding,
    { passes: [pass] }: Run,
    gives: Repeat["gives"],
  ) {
    this.program = program;
    this.run = pass.planned.run;
    this.format = settings.precision === Precision.SINGLE ? F32 : F64;
    this.gives = gives;
    this.outputs = pass.stores.map(({ slot, port: { format } }, k) => ({
      slot,
      format,
      integerKind: settings.integerKinds[k],
    }));
    this.targets = pass.stores.map(() => null);
    this.numbers = new Numbers(pass.planned.numbers);
    const slots = new Map(pass.loads.map(({ operand, slot }) => [operand, slot]));
    program.graph.inputs.forEach(({ name }, k) => {
      const { array, length } = inputs[k];
      if (array) (length === 1 ? this.lones : this.arrays).push({ name, slot: slots.get(inputs[k]) });
      else if (Object.is(given[k], CONSTANTS.get(name))) this.constants.push(name);
      else this.scalars.push({ name, site: siteFor(name), ...this.numbers.cellsOf(k) });
    });
  }

  /** The route for calls like the one that is bound, if that is simple enough. */
  static of(binding: Binding, run: Run): Repeat | undefined {
    const { layout, settings, program } = binding;
    const { passes, results } = run.plan;
    const { shape, stores } = passes[0];
    if (passes.length > 1 || shape.columns & LONG || settings.grid) return undefined;
    const isRow = (k: number): boolean =>
      layout[3 * k] === Form.FLAT &&
      [shape.columns, ONE].includes(layout[3 * k + 2]) &&
      shape.columns !== ONE;
    const gives = program.graph.isTuple ? "tuple" : results[0].axes === 0 ? "number" : "array";
    const isSimple =
      program.graph.inputs.every(
        ({ format }, k) => format.kind === "float" && (layout[3 * k] === Form.NUMBER || isRow(k)),
      ) &&
      !stores.some(({ port }) => port?.isFraction) &&
      (gives === "number" || results.every(({ isArray }) => isArray));
    return isSimple ? new Repeat(binding, run, gives) : undefined;
  }

  /** The result, or undefined if the call is not like the one before. */
  call(variables: Variables, argument: unknown, caller: string): unknown {
    const { gives, numbers } = this;
    const output = this.outputs[0];
    const turn = numbers.claim();
    const length = this.load(variables);
    if (length === 0) return undefined;

    let out = argument;
    if (gives !== "array" || !fits(out, output, length)) {
      out = outOf(argument, caller);
      if (gives === "tuple") return this.callForTuple(out, length, turn);
      if (gives === "number" ? out !== undefined : !(out = this.targetFor(output, out, length)))
        return undefined;
    }
    if (!this.compute(length, turn)) return undefined;
    if (gives === "number") return doubles[output.slot.address >> 3];
    fill(out, output, length);
    return out;
  }

  /** Puts the variables in place. Returns the length of the arrays, or 0 if any variable does not suit. */
  private load(variables: Variables): number {
    const { arrays, lones, scalars, constants, format } = this;
    for (let k = 0; k < scalars.length; k++) if (!readNumber(variables, scalars[k])) return 0;
    for (let k = 0; k < constants.length; k++) if (constants[k] in variables) return 0;
    for (let k = 0; k < lones.length; k++) {
      const { name, slot } = lones[k];
      const array = variables[name];
      if (lengthAs(format, array) !== 1) return 0;
      if (slot !== undefined) put(array as Elements, format, slot, 1);
    }
    let length = 1;
    for (let k = 0; k < arrays.length; k++) {
      const { name, slot } = arrays[k];
      const array = variables[name];
      const own = lengthAs(format, array);
      if (k > 0 ? own !== length : own < 2 || own > this.program.rowLimit) return 0;
      if (slot !== undefined) put(array as Elements, format, slot, own);
      length = own;
    }
    return length;
  }

  private compute(length: number, turn: number): boolean {
    const { numbers, sizes } = this;
    if (!numbers.holds(turn)) return false;
    sizes[1] = length;
    numbers.writeCounts(sizes);
    this.run(1, length, 1);
    return true;
  }

  /** The given array if it suits, or without one a new one. */
  private targetFor(output: Output, given: unknown, length: number): unknown {
    if (given !== undefined) return fits(given, output, length) ? given : undefined;
    return output.integerKind === "" ? new output.format.Array(length) : undefined;
  }

  /** Each given array must have a buffer of its own. */
  private callForTuple(out: unknown, length: number, turn: number): unknown {
    const { outputs, targets } = this;
    let suits = out === undefined || (Array.isArray(out) && out.length === outputs.length);
    for (let k = 0; suits && k < outputs.length; k++) {
      const given = (out as unknown[] | undefined)?.[k];
      targets[k] = this.targetFor(outputs[k], given, length);
      suits = Boolean(targets[k]) && (given !== undefined || out === undefined) && this.numbers.holds(turn);
      for (let j = 0; suits && out !== undefined && j < k; j++)
        suits = builtinBuffer.call(given) !== builtinBuffer.call(targets[j]);
    }
    const result = suits && this.compute(length, turn) ? (out ?? [...targets]) : undefined;
    for (let k = 0; k < outputs.length; k++) {
      if (result !== undefined) fill(targets[k], outputs[k], length);
      targets[k] = null;
    }
    return result;
  }
}
