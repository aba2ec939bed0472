/** Turns kernels into public functions. Each tries numbers first, then the direct route, then the general one. */
import { call, callOne } from "./call.ts";
import { callDirect, type DirectLoops } from "./direct.ts";
import { F32, F64, type Format } from "./formats.ts";
import type { KernelModule, WasmFunction } from "./module.ts";
import {
  fixedRoutine,
  kernelOf,
  overloadedRoutine,
  Precision,
  type Kernel,
  type Options,
  type Port,
  type Routine,
} from "./routine.ts";

type Public = (a?: unknown, b?: unknown, c?: unknown, d?: unknown, e?: unknown) => unknown;

function loopIfAll({ loop, operands, results }: Kernel, format: Format): WasmFunction | undefined {
  return results.length === 1 && [...operands, ...results].every((port) => port.format === format)
    ? loop
    : undefined;
}

function unary(routine: Routine, one: WasmFunction, loops: DirectLoops): Public {
  return function (x, out) {
    const given = arguments.length;
    // `xs.map(exp)` passes an index and the array as well.
    if (typeof x === "number" && (given === 1 || typeof out === "number")) return one(x);
    return callDirect(routine, loops, given, x, out);
  };
}

function binary(routine: Routine, one: WasmFunction, loops: DirectLoops): Public {
  return function (x, y, out) {
    const given = arguments.length;
    if (typeof x === "number" && typeof y === "number" && given === 2) return one(x, y);
    return callDirect(routine, loops, given, x, y, out);
  };
}

function ternary(routine: Routine, one: WasmFunction, loops: DirectLoops): Public {
  return function (x, y, z, out) {
    const given = arguments.length;
    if (typeof x === "number" && typeof y === "number" && typeof z === "number" && given === 3)
      return one(x, y, z);
    return callDirect(routine, loops, given, x, y, z, out);
  };
}

/** Whether a value can go to the port's kernel as it is. */
function isReady(value: unknown, port: Port | undefined): value is number {
  if (port === undefined) return true;
  if (typeof value !== "number") return false;
  const { kind, bytes } = port.format;
  return kind === "float" || (bytes < 8 && (value | 0) === value && value >= port.min && value <= port.max);
}

function anyShape(routine: Routine): Public {
  const kernel = routine.kernels[Precision.NONE];
  const arity = kernel.operands.length;
  const [first, second, third, fourth] = kernel.operands;
  return function (a, b, c, d, e) {
    const isCallback =
      arity === 1 && typeof b === "number" && (typeof a === "number" || typeof a === "bigint");
    const given = isCallback ? 1 : arguments.length;
    if (
      given === arity &&
      isReady(a, first) &&
      isReady(b, second) &&
      isReady(c, third) &&
      isReady(d, fourth)
    ) {
      return callOne(kernel, a, b, c, d);
    }
    return call(routine, given, a, given > 1 ? b : undefined, c, d, e);
  };
}

const routines = new WeakMap<object, Routine>();

/** The routine behind a public function. */
export const routineOf = (fn: object): Routine | undefined => routines.get(fn);

export function publish<F>(routine: Routine): F {
  const { one, operands } = routine.kernels[Precision.NONE];
  const loops = {
    arity: operands.length,
    double: loopIfAll(routine.kernels[Precision.DOUBLE], F64),
    single: loopIfAll(routine.kernels[Precision.SINGLE], F32),
  };
  const factory = (loops.double ?? loops.single) && [unary, binary, ternary][operands.length - 1];
  const fn = factory ? factory(routine, one, loops) : anyShape(routine);
  routines.set(fn, routine);
  return Object.defineProperty(fn, "name", { value: routine.name }) as F;
}

/** A function whose precision follows its operands, over the kernels `name`, `name` + "f" and maybe `name` + "h". */
export function define<F, Name extends string>(
  module: KernelModule<Name>,
  name: NoInfer<Name>,
  options: Options = {},
): F {
  return publish(overloadedRoutine(module, name, options));
}

/** A function of fixed type, over one kernel. It converts its operands to that kernel's types as C would. */
export function defineFixed<F, Name extends string>(
  module: KernelModule<Name>,
  name: NoInfer<Name>,
  options: Options = {},
): F {
  return publish(fixedRoutine(kernelOf(module, name, options.limit), options.name ?? name));
}
