/** Calls a formula on this thread, by the direct route if it can. */
import { Binding } from "./binding.ts";
import type { Program } from "./program.ts";
import { Repeat } from "./repeat.ts";
import type { Run } from "./run.ts";
import { checkVariables, readVariables } from "./variables.ts";

export class Caller {
  readonly program: Program;
  /** Taken while a call is under way, so that a getter which calls the formula gets a binding of its own. */
  private spare: Binding | undefined = undefined;
  private readonly repeats = new WeakMap<Run, Repeat | undefined>();
  private repeat: Repeat | undefined = undefined;

  constructor(program: Program) {
    this.program = program;
  }

  /** The result, if the call is like the one before. */
  tryRepeat(variables: unknown, out: unknown, caller: string): unknown {
    checkVariables(variables, caller);
    return this.repeat?.call(variables, out, caller);
  }

  /** A binding with the variables read, which `settle` gives back. */
  open(variables: unknown, caller: string): Binding {
    checkVariables(variables, caller);
    const binding = this.spare ?? new Binding(this.program);
    this.spare = undefined;
    readVariables(variables, this.program.graph.inputs, binding.given, caller);
    return binding;
  }

  /** The result of a run that has ended. */
  settle(binding: Binding, run: Run): unknown {
    if (!this.repeats.has(run)) this.repeats.set(run, Repeat.of(binding, run));
    this.repeat = this.repeats.get(run) ?? this.repeat;
    this.spare = binding;
    return binding.finish();
  }

  call(variables: unknown, out: unknown): unknown {
    const binding = this.open(variables, "fuse");
    const run = binding.bind(out, "fuse", false);
    run.execute();
    return this.settle(binding, run);
  }
}

/** The caller behind each compiled formula. */
export const callers: WeakMap<object, Caller> = new WeakMap();
