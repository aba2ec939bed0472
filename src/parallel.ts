/** `lanemath/parallel`: formulas on worker threads. */
import { describe } from "./engine/arrays.ts";
import { checkCount } from "./engine/binder.ts";
import type { Output } from "./engine/types.ts";
import { Binding, checkVariables, Program, valueOf } from "./fuse/binding.ts";
import type { FormulaResult, Variables } from "./fuse/types.ts";
import { coreCount } from "./parallel/platform.ts";
import { shareOut } from "./parallel/share-out.ts";
import { Thread } from "./parallel/thread.ts";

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

export interface Pool {
  /** The number of workers. */
  readonly threads: number;
  /**
   * Runs a formula, as `fuse(text)(variables, out)` would and with the same bits. Arrays over a `SharedArrayBuffer`
   * are used in place, and others are copied piece by piece, so leave them alone until the call settles. Calls
   * run one after another.
   */
  run<V extends Variables<V>, Out extends Output>(
    text: string,
    variables: V,
    options: RunOptions & { out: Out },
  ): Promise<Out>;
  run<R = never, V extends Variables<V> = object>(
    text: string,
    variables?: V,
    options?: RunOptions,
  ): Promise<FormulaResult<R, V>>;
  /** Ends the workers, after the calls already made. An idle pool does not keep the process alive. */
  close(): Promise<void>;
}

const MAX_THREADS = 1024;
const CALLER = "pool.run";

/** A mistyped option, or an array in the place of the options, would otherwise be ignored without a word. */
function checkOptions(options: unknown, known: string[], caller: string): void {
  const expected = `${caller}: the options must be an object with any of { ${known.join(", ")} }`;
  if (Object.prototype.toString.call(options) !== "[object Object]")
    throw new TypeError(`${expected}, got ${describe(options)}`);
  const unknown = Object.keys(options!).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new TypeError(`${expected}, got ${unknown}`);
}

function checkRunOptions(options: RunOptions): void {
  checkOptions(options, ["out", "signal", "onProgress"], CALLER);
  const { signal, onProgress } = options;
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw new TypeError(`${CALLER}: signal must be an AbortSignal, got ${describe(signal)}`);
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new TypeError(`${CALLER}: onProgress must be a function, got ${describe(onProgress)}`);
  }
}

/** Settles with `promise`, or rejects as soon as the signal is aborted. */
function unlessAborted(promise: Promise<unknown>, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    promise.then(resolve, reject);
  });
}

/**
 * Starts a pool of workers that run formulas.
 *
 * @param options.threads - By default, one for each core.
 * @example
 * const pool = await createPool();
 * const normal = await pool.run("normcdfinv(u)", { u });
 * await pool.close();
 */
export async function createPool(options: { threads?: number } = {}): Promise<Pool> {
  checkOptions(options, ["threads"], "createPool");
  const { threads: count = await coreCount() } = options;
  if (!Number.isInteger(count) || count < 1 || count > MAX_THREADS) {
    const Type = typeof count === "number" ? RangeError : TypeError;
    throw new Type(`createPool: threads must be an integer from 1 to ${MAX_THREADS}, got ${describe(count)}`);
  }

  const threads: Thread[] = [];
  let queue: Promise<unknown> = Promise.resolve();
  let isClosed = false;

  /** Starts any worker that is missing or dead. */
  async function staff(): Promise<void> {
    const starts = Array.from({ length: count }, async (_, k) => {
      if (threads[k] === undefined || threads[k].death) threads[k] = await Thread.start();
    });
    await Promise.allSettled(starts);
    await Promise.all(starts);
  }

  async function run(
    text: string,
    variables: unknown = {},
    options: RunOptions & { out?: unknown } = {},
  ): Promise<unknown> {
    checkCount(CALLER, arguments.length, "the formula", "its variables", "the options");
    if (isClosed) throw new Error(`${CALLER}: the pool is closed`);
    const program = new Program(text, CALLER);
    checkVariables(variables, CALLER);
    checkRunOptions(options);
    const { out, signal, onProgress } = options;
    if (signal?.aborted) throw signal.reason;
    // The names are looked up now, but the arrays are read in this call's turn, after those before it have written.
    const given = Object.fromEntries(
      program.graph.inputs.map(({ port }) => [port.name, valueOf(variables, port.name, CALLER)]),
    );

    const control = new AbortController();
    const abort = (): void => control.abort(signal!.reason);
    signal?.addEventListener("abort", abort);
    const turn = queue.then(staff);
    const result = unlessAborted(turn, control.signal).then(() => {
      control.signal.throwIfAborted();
      const binding = new Binding(program, true);
      return shareOut(
        { text, plan: binding.bind(given, out, CALLER), binding, control, onProgress },
        threads,
      );
    });
    queue = Promise.allSettled([turn, result]).then(() => {});
    return result.finally(() => signal?.removeEventListener("abort", abort));
  }

  async function close(): Promise<void> {
    isClosed = true;
    await queue;
    await Promise.all(threads.map((thread) => thread.stop("the pool was closed")));
  }

  await staff().catch((reason) => close().then(() => Promise.reject(reason)));
  return { threads: count, run, close } as Pool;
}
