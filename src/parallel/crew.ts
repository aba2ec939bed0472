/** A pool's threads, and the queue of its calls. */
import type { Binding } from "../fuse/binding.ts";
import type { Caller } from "../fuse/caller.ts";
import type { Run } from "../fuse/run.ts";
import { shareOut, sizeOfRun, SMALL_PASS, type Job } from "./share-out.ts";
import { Thread } from "./thread.ts";

export const CALLER = "pool.run";

export interface Request extends Pick<Job, "onProgress"> {
  out: unknown;
  signal: AbortSignal | undefined;
}

/** Settles with `promise`, or rejects as soon as the signal is aborted. */
function unlessAborted(promise: Promise<unknown>, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    promise.then(resolve, reject);
  });
}

export class Crew {
  private readonly count: number;
  private readonly threads: Thread[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  /** The calls that have joined the queue and not yet left it. */
  private waiting = 0;
  private closing: Promise<void> | undefined;

  constructor(count: number) {
    this.count = count;
  }

  /** Starts any worker that is missing or dead. */
  async staff(): Promise<void> {
    const { threads } = this;
    const starts = Array.from({ length: this.count }, async (_, k) => {
      if (threads[k] === undefined || threads[k].death) threads[k] = await Thread.start();
    });
    await Promise.allSettled(starts);
    await Promise.all(starts);
  }

  /** The names are looked up now, but the arrays are read in this call's turn, after those before it have written. */
  run(formula: Caller, variables: unknown, request: Request): unknown {
    if (this.closing) throw new Error(`${CALLER}: the pool is closed`);
    const { out, signal, onProgress } = request;
    if (signal?.aborted) throw signal.reason;
    const repeated = this.waiting > 0 || onProgress ? undefined : formula.tryRepeat(variables, out, CALLER);
    if (repeated !== undefined) return repeated;
    const binding = formula.open(variables, CALLER);
    if (this.waiting > 0) return this.enqueue(formula, binding, undefined, request);
    const run = binding.bind(out, CALLER, true);
    if (sizeOfRun(run) > SMALL_PASS) return this.enqueue(formula, binding, run, request);
    return finishHere(formula, binding, run, request);
  }

  close(): Promise<void> {
    return (this.closing ??= this.queue.then(async () => {
      await Promise.all(this.threads.map((thread) => thread.stop("the pool was closed")));
    }));
  }

  private enqueue(
    formula: Caller,
    binding: Binding,
    bound: Run | undefined,
    request: Request,
  ): Promise<unknown> {
    const { out, signal, onProgress } = request;
    const control = new AbortController();
    const abort = (): void => control.abort(signal!.reason);
    signal?.addEventListener("abort", abort);
    this.waiting++;
    const turn = this.queue.then(() => this.staff());
    const result = unlessAborted(turn, control.signal)
      .then(async () => {
        control.signal.throwIfAborted();
        const run = bound ?? binding.bind(out, CALLER, true);
        if (sizeOfRun(run) <= SMALL_PASS) return finishHere(formula, binding, run, request);
        await shareOut({ binding, run, control, onProgress }, this.threads);
        return formula.settle(binding, run);
      })
      .finally(() => signal?.removeEventListener("abort", abort));
    this.queue = Promise.allSettled([turn, result]).then(() => void this.waiting--);
    return result;
  }
}

function finishHere(formula: Caller, binding: Binding, run: Run, { onProgress }: Request): unknown {
  run.execute();
  const size = sizeOfRun(run);
  const result = formula.settle(binding, run);
  onProgress?.(size, size);
  return result;
}
