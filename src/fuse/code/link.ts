/** Makes the steps of a pass callable: as one generated function, or where the host refuses that, one by one. */
import readyMade from "../../../build/kernels/ready-made.ts";
import { memory } from "../../engine/memory.ts";
import type { WasmFunction } from "../../engine/module.ts";
import type { Argument, Place, Schedule, Step } from "../planning/steps.ts";
import { call, constant, encodeModule, get, when, type Code, type Func } from "./encode.ts";
import { nameOf } from "./instructions.ts";
import { encodeLoop } from "./loop.ts";

/** Takes one tile through the steps. Its arguments are the numbers that `Count` names, and then 1 for a first tile. */
export type TileFunction = (...counts: number[]) => unknown;

const IS_FIRST = 6;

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
    return call(imports.size + count - 1, encodeArgument(args[0]));
  }
  passes.forEach(({ prologue, steps }, k) => {
    const body = [when(get(IS_FIRST), prologue.map(encodeStep)), steps.map(encodeStep)];
    functions.push({ parameters: IS_FIRST + 1, integers: 0, vectors: 0, body, name: `${k}` });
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
  return (...given) => {
    for (let i = given[IS_FIRST] ? 0 : prologue.length; i < calls.length; i++) {
      const { callee, values, counts } = calls[i];
      for (let k = 0; k < counts.length; k++) if (counts[k] >= 0) values[k] = given[counts[k]];
      callee(...values);
    }
  };
}
