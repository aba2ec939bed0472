/**
 * The direct route of formulas, for a call like the one before: numbers where it had numbers, and elsewhere arrays
 * of one tile at most and of just the class that it computed in. Anything else, errors included, goes the general way.
 */
import { builtinBuffer } from "../engine/arrays.ts";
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
import { readNumber, siteFor, type Variables } from "./variables.ts";

const doubles = new Float64Array(memory.buffer);

export class Repeat {
  private readonly program: Program;
  private readonly run: PlannedPass["run"];
  private readonly format: Format;
  /** Whether it gives one number. If not, all its results are arrays. */
  private readonly givesNumber: boolean;
  /** The variables, by how they were given. An array that no result needs has no slot. */
  private readonly arrays: { name: string; slot: Slot | undefined; array: unknown }[] = [];
  private readonly scalars: { name: string; site: number; index: number }[] = [];
  private readonly constants: string[] = [];
  private readonly outputs: { slot: Slot; array: unknown }[];
  private readonly numbers: Numbers;
  private readonly sizes = [1, 1];
  /** Tells when a getter has called this same route, and so written over what had been read. */
  private calls = 0;

  private constructor(
    { program, inputs, given, settings }: Binding,
    { passes: [pass] }: Run,
    givesNumber: boolean,
  ) {
    this.program = program;
    this.run = pass.planned.run;
    this.format = settings.precision === Precision.SINGLE ? F32 : F64;
    this.givesNumber = givesNumber;
    this.outputs = pass.stores.map(({ slot }) => ({ slot, array: undefined }));
    this.numbers = new Numbers(
      pass.planned.numbers,
      Float64Array.from(given, (value) => (typeof value === "number" ? value : 0)),
    );
    const slots = new Map(pass.loads.map(({ operand, slot }) => [operand, slot]));
    program.graph.inputs.forEach(({ name }, index) => {
      if (inputs[index].array) this.arrays.push({ name, slot: slots.get(inputs[index]), array: undefined });
      else if (!Object.is(given[index], CONSTANTS.get(name)))
        this.scalars.push({ name, site: siteFor(name), index });
      else this.constants.push(name);
    });
  }

  /** The route for calls like the one that is bound, if that is simple enough. */
  static of(binding: Binding, run: Run): Repeat | undefined {
    const { layout, settings, program } = binding;
    const { passes, results } = run.plan;
    const {
      shape: { columns },
      stores,
    } = passes[0];
    if (passes.length > 1 || columns & LONG || settings.grid || settings.integerKinds.some(Boolean))
      return undefined;
    const isRow = (k: number): boolean =>
      layout[3 * k] === Form.FLAT && layout[3 * k + 2] === columns && columns !== ONE;
    const givesNumber = !program.graph.isTuple && results[0].axes === 0;
    const isSimple =
      program.graph.inputs.every(
        ({ format }, k) => format.kind === "float" && (layout[3 * k] === Form.NUMBER || isRow(k)),
      ) &&
      !stores.some(({ port }) => port?.isFraction) &&
      (givesNumber || results.every(({ isArray }) => isArray));
    return isSimple ? new Repeat(binding, run, givesNumber) : undefined;
  }

  /** The result, or undefined if the call is not like the one before. */
  call(variables: Variables, argument: unknown, caller: string): unknown {
    const { arrays, outputs, format } = this;
    const turn = (this.calls = (this.calls + 1) & 0xfffffff);
    const length = this.readVariables(variables);
    const isBare =
      outputs.length === 1 && !this.program.graph.isTuple && lengthAs(format, argument) === length;
    const out = isBare ? argument : outOf(argument, caller);
    if (isBare) outputs[0].array = out;
    const suits =
      length > 0 &&
      (this.givesNumber ? out === undefined : isBare || this.readOutputs(out, length)) &&
      turn === this.calls;

    for (let k = 0; k < arrays.length; k++) {
      const { array, slot } = arrays[k];
      if (suits && slot !== undefined) put(array as Elements, format, slot, length);
      arrays[k].array = undefined;
    }
    let result: unknown;
    if (suits) {
      this.sizes[1] = length;
      this.numbers.write(this.sizes);
      this.run(1, length, 1);
      if (this.givesNumber) return doubles[outputs[0].slot.address >> 3];
      result = out ?? (this.program.graph.isTuple ? outputs.map(({ array }) => array) : outputs[0].array);
    }
    for (let k = 0; k < outputs.length; k++) {
      if (suits) take(outputs[k].array as Elements, format, outputs[k].slot, length);
      outputs[k].array = undefined;
    }
    return result;
  }

  /** The length of the arrays, or 0 if the variables do not suit. */
  private readVariables(variables: Variables): number {
    const { arrays, scalars, constants } = this;
    let length = 1;
    for (let k = 0; k < scalars.length; k++) {
      const { name, site, index } = scalars[k];
      if (!readNumber(variables, name, site, this.numbers.variables, index)) return 0;
    }
    for (let k = 0; k < constants.length; k++) if (constants[k] in variables) return 0;
    for (let k = 0; k < arrays.length; k++) {
      const own = lengthAs(this.format, (arrays[k].array = variables[arrays[k].name]));
      if (own < 2 || (k > 0 && own !== length)) return 0;
      length = own;
    }
    return length > this.program.rowLimit ? 0 : length;
  }

  /** Whether each output suits, and has a buffer of its own. Without `out` they are new. */
  private readOutputs(out: unknown, length: number): boolean {
    const { outputs, format } = this;
    const { isTuple } = this.program.graph;
    if (isTuple && out !== undefined && !(Array.isArray(out) && out.length === outputs.length)) return false;
    for (let k = 0; k < outputs.length; k++) {
      const array = (outputs[k].array =
        out === undefined ? new format.Array(length) : isTuple ? (out as unknown[])[k] : out);
      if (lengthAs(format, array) !== length) return false;
      for (let j = 0; j < k && out !== undefined; j++)
        if (builtinBuffer.call(array) === builtinBuffer.call(outputs[j].array)) return false;
    }
    return true;
  }
}
