/** Finds what each call of a formula refers to, and checks that it is called rightly. */
import { describe } from "../../engine/arrays.ts";
import { routineOf } from "../../engine/define.ts";
import type { Routine } from "../../engine/routine.ts";
import { hintFor } from "./hints.ts";
import {
  BUILT_INS,
  isElementwise,
  REDUCTIONS,
  ROOT_FUNCTIONS,
  type Operator,
  type Reduction,
} from "./names.ts";
import type { Call } from "./parse.ts";
import { errorAt } from "./tokens.ts";

/** The axis that a reduction removes: that of the rows, that of the columns, or with undefined, both. */
export type Axis = 0 | 1 | undefined;

export type Callee =
  | { readonly kind: "function"; readonly routine: Routine }
  | { readonly kind: "operator"; readonly operator: Operator; readonly count: number }
  | { readonly kind: "reduction"; readonly reduction: Reduction; readonly axis: Axis; readonly ddof: number };

export class Scope {
  /** Those of the user's `functions` that the text calls. */
  readonly used = new Map<string, object>();
  private readonly text: string;
  private readonly functions: Record<string, unknown>;

  constructor(text: string, functions: Record<string, unknown>) {
    this.text = text;
    this.functions = functions;
  }

  /** `resultCount` is how many results the place of the call takes. */
  resolve(call: Call, resultCount: number): Callee {
    const { text: name, position } = call.name;
    const reduction = REDUCTIONS.find((each) => each === name);
    const callee = reduction && call.count === 1 ? this.reduction(reduction, call) : this.elementwise(name);
    if (!callee && !reduction) {
      const hint = hintFor(name);
      throw errorAt(this.text, position, `unknown function ${name}${hint ? ` (${hint})` : ""}`);
    }
    const kernel = callee?.kind === "function" ? callee.routine.kernels[0] : undefined;
    if (callee?.kind !== "reduction")
      this.checkCall(call, [
        reduction && 1,
        callee?.kind === "operator" ? callee.count : kernel?.operands.length,
      ]);
    this.checkResults(call, kernel?.results.length ?? 1, resultCount);
    return callee!;
  }

  /** Throws unless the call has no settings, and one of these counts of operands. */
  checkCall({ name, count, settings }: Call, counts: (number | undefined)[]): void {
    if (!counts.includes(count)) {
      const expected = counts.filter((each) => each !== undefined).join(" or ");
      const cure =
        counts.length > 1 && counts[0] === 1 ? ` (an axis is written ${name.text}(x, axis=1))` : "";
      throw errorAt(
        this.text,
        name.position,
        `${name.text} takes ${expected} operand${expected === "1" ? "" : "s"}, got ${count}${cure}`,
      );
    }
    if (settings.length > 0)
      throw errorAt(
        this.text,
        settings[0].name.position,
        `only a reduction of one operand takes ${settings[0].name.text}=`,
      );
  }

  checkResults({ name: { text: name, position } }: Call, has: number, wanted: number): void {
    if (has === wanted) return;
    const fault =
      has === 2 ? `two results, so write [a, b] = ${name}(...);` : "one result, got two names for it";
    throw errorAt(this.text, position, `${name} has ${fault}`);
  }

  private elementwise(name: string): Callee | undefined {
    if (Object.hasOwn(this.functions, name)) {
      const fn = this.functions[name] as object;
      const routine = routineOf(fn);
      if (!isElementwise(routine))
        throw new TypeError(
          `fuse: functions.${name} must be one of lanemath's elementwise functions, got ${typeof fn === "function" ? "another function" : describe(fn)}`,
        );
      this.used.set(name, fn);
      return { kind: "function", routine };
    }
    if (Object.hasOwn(BUILT_INS, name))
      return {
        kind: "operator",
        operator: name as Operator,
        count: BUILT_INS[name as keyof typeof BUILT_INS],
      };
    const routine = ROOT_FUNCTIONS.get(name);
    return routine && { kind: "function", routine };
  }

  private reduction(reduction: Reduction, { settings }: Call): Callee {
    const allowed = new Set(reduction === "var" || reduction === "std" ? ["axis", "ddof"] : ["axis"]);
    const given: Record<string, number | undefined> = {};
    for (const { name, value } of settings) {
      const fault = !allowed.delete(name.text)
        ? `${reduction} takes no ${Object.hasOwn(given, name.text) ? "second " : ""}${name.text}=`
        : name.text === "axis"
          ? ![0, 1, -1].includes(value) && `axis must be 0, 1 or -1, got ${value}`
          : !(Number.isInteger(value) && value >= 0) && `ddof must be a whole number, got ${value}`;
      if (fault) throw errorAt(this.text, name.position, fault);
      given[name.text] = Math.abs(value);
    }
    return { kind: "reduction", reduction, axis: given.axis as Axis, ddof: given.ddof ?? 0 };
  }
}
