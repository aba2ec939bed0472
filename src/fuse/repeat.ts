/**
 * The direct route of formulas, for a call like the one before: numbers where it had numbers, and elsewhere arrays
 * of one tile at most and of just the class that it computed in. Anything else, errors included, goes the general way.
 */
import { builtinBuffer } from "../engine/arrays.ts";
import { outOf } from "../engine/binder.ts";
import { lengthAs, put, take } from "../engine/direct.ts";
import { F32, F64, type Elements, type Format } from "../engine/formats.ts";
import { memory } from "../engine/memory.ts";
import { Precision } from "../engine/routine.ts";
import type { Region } from "../engine/transfer.ts";
import type { Binding } from "./binding.ts";
import type { PassRun } from "./pass-run.ts";
import { Form, LONG, ONE } from "./planning/shapes.ts";
import type { Run } from "./run.ts";

const doubles = new Float64Array(memory.buffer);
const tile: Region = { row: 0, rows: 1, column: 0, columns: 0 };

export class Repeat {
  readonly binding: Binding;
  private readonly pass: PassRun;
  private readonly format: Format;
  private readonly isArray: boolean[];
  /** For each load, the index of its variable. */
  private readonly sources: number[];
  /** Whether it gives one number. If not, all its results are arrays. */
  private readonly givesNumber: boolean;
  private readonly outputs: unknown[];

  private constructor(binding: Binding, pass: PassRun, format: Format, givesNumber: boolean) {
    this.binding = binding;
    this.pass = pass;
    this.format = format;
    this.isArray = binding.inputs.map(({ array }) => array !== undefined);
    this.sources = pass.planned.loads.map(({ location }) => location.index);
    this.givesNumber = givesNumber;
    this.outputs = pass.stores.map(() => null);
  }

  /** The route for calls like the one that is bound, if that is simple enough. */
  static of(binding: Binding, { passes, plan }: Run): Repeat | undefined {
    const { layout, settings, program } = binding;
    const [pass] = passes;
    const { shape, stores } = pass.planned;
    if (passes.length > 1 || shape.columns & LONG || settings.grid || settings.integerKinds.some(Boolean))
      return undefined;
    const isPlain = program.graph.inputs.every(
      ({ format }, k) =>
        format.kind === "float" &&
        (layout[3 * k] === Form.NUMBER ||
          (layout[3 * k] === Form.FLAT && layout[3 * k + 2] === shape.columns && shape.columns !== ONE)),
    );
    const givesNumber = !program.graph.isTuple && plan.results[0].axes === 0;
    if (
      !isPlain ||
      stores.some(({ port }) => port?.isFraction) ||
      !(givesNumber || plan.results.every(({ isArray }) => isArray))
    )
      return undefined;
    return new Repeat(binding, pass, settings.precision === Precision.SINGLE ? F32 : F64, givesNumber);
  }

  /** Runs the call whose variables the binding holds, or returns undefined. */
  call(argument: unknown, caller: string): unknown {
    const { binding, pass, format, isArray, sources, outputs } = this;
    const { given, inputs, program } = binding;
    let length = 1;
    for (let k = 0; k < given.length; k++) {
      if (isArray[k]) {
        const own = lengthAs(format, given[k]);
        if (own < 2 || (length > 1 && own !== length)) return undefined;
        length = own;
      } else {
        if (typeof given[k] !== "number") return undefined;
        inputs[k].source = given[k];
      }
    }
    if (length > program.rowLimit) return undefined;

    const { isTuple } = program.graph;
    let out = argument;
    if (this.givesNumber ? out !== undefined : isTuple || lengthAs(format, out) !== length) {
      out = outOf(argument, caller);
      if (this.givesNumber || !this.readOutputs(out, length)) return undefined;
    } else {
      outputs[0] = out;
    }

    const { loads, stores } = pass;
    for (let k = 0; k < loads.length; k++) put(given[sources[k]] as Elements, format, loads[k].slot, length);
    for (let k = 0; k < given.length; k++) given[k] = null;
    binding.sizes[1] = tile.columns = length;
    pass.compute(tile, true);
    if (this.givesNumber) return doubles[stores[0].slot.address >> 3];

    out ??= isTuple ? [...outputs] : outputs[0];
    for (let k = 0; k < stores.length; k++) {
      take(outputs[k] as Elements, format, stores[k].slot, length);
      outputs[k] = null;
    }
    return out;
  }

  /** Fills `outputs` with arrays that suit, each with a buffer of its own, or returns false. */
  private readOutputs(out: unknown, length: number): boolean {
    const { outputs, format } = this;
    const { isTuple } = this.binding.program.graph;
    if (isTuple && out !== undefined && !(Array.isArray(out) && out.length === outputs.length)) return false;
    for (let k = 0; k < outputs.length; k++) {
      const array = out === undefined ? new format.Array(length) : isTuple ? (out as unknown[])[k] : out;
      let suits = lengthAs(format, array) === length;
      for (let j = 0; j < k && suits && out !== undefined; j++)
        suits = builtinBuffer.call(array) !== builtinBuffer.call(outputs[j]);
      outputs[k] = array;
      if (!suits) return (outputs.fill(null), false);
    }
    return true;
  }
}
