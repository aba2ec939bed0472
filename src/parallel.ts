/// <reference lib="esnext.disposable" preserve="true" />
/** `lanemath/parallel`: formulas on worker threads. */
import { describe } from "./engine/arrays.ts";
import { checkCount } from "./engine/binder.ts";
import type { Formula } from "./fuse.ts";
import { Caller, callers } from "./fuse/caller.ts";
import { checkOptions, Program } from "./fuse/program.ts";
import type { Filled, FormulaOut, FormulaResult, Variables } from "./fuse/types.ts";
import { CALLER, Crew, type Request } from "./parallel/crew.ts";

/** The part of an `AbortSignal` that a pool uses, for programs whose `lib` has none. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

export interface RunOptions {
  /** Aborting it rejects the call with its reason. `out` then holds a mix of old elements and results. */
  signal?: Signal;
  /** Called as the work advances, with counts of elements. The last call has `done === total`. */
  onProgress?: (done: number, total: number) => void;
}

export interface Pool extends AsyncDisposable {
  /** The number of workers. */
  readonly threads: number;
  /**
   * Runs a formula, as text or compiled by `fuse`, with the bits that it gives on one thread. Arrays over a
   * `SharedArrayBuffer` are used in place, and others are copied piece by piece, so leave them alone until the call
   * settles. Calls run one after another.
   */
  run<V extends Variables<V>, Out extends FormulaOut>(
    formula: string | Formula<any, any>,
    variables: V,
    options: RunOptions & { out: Out },
  ): Promise<Filled<Out, V>>;
  run<
    R = never,
    V extends Variables<V> = object,
    Text extends string = string,
    Out extends FormulaOut = never,
  >(
    formula: Text | Formula<R, Text>,
    variables?: V,
    options?: RunOptions & { out?: Out | undefined },
  ): Promise<NoInfer<Filled<Out, V> | FormulaResult<R, V, Text>>>;
  /** Ends the workers, after the calls already made, as `await using` does. An idle pool does not keep the process alive. */
  close(): Promise<void>;
}

const MAX_THREADS = 256;
const RUN_OPTIONS = ["out", "signal", "onProgress"];

/** So many texts stay compiled. */
const KEPT_TEXTS = 64;
const compiled = new Map<unknown, Caller>();

function callerOf(formula: unknown): Caller {
  const known = callers.get(formula as object) ?? compiled.get(formula);
  if (known) return known;
  if (typeof formula !== "string")
    throw new TypeError(
      `${CALLER}: the formula must be a string or come from fuse, got ${describe(formula)}`,
    );
  const caller = new Caller(new Program(CALLER, formula));
  if (compiled.set(formula, caller).size > KEPT_TEXTS) compiled.delete(compiled.keys().next().value);
  return caller;
}

function requestOf(options: RunOptions & { out?: unknown }): Request {
  checkOptions(options, RUN_OPTIONS, CALLER);
  const { out, signal, onProgress } = options;
  if (signal !== undefined && typeof signal?.addEventListener !== "function")
    throw new TypeError(`${CALLER}: signal must be an AbortSignal, got ${describe(signal)}`);
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw new TypeError(`${CALLER}: onProgress must be a function, got ${describe(onProgress)}`);
  return { out, signal: signal as AbortSignal | undefined, onProgress };
}

const dropped = new FinalizationRegistry((crew: Crew) => void crew.close());

/** Each method reaches the crew through `handle`, so the workers end once the pool and all its methods are dropped. */
function poolOf(handle: { crew: Crew }, threads: number): Pool {
  dropped.register(handle, handle.crew);
  async function run(formula: unknown, variables: unknown = {}, options: RunOptions = {}): Promise<unknown> {
    checkCount(CALLER, arguments.length, "the formula", "its variables", "the options");
    return handle.crew.run(callerOf(formula), variables, requestOf(options));
  }
  const close = (): Promise<void> => handle.crew.close();
  return { threads, run, close, [Symbol.asyncDispose]: close } as Pool;
}

/**
 * Starts a pool of workers that run formulas.
 *
 * @param options.threads - From 1 to 256. By default, one for each core.
 * @example
 * await using pool = await createPool();
 * const normal = await pool.run("normcdfinv(u)", { u });
 */
export async function createPool(options: { threads?: number } = {}): Promise<Pool> {
  checkOptions(options, ["threads"], "createPool");
  const { threads = Math.min(navigator.hardwareConcurrency, MAX_THREADS) } = options;
  if (!Number.isInteger(threads) || threads < 1 || threads > MAX_THREADS) {
    const Type = typeof threads === "number" ? RangeError : TypeError;
    throw new Type(
      `createPool: threads must be an integer from 1 to ${MAX_THREADS}, got ${describe(threads)}`,
    );
  }
  const crew = new Crew(threads);
  await crew.staff().catch((reason) => crew.close().then(() => Promise.reject(reason)));
  return poolOf({ crew }, threads);
}
