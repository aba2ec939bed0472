/** Shares one run of a formula out among threads. */
import type { Binding } from "../fuse/binding.ts";
import { BLOCK_LENGTH, computeNumbers, startFolds } from "../fuse/execute.ts";
import { joinBlock } from "../fuse/operations.ts";
import type { Plan } from "../fuse/plan.ts";
import { deliver, makeTask } from "./task.ts";
import type { Thread } from "./thread.ts";

/** Enough tasks to even out the threads and report progress, each long enough to outweigh its messages. */
const TASKS_PER_THREAD = 8;
const MAX_TASK_BLOCKS = 128;

/** A thread always has its next task waiting. */
const TASKS_IN_FLIGHT = 2;

/** After a failure, tasks under way get this long to end before their threads are stopped. */
const GRACE_MS = 100;

export interface Job {
  text: string;
  plan: Plan;
  binding: Binding;
  /** Aborted by the user's signal or by the first failure, whose reason it keeps. */
  control: AbortController;
  onProgress: ((done: number, total: number) => void) | undefined;
}

async function sharePass(
  { text, plan, binding, control }: Job,
  level: number,
  threads: Thread[],
  advance: (count: number) => void,
): Promise<void> {
  const { length, values } = binding;
  const pass = plan.passAt(level);
  if (pass.result) binding.protectInputs();
  const taskLength =
    BLOCK_LENGTH *
    Math.min(Math.ceil(length / BLOCK_LENGTH / threads.length / TASKS_PER_THREAD), MAX_TASK_BLOCKS);
  const results: Float64Array[] = [];
  let next = 0;

  async function feed(thread: Thread): Promise<void> {
    while (next < length && !control.signal.aborted) {
      const [start, count] = [next, Math.min(taskLength, length - next)];
      next += count;
      const reply = await thread.perform(makeTask(text, plan, level, pass, binding, start, count));
      if (control.signal.aborted) return;
      results[start / taskLength] = reply.blocks;
      deliver(reply, binding.output, start);
      advance(count);
    }
  }
  const feeders = Array.from({ length: TASKS_IN_FLIGHT }, () => threads).flat();
  await Promise.all(feeders.map((thread) => feed(thread).catch((reason) => control.abort(reason))));
  control.signal.throwIfAborted();

  startFolds(pass, values);
  for (const blocks of results) {
    for (let i = 0; i < blocks.length; i++) {
      const { reduction, node } = pass.folds[i % pass.folds.length];
      joinBlock(reduction, values, node, blocks, i);
    }
  }
}

/** Settles only once no thread is working on the job any more. */
export async function shareOut(job: Job, threads: Thread[]): Promise<unknown> {
  const { plan, binding, control, onProgress } = job;
  const passCount = plan.levels.filter(({ targets }) => targets.length > 0).length;
  let processed = 0;
  const advance = (count: number): void =>
    onProgress?.(Math.floor((processed += count) / passCount), binding.length);

  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopStragglers = (): void =>
    threads.filter((thread) => thread.isBusy).forEach((thread) => void thread.stop("its call was aborted"));
  control.signal.addEventListener("abort", () => (timer = setTimeout(stopStragglers, GRACE_MS)));
  try {
    for (const [level, { numbers, targets }] of plan.levels.entries()) {
      computeNumbers(plan.graph.nodes, numbers, binding.values);
      if (targets.length > 0) await sharePass(job, level, threads, advance);
    }
    if (processed === 0) onProgress?.(binding.length, binding.length);
    return binding.finish();
  } finally {
    clearTimeout(timer);
  }
}
