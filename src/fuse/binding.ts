/** Binds a formula to the arguments of one call, by the calling rules of the engine, and finds its plan. */
import { describe } from "../engine/arrays.ts";
import { Binder, checkTuple, outOf } from "../engine/binder.ts";
import { F32, F64 } from "../engine/formats.ts";
import { VECTOR_LENGTH } from "../engine/layout.ts";
import type { Operand } from "../engine/operand.ts";
import { areInStep, isolate, overlaps } from "../engine/overlap.ts";
import { floatPort, Precision, type Port } from "../engine/routine.ts";
import type { Plan } from "./planning/plan.ts";
import { EMPTY, Form, LONG, ONE, sizeOf, WIDE, type Dimension, type NodeShape } from "./planning/shapes.ts";
import type { Settings } from "./planning/specialise.ts";
import type { Program, Shaped } from "./program.ts";
import { Run } from "./run.ts";

const LEAST_WIDE = 32;

const isNumber = ({ axes }: NodeShape): boolean => axes === 0;

/** The state of one call. It can serve the next one, so that a repeated call allocates nothing. */
export class Binding extends Binder {
  readonly program: Program;
  /** The value of each variable, as the user gave it. */
  readonly given: unknown[];
  /** The distinct sizes of the call's dimensions. */
  readonly sizes: number[] = [1];
  readonly layout: number[];
  readonly settings: { -readonly [Key in keyof Settings]: Settings[Key] } & { integerKinds: string[] };
  /** Each result's `out`. A number has none, and goes to its cell. */
  private readonly targets: unknown[];
  private readonly cells: Float64Array[];
  private readonly ports: Port[];
  private readonly runs = new WeakMap<Plan, Run>();
  private sizeCount = 1;
  /** The tuple that was given as `out`, while it holds every result. */
  private tuple: unknown[] | undefined = undefined;

  constructor(program: Program) {
    const { inputs, results, isTuple } = program.graph;
    super(inputs.length, results.length);
    this.program = program;
    this.given = inputs.map(() => null);
    this.layout = inputs.flatMap(() => [0, 0, 0]);
    this.settings = {
      precision: Precision.NONE,
      grid: undefined,
      integerKinds: results.map(() => ""),
      mayKeep: false,
    };
    this.targets = results.map(() => null);
    this.cells = results.map(() => new Float64Array(1));
    this.ports = results.map((_, k) => floatPort(isTuple ? `out[${k}]` : "out"));
  }

  /**
   * Checks `given` and `out`, and returns the run. Nothing has been written by then. With `resultsOnly`, no
   * intermediate array goes to `out`, as when the call can be cut short.
   */
  bind(out: unknown, caller: string, resultsOnly: boolean): Run {
    const { program, inputs, outputs, settings } = this;
    for (let k = 0; k < inputs.length; k++)
      inputs[k].readInput(this.given[k], program.graph.inputs[k], caller);
    const shaped = this.shape(caller);
    this.readTargets(out, caller);

    // Reduced values are f64 whatever their outputs are, so those are read only after the precision is known.
    this.readOutputs(shaped, true, caller);
    const natural = this.precision();
    settings.precision = program.isDouble || natural === Precision.NONE ? Precision.DOUBLE : natural;
    settings.grid = settings.precision === Precision.HALF ? this.grid() : undefined;
    this.readOutputs(shaped, false, caller);
    this.allocateOutputs(shaped, natural, caller);
    settings.mayKeep =
      !resultsOnly && settings.precision !== Precision.HALF && outputs[0].precision === settings.precision;

    let plan = shaped.planFor(settings);
    while (plan.rowLimit < program.rowLimit) {
      program.rowLimit = plan.rowLimit;
      plan = this.shape(caller).planFor(settings);
    }
    this.protect(plan);
    return this.runOf(plan);
  }

  runOf(plan: Plan): Run {
    let run = this.runs.get(plan);
    if (run === undefined) this.runs.set(plan, (run = new Run(plan, this)));
    return run;
  }

  /** Returns the result, and lets go of the user's arrays. */
  finish(): unknown {
    const { targets, cells } = this;
    const result = this.tuple ?? (this.program.graph.isTuple ? this.results() : (targets[0] ?? cells[0][0]));
    this.release();
    return result;
  }

  override release(): void {
    super.release();
    for (let k = 0; k < this.given.length; k++) this.given[k] = null;
    for (let k = 0; k < this.targets.length; k++) this.targets[k] = null;
    this.tuple = undefined;
  }

  private results(): unknown[] {
    return this.targets.map((target, k) => target ?? this.cells[k][0]);
  }

  private dimensionOf(size: number): Dimension {
    if (size === 1) return ONE;
    let index = 1;
    while (index < this.sizeCount && this.sizes[index] !== size) index++;
    if (index === this.sizeCount) this.sizes[this.sizeCount++] = size;
    if (size === 0) return 8 * index + EMPTY + LONG;
    return 8 * index + (size > this.program.rowLimit ? LONG : this.isWide(size) ? WIDE : 0);
  }

  private isWide(size: number): boolean {
    if (size < LEAST_WIDE || size % VECTOR_LENGTH > 0) return false;
    for (let k = 0; k < this.inputs.length; k++)
      if (this.inputs[k].isMatrix && this.inputs[k].length === size) return true;
    return false;
  }

  private shape(caller: string): Shaped {
    const { inputs, layout } = this;
    this.sizeCount = 1;
    for (let k = 0; k < inputs.length; k++) {
      const { array, isMatrix, rows, length } = inputs[k];
      layout[3 * k] = array === undefined ? Form.NUMBER : isMatrix ? Form.MATRIX : Form.FLAT;
      layout[3 * k + 1] = this.dimensionOf(rows);
      layout[3 * k + 2] = this.dimensionOf(length);
    }
    return this.program.shapedFor(layout, this.sizes, caller);
  }

  private readTargets(argument: unknown, caller: string): void {
    const { targets } = this;
    const out = outOf(argument, caller);
    if (out === undefined || !this.program.graph.isTuple) {
      for (let k = 0; k < targets.length; k++) targets[k] = out;
      return;
    }
    checkTuple(out, targets.length, caller);
    for (let k = 0; k < targets.length; k++) targets[k] = out[k];
    this.tuple = targets.includes(undefined) ? undefined : out;
  }

  private readOutputs({ results }: Shaped, areArrays: boolean, caller: string): void {
    for (let k = 0; k < results.length; k++) {
      const target = this.targets[k];
      if (results[k].isArray !== areArrays || target === undefined) continue;
      if (isNumber(results[k]))
        throw new TypeError(
          `${caller}: the formula gives a number, so it takes no ${this.ports[k].name}, got ${describe(target)}`,
        );
      this.outputs[k].readOutput(target, this.ports[k], caller, true);
      this.fit(this.outputs[k], results[k], this.ports[k], caller);
    }
  }

  /** Throws unless the output has the result's shape, or is flat and as long. */
  private fit(output: Operand, shape: NodeShape, { name }: Port, caller: string): void {
    const rows = sizeOf(shape.rows, this.sizes);
    const columns = sizeOf(shape.columns, this.sizes);
    if (
      output.isMatrix ? output.rows !== rows || output.length !== columns : output.length !== rows * columns
    ) {
      const wanted = shape.hasMatrix
        ? `shape of the result, ${rows} × ${columns}`
        : `length of the result, ${columns}`;
      throw new RangeError(
        `${caller}: ${name} must have the ${wanted}, got ${output.isMatrix ? `${output.rows} × ` : ""}${output.length}`,
      );
    }
    if (!output.isMatrix) output.reshape(rows, columns);
  }

  private allocateOutputs({ results }: Shaped, precision: number, caller: string): void {
    const { outputs, targets, ports, sizes } = this;
    for (let k = 0; k < results.length; k++) {
      const shape = results[k];
      if (targets[k] === undefined) {
        const own = shape.isArray ? precision : Precision.DOUBLE;
        const length = sizeOf(shape.rows, sizes) * sizeOf(shape.columns, sizes);
        if (!isNumber(shape))
          targets[k] = this.allocate(own === Precision.SINGLE ? F32 : F64, length, own === Precision.HALF);
        outputs[k].readOutput(targets[k] ?? this.cells[k], ports[k], caller);
        this.fit(outputs[k], shape, ports[k], caller);
      }
      this.checkApart(k, ports, caller);
      this.settings.integerKinds[k] = outputs[k].precision === Precision.NONE ? outputs[k].kind : "";
    }
  }

  /** Copies any input that an output would spoil: one out of step with it, or one that a later pass reads. */
  private protect({ lastRead, firstWritten }: Plan): void {
    const { inputs, outputs } = this;
    for (let j = 0; j < outputs.length; j++) {
      for (let k = 0; k < inputs.length; k++) {
        if (
          lastRead[k] < firstWritten[j] ||
          (lastRead[k] === firstWritten[j] && areInStep(outputs[j], inputs[k]))
        )
          continue;
        if (overlaps(outputs[j], inputs[k])) isolate(inputs[k]);
      }
    }
  }
}
