/** Turns kernels into public functions. Each tries numbers first, then the direct route, then the general one. */
import { countGiven } from "./binder.ts";
import { isCallback, onNumbersOf, type OnNumbers } from "./call.ts";
import { callDirect, directOf, isReady, type Direct } from "./direct.ts";
import type { KernelModule, Signatures } from "./module.ts";
import {
  fixedRoutine,
  kernelOf,
  overloadedRoutine,
  Precision,
  type Options,
  type Routine,
} from "./routine.ts";
import type { Signed, Unnamed } from "./signed.ts";

type Public = (a?: unknown, b?: unknown, c?: unknown, d?: unknown, e?: unknown, f?: unknown) => unknown;

/**
 * For one to three floating-point operands. These are small enough to be inlined where they are called, and the call
 * into wasm with them. They name their surplus arguments, because `arguments` allocates until the code is optimised.
 */
const OF_FLOATS: ((direct: Direct, onNumbers: OnNumbers) => Public)[] = [
  (direct, onNumbers) => (x, b, c, d) =>
    typeof x === "number" &&
    ((b === undefined && c === undefined) || isCallback(direct.routine.refuses, x, b, c, d))
      ? onNumbers(x)
      : callDirect(direct, x, b, c, d),
  (direct, onNumbers) => (x, y, c, d) =>
    typeof x === "number" && typeof y === "number" && c === undefined && d === undefined
      ? onNumbers(x, y)
      : callDirect(direct, x, y, c, d),
  (direct, onNumbers) => (x, y, z, d, e) =>
    typeof x === "number" &&
    typeof y === "number" &&
    typeof z === "number" &&
    d === undefined &&
    e === undefined
      ? onNumbers(x, y, z)
      : callDirect(direct, x, y, z, d, e),
];

function ofAnySignature(direct: Direct, onNumbers: OnNumbers): Public {
  const { arity } = direct;
  const [first, second, third, fourth] = direct.routine.kernels[Precision.NONE].operands;
  return (a, b, c, d, e, f) => {
    const hasNumbers =
      isReady(a, first) &&
      (countGiven(a, b, c, d, e, f) === arity ||
        (arity === 1 && isCallback(direct.routine.refuses, a, b, c, d))) &&
      (arity < 2 || isReady(b, second)) &&
      (arity < 3 || isReady(c, third)) &&
      (arity < 4 || isReady(d, fourth));
    if (hasNumbers) return onNumbers(a, b as number, c as number, d as number);
    return callDirect(direct, a, b, c, d, e, f);
  };
}

const routines = new WeakMap<object, Routine>();

/** The routine behind a public function. */
export const routineOf = (fn: object): Routine | undefined => routines.get(fn);

/** The one maker of public functions. */
export function publish<F>(routine: Routine): F {
  const kernel = routine.kernels[Precision.NONE];
  const { operands } = kernel;
  const isOfFloats = operands.every(({ format }) => format.kind === "float");
  const wrap = (isOfFloats && OF_FLOATS[operands.length - 1]) || ofAnySignature;
  const fn = wrap(directOf(routine), onNumbersOf(kernel));
  routines.set(fn, routine);
  return Object.defineProperty(fn, "name", { value: routine.name }) as F;
}

/**
 * A function whose precision follows its operands, over the kernels `name`, `name` + "f" and maybe `name` + "h".
 * Its declared type must be that of the kernel's signature.
 */
export function define<
  S extends Signatures,
  Name extends keyof S & string,
  F extends Signed<Unnamed<S[Name]>>,
>(module: KernelModule<S>, name: Name, options: Options = {}): F {
  return publish(overloadedRoutine(module, name, options));
}

/** A function of fixed type, over one kernel. It converts its operands to that kernel's types as C would. */
export function defineFixed<
  S extends Signatures,
  Name extends keyof S & string,
  F extends Signed<Unnamed<S[Name]>>,
>(module: KernelModule<S>, name: Name, options: Options = {}): F {
  return publish(fixedRoutine(kernelOf(module, name, options), options.name ?? name, options.refuses));
}
