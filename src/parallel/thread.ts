import { startWorker, type Handle } from "./platform.ts";
import type { Parcel, Reply, Task } from "./task.ts";

/** One worker. It answers its tasks in order, and keeps the process alive only while it has some. */
export class Thread {
  /** Why it has stopped, once it has. */
  death: Error | undefined;
  private handle!: Handle;
  private readonly waiting: { resolve(reply: Reply): void; reject(reason: Error): void }[] = [];

  /** Resolves when the worker has loaded the library, and said so with an empty message. */
  static async start(): Promise<Thread> {
    const thread = new Thread();
    const ready = thread.nextReply();
    thread.handle = await startWorker(
      (reply: Reply) => thread.receive(reply),
      (cause) => void thread.stop(cause),
    );
    await ready;
    return thread;
  }

  async perform([task, moved]: Parcel<Task>): Promise<Reply> {
    if (this.death) throw this.death;
    this.handle.postMessage(task, moved);
    this.handle.ref?.();
    return this.nextReply();
  }

  /** Ends the worker, and then fails whatever it had not answered. */
  async stop(cause: unknown): Promise<void> {
    if (this.death) return;
    this.death = new Error(
      `lanemath/parallel: a worker stopped: ${cause instanceof Error ? cause.message : cause}`,
      { cause },
    );
    this.handle.ref?.();
    await this.handle.terminate();
    for (const { reject } of this.waiting.splice(0)) reject(this.death);
  }

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  private nextReply(): Promise<Reply> {
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private receive(reply: Reply): void {
    if (this.death) return;
    this.waiting.shift()!.resolve(reply);
    if (!this.isBusy) this.handle.unref?.();
  }
}
