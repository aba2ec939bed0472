/** Shares one run of a formula out among threads. */
import type { Region } from "../engine/transfer.ts";
import type { Binding } from "../fuse/binding.ts";
import type { Run } from "../fuse/run.ts";
import { addressesOf, type Addresses } from "./entries.ts";
import { regionsOf } from "./regions.ts";
import { deliver, joinBlocks, makeTask, type Reply } from "./task.ts";
import type { Thread } from "./thread.ts";

/** A pass over no more elements than this is done sooner than a worker could answer, and stays on this thread. */
export const SMALL_PASS = 16384;

/** A thread always has its next task waiting. */
const TASKS_IN_FLIGHT = 2;

/** After a failure, tasks under way get this long to end before their threads are stopped. */
const GRACE_MS = 100;

export interface Job {
  binding: Binding;
  run: Run;
  /** Aborted by the user's signal or by the first failure, whose reason it keeps. */
  control: AbortController;
  onProgress: ((done: number, total: number) => void) | undefined;
}

const areaOf = ({ rows, columns }: Region): number => rows * columns;

/** The elements of the largest pass. */
export function sizeOfRun(run: Run): number {
  let size = 0;
  for (let k = 0; k < run.passes.length; k++) size = Math.max(size, areaOf(run.regionOf(k)));
  return size;
}

async function sharePass(
  { binding, run, control }: Job,
  functions: Addresses,
  index: number,
  threads: Thread[],
  advance: (count: number) => void,
): Promise<void> {
  const pass = run.passes[index];
  const regions = regionsOf(pass.planned, run.regionOf(index), threads.length);
  // Replies wait here until all those before them have been joined.
  const early = new Map<number, Reply>();
  let [next, joined] = [0, 0];

  async function feed(thread: Thread): Promise<void> {
    while (next < regions.length && !control.signal.aborted) {
      const k = next++;
      const reply = await thread.perform(makeTask(binding, functions, index, pass, regions[k]));
      if (control.signal.aborted) return;
      deliver(reply, pass, regions[k]);
      for (early.set(k, { ...reply, written: [] }); early.has(joined); early.delete(joined++))
        joinBlocks(early.get(joined)!, pass);
      advance(areaOf(regions[k]));
    }
  }
  const feeders = Array.from({ length: TASKS_IN_FLIGHT }, () => threads).flat();
  await Promise.all(feeders.map((thread) => feed(thread).catch((reason) => control.abort(reason))));
}

/** Settles only once no thread is working on the job any more. */
export async function shareOut(job: Job, threads: Thread[]): Promise<void> {
  const { binding, run, control, onProgress } = job;
  const total = sizeOfRun(run);
  const work = run.passes.reduce((sum, _, k) => sum + areaOf(run.regionOf(k)), 0);
  let done = 0;
  const advance = (count: number): void => onProgress?.(Math.floor(((done += count) / work) * total), total);

  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopStragglers = (): void =>
    threads.filter((thread) => thread.isBusy).forEach((thread) => void thread.stop("its call was aborted"));
  control.signal.addEventListener("abort", () => (timer = setTimeout(stopStragglers, GRACE_MS)));
  try {
    const functions = await addressesOf(binding.program.graph.functions);
    for (const [index, pass] of run.passes.entries()) {
      control.signal.throwIfAborted();
      const region = run.begin(index);
      if (areaOf(region) > SMALL_PASS) {
        await sharePass(job, functions, index, threads, advance);
        control.signal.throwIfAborted();
      } else {
        pass.cover(region);
        advance(areaOf(region));
      }
      run.end(index);
    }
  } finally {
    clearTimeout(timer);
  }
}
