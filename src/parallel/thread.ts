import { startWorker, type Handle } from "./platform.ts";
import type { Parcel, Reply, Task } from "./task.ts";

/** One worker. It answers its tasks in order, and keeps the process alive only while it has some. */
export class Thread {
  /** Why it has stopped, once it has. */
  death: Error | undefined;
  private readonly handle: Handle = startWorker((cause) => void this.stop(cause));
  private readonly waiting: PromiseWithResolvers<Reply>[] = [];
  private stopping: Promise<void> | undefined;

  /** Resolves when the worker has loaded the library, and said so with an empty message. */
  static async start(): Promise<Thread> {
    const thread = new Thread();
    thread.handle.port.addEventListener("message", ({ data }) => thread.receive(data));
    thread.handle.port.start();
    await thread.nextReply();
    return thread;
  }

  async perform([task, moved]: Parcel<Task>): Promise<Reply> {
    if (this.death) throw this.death;
    this.handle.port.postMessage(task, moved);
    this.hold("ref");
    return this.nextReply();
  }

  /** Ends the worker, and then fails whatever it had not answered. */
  stop(cause: unknown): Promise<void> {
    return (this.stopping ??= this.end(cause));
  }

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  private async end(cause: unknown): Promise<void> {
    this.death = new Error(
      `lanemath/parallel: a worker stopped: ${cause instanceof Error ? cause.message : cause}`,
      { cause },
    );
    this.hold("ref");
    await this.handle.worker.terminate();
    this.handle.port.close();
    for (const { reject } of this.waiting.splice(0)) reject(this.death);
  }

  private hold(how: "ref" | "unref"): void {
    this.handle.worker[how]?.();
    this.handle.port[how]?.();
  }

  private nextReply(): Promise<Reply> {
    const next = Promise.withResolvers<Reply>();
    this.waiting.push(next);
    return next.promise;
  }

  private receive(reply: Reply | { failure: string }): void {
    if (this.death) return;
    if ("failure" in reply) return void this.stop(reply.failure);
    this.waiting.shift()!.resolve(reply);
    if (!this.isBusy) this.hold("unref");
  }
}
