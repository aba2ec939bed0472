/** Makes the steps of a pass callable: as one generated function, or where the host refuses that, one by one. */
import readyMade from "../../../build/kernels/ready-made.ts";
import { VECTOR_LENGTH } from "../../engine/layout.ts";
import { memory, padded } from "../../engine/memory.ts";
import type { WasmFunction } from "../../engine/module.ts";
import { Count, Rate, type Argument, type Place, type Schedule, type Step } from "../planning/steps.ts";
import {
  call,
  constant,
  encodeModule,
  get,
  roundedUp,
  set,
  times,
  when,
  type Code,
  type Func,
} from "./encode.ts";
import { nameOf } from "./instructions.ts";
import { encodeLoop } from "./loop.ts";

/** Takes one tile through the steps. `isFirst` is 1 or 0. */
export type TileFunction = (rows: number, columns: number, isFirst: number) => unknown;

/** Sets the locals that hold the padded count for each rate. */
const PADDING: Code = [
  constant(1),
  get(Count.ROWS),
  get(Count.COLUMNS),
  times(get(Count.ROWS), get(Count.COLUMNS)),
].map((count, rate) => set(Count.PADDED + rate, roundedUp(count, VECTOR_LENGTH)));

type Steps = Pick<Schedule, "prologue" | "steps">;

const fixed = (argument: Place | number): number =>
  typeof argument === "number" ? argument : argument.address;
const isCount = (argument: Argument): argument is { readonly count: number } =>
  typeof argument === "object" && "count" in argument;

/** One function for each pass, or undefined if the host will not compile them. */
export function compileSteps(passes: readonly Steps[]): TileFunction[] | undefined {
  const imports = new Map<WasmFunction, number>();
  const arities: number[] = [];
  for (const { callee, arguments: args } of passes.flatMap(({ prologue, steps }) => [...prologue, ...steps]))
    if (typeof callee === "function" && !imports.has(callee))
      imports.set(callee, arities.push(args.length) - 1);

  const functions: Func[] = [];
  const encodeArgument = (argument: Argument): Code =>
    isCount(argument) ? get(argument.count) : constant(fixed(argument));
  function encodeStep({ callee, arguments: args, reads, writes }: Step): Code {
    if (typeof callee === "function") return call(imports.get(callee)!, args.map(encodeArgument));
    const count = functions.push(encodeLoop(callee, [...reads, ...writes].map(fixed)));
    return call(imports.size + count - 1, args.filter(isCount).map(encodeArgument));
  }
  passes.forEach(({ prologue, steps }, k) => {
    const body = [PADDING, when(get(Count.IS_FIRST), prologue.map(encodeStep)), steps.map(encodeStep)];
    functions.push({ parameters: Count.PADDED, integers: 4, vectors: 0, body, name: `${k}` });
  });

  const bytes = encodeModule(arities, functions);
  try {
    const env = { ...[...imports.keys()], memory } as unknown as WebAssembly.ModuleImports;
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env });
    return passes.map((_, k) => exports[k] as TileFunction);
  } catch {
    return undefined; // Hosts refuse with errors of several classes.
  }
}

/** The same for steps whose loops are single instructions. */
export function readyMadeSteps({ prologue, steps }: Steps): TileFunction {
  const calls = [...prologue, ...steps].map(({ callee, arguments: args, reads, writes }) => ({
    callee:
      typeof callee === "function"
        ? callee
        : readyMade.exports[nameOf(callee.operations[0].instruction, reads[0].format, writes[0].format)],
    values: args.map((argument) => (isCount(argument) ? 0 : fixed(argument))),
    counts: args.map((argument) => (isCount(argument) ? argument.count : -1)),
  }));
  const given = new Int32Array(Count.PADDED + 4);
  return (rows, columns, isFirst) => {
    given[Count.ROWS] = rows;
    given[Count.COLUMNS] = columns;
    for (let rate = 0; rate < 4; rate++)
      given[Count.PADDED + rate] = padded(
        (rate & Rate.ROWS ? rows : 1) * (rate & Rate.COLUMNS ? columns : 1),
      );
    for (let i = isFirst ? 0 : prologue.length; i < calls.length; i++) {
      const { callee, values, counts } = calls[i];
      for (let k = 0; k < counts.length; k++) if (counts[k] >= 0) values[k] = given[counts[k]];
      callee(...values);
    }
  };
}
