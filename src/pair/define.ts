/** Turns kernels into functions that take and give pairs. The parts go through the engine as separate operands. */
import kernels from "../../build/kernels/pair.ts";
import { countGiven, outOf } from "../engine/binder.ts";
import { call, isCallback, onNumbersOf, secondNumber, type OnNumbers } from "../engine/call.ts";
import { F64 } from "../engine/formats.ts";
import type { KernelModule, Signatures, WasmFunction } from "../engine/module.ts";
import {
  fixedRoutine,
  kernelOf,
  Precision,
  type Kernel,
  type Port,
  type Refusals,
  type Routine,
} from "../engine/routine.ts";
import { isPair, Parts } from "./parts.ts";

/** A kernel's `aHi` and `aLo` are the user's operand `a`, and its results are the parts of `out`. */
function withUsersNames(kernel: Kernel): Kernel {
  return {
    ...kernel,
    operands: kernel.operands.map((port) => ({
      ...port,
      name: port.name.replace(/^_|Hi$/g, "").replace(/Lo$/, ".lo"),
    })),
    results: kernel.results.map((port, k) => ({ ...port, name: k === 0 ? "out.hi" : "out.lo" })),
  };
}

const isLowPart = (port: Port | undefined): boolean => port?.name.endsWith(".lo") ?? false;

/** The f64 kernel beside double-single pairs. It normalises them in f64 first, and may narrow its result last. */
function acrossWidths(kernel: Kernel, narrows: boolean): Kernel {
  const { operands } = kernel;
  const { nrm, narrow } = kernels.exports;
  const arity = operands.length;
  const [aIsPair, bIsPair] = [isLowPart(operands[1]), isLowPart(operands[3])];
  const loop: WasmFunction = (count, a, b, c, d, e, f) => {
    if (aIsPair) nrm(count, a, b, a, b);
    if (bIsPair) nrm(count, c, d, c, d);
    kernel.loop(count, a, b, c, d, e, f);
    const hi = arity === 1 ? b : arity === 2 ? c : arity === 3 ? d : e;
    const lo = arity === 1 ? c : arity === 2 ? d : arity === 3 ? e : f;
    return narrows ? narrow(count, hi, lo, hi, lo) : 0;
  };
  return { ...kernel, loop };
}

interface Forms {
  readonly name: string;
  /** The user's operands, and the kernel's. */
  readonly names: readonly string[];
  readonly ports: readonly Port[];
  /** If its operands are all floating-point. */
  readonly onNumbers: OnNumbers | undefined;
  readonly double: Routine;
  readonly single: Routine;
  readonly widening: Routine;
  readonly narrowing: Routine;
}

interface Frame {
  readonly a: Parts;
  readonly b: Parts;
  readonly out: Parts;
  readonly outputs: unknown[];
}

/** Taken while a call is under way, so that a getter which calls the library gets a frame of its own. */
let spareFrame: Frame | undefined;

function readOperands({ name, names, ports }: Forms, { a, b }: Frame, first: unknown, second: unknown): void {
  if (ports.length > names.length) a.read(first, names[0], name);
  else a.readPlain(first);
  if (ports.length === 4) b.read(second, names[1], name);
  else b.readPlain(names.length === 2 ? second : 0);
}

function chooseRoutine(forms: Forms, { a, b, out }: Frame): Routine {
  const bCounts = forms.ports.at(-1)!.format.kind === "float";
  const widest = Math.max(a.precision, bCounts ? b.precision : Precision.NONE);
  const isSingle = widest !== Precision.NONE && Math.max(widest, out.precision) === Precision.SINGLE;
  if (isSingle && forms.single !== forms.double)
    return a.fitsSingles() && (!bCounts || b.fitsSingles()) ? forms.single : forms.narrowing;
  if (out.isDoubleSingle()) return forms.narrowing;
  return a.isDoubleSingle() || b.isDoubleSingle() ? forms.widening : forms.double;
}

function run(forms: Forms, routine: Routine, frame: Frame, outputs: unknown): unknown {
  const { a, b } = frame;
  const arity = forms.ports.length;
  const isPlain = arity === forms.names.length;
  if (forms.onNumbers && a.precision === Precision.NONE && b.precision === Precision.NONE)
    return forms.onNumbers(a.hi as number, (isPlain ? b.hi : a.lo) as number, b.hi as number, b.lo as number);
  if (arity === 1) return call(routine, a.hi, outputs);
  if (isPlain) return call(routine, a.hi, b.hi, outputs);
  if (routine === forms.single) a.narrowNumbers();
  if (arity === 2) return call(routine, a.hi, a.lo, outputs);
  if (arity === 3) return call(routine, a.hi, a.lo, b.hi, outputs);
  if (routine === forms.single) b.narrowNumbers();
  return call(routine, a.hi, a.lo, b.hi, b.lo, outputs);
}

function callWithPairs(forms: Forms, first: unknown, second: unknown, out: unknown): unknown {
  const frame = spareFrame ?? {
    a: new Parts(),
    b: new Parts(),
    out: new Parts(),
    outputs: [undefined, undefined],
  };
  spareFrame = undefined;
  const { a, b, outputs } = frame;
  readOperands(forms, frame, first, second);
  frame.out.readOut(out, forms.name);
  if (
    out !== undefined &&
    a.precision === Precision.NONE &&
    (b.precision === Precision.NONE || typeof second === "bigint")
  ) {
    throw new TypeError(`${forms.name}: out needs an array operand, got only numbers`);
  }
  outputs[0] = frame.out.hi;
  outputs[1] = frame.out.lo;
  const routine = chooseRoutine(forms, frame);
  const results = run(forms, routine, frame, out === undefined ? undefined : outputs) as unknown[];
  a.release();
  b.release();
  frame.out.release();
  outputs[0] = outputs[1] = undefined;
  spareFrame = frame;
  if (out !== undefined) return out;
  const parts =
    routine === forms.narrowing ? results.map((part) => new Float32Array(part as Float64Array)) : results;
  return { hi: parts[0], lo: parts[1] };
}

function publish<F>(name: string, wide: Kernel, narrow: Kernel, refuses?: Refusals): F {
  const base = withUsersNames(wide);
  const ports = base.operands;
  const names = ports.filter((port) => !isLowPart(port)).map((port) => port.name);
  const double = fixedRoutine(base, name);
  // Two plain operands are only put side by side, and a result in f32 is narrow already.
  const isNarrowable = ports.length !== 2 || names.length === 1;
  const forms: Forms = {
    name,
    names,
    ports,
    onNumbers: ports.every(({ format }) => format === F64) ? onNumbersOf(base) : undefined,
    double,
    single: narrow === wide ? double : fixedRoutine(withUsersNames(narrow), name),
    widening: fixedRoutine(acrossWidths(base, false), name),
    narrowing: fixedRoutine(acrossWidths(base, isNarrowable && base.results[0].format === F64), name),
  };
  const arity = names.length;
  function fn(a: unknown, b: unknown, c: unknown, d: unknown): unknown {
    // `xs.map(sqr)` passes an index and the array as well.
    if (arity === 1 && isCallback(refuses, a, b, c, d)) return callWithPairs(forms, a, 0, undefined);
    if (refuses && typeof b === "number") throw secondNumber(name, refuses);
    const given = countGiven(a, b, c, d);
    if (given > arity + 1) {
      throw new TypeError(
        `${name}: expected ${names.join(", ")} and an optional out, got ${given} arguments`,
      );
    }
    const last = arity === 1 ? b : c;
    return callWithPairs(forms, a, b, isPair(last) ? last : outOf(last, name));
  }
  return Object.defineProperty(fn, "name", { value: name }) as F;
}

/** A function whose precision follows its operands, over the kernels `kernel` and `kernel` + "f". */
export function definePair<F>(name: string, kernel: string = name): F {
  return publish(name, kernelOf(kernels, kernel), kernelOf(kernels, `${kernel}f`));
}

/** A function of fixed type, whose two results are a pair. */
export function defineFixedPair<S extends Signatures, F>(
  module: KernelModule<S>,
  name: keyof S & string,
  refuses?: Refusals,
): F {
  const kernel = kernelOf(module, name);
  return publish(name, kernel, kernel, refuses);
}
