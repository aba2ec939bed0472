/** Workers: those of node:worker_threads in Node, Deno and Bun, where they can be unreferenced, and else the web's. */

/** One end of the channel between the pool and a worker. */
export interface Channel {
  postMessage(message: unknown, moved: ArrayBuffer[]): void;
}

export interface Handle extends Channel {
  terminate(): unknown;
  /** Whether the worker keeps the process alive. */
  ref?(): void;
  unref?(): void;
}

type Listener = (value: never) => void;

const hasNodeModules =
  (globalThis as { process?: { versions?: { node?: string } } }).process?.versions?.node !== undefined;

// Through a variable, so that bundlers for the web leave it alone.
const importBuiltin = (name: string): Promise<any> =>
  import(/* @vite-ignore */ /* webpackIgnore: true */ `node:${name}`);

export async function coreCount(): Promise<number> {
  return globalThis.navigator?.hardwareConcurrency ?? (await importBuiltin("os")).availableParallelism();
}

export async function startWorker(onMessage: Listener, onDeath: (cause: unknown) => void): Promise<Handle> {
  if (hasNodeModules) {
    const threads = await importBuiltin("worker_threads");
    // The program's own flags, such as --eval or --input-type, are not meant for this file.
    const file = "./worker.js";
    return new threads.Worker(new URL(/* @vite-ignore */ file, import.meta.url), { execArgv: [] })
      .on("message", onMessage)
      .on("error", onDeath)
      .on("exit", (code: number) => onDeath(`it exited with code ${code}`));
  }
  // Bundlers recognise this exact form, and bundle the worker.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }) => onMessage(data as never));
  worker.addEventListener("error", ({ message }) => onDeath(message ?? "its script did not load"));
  return worker;
}

/** The worker's end. */
export async function connectToPool(onMessage: Listener): Promise<Channel> {
  if (hasNodeModules) return (await importBuiltin("worker_threads")).parentPort.on("message", onMessage);
  globalThis.addEventListener("message", ({ data }) => onMessage(data as never));
  return globalThis as unknown as Channel;
}
