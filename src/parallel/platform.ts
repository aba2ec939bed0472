/**
 * Workers: those of node:worker_threads in Node, Deno and Bun, where they can be unreferenced, and else the web's.
 * The pool and a worker talk over a channel of their own, since a host may use the worker's for itself.
 */

interface Referenced {
  /** Whether it keeps the process alive. */
  ref?(): void;
  unref?(): void;
}

export interface Handle {
  readonly port: MessagePort & Referenced;
  readonly worker: { terminate(): unknown } & Referenced;
}

type Process = { getBuiltinModule?(name: string): any };
const nodeThreads = (): any =>
  (globalThis as { process?: Process }).process?.getBuiltinModule?.("node:worker_threads");

/** In a bundle this code has another address, and whatever lies beside that is not ours. */
function scriptBesideThis(): URL {
  const own = /(?<=\/build\/dist\/)[\w-]+\.js(\?.*)?$/;
  const address = import.meta.url;
  if (own.test(address)) return new URL(address.replace(own, "lanemath-worker.js"));
  throw new Error(
    "lanemath/parallel: its workers cannot start from inside a server bundle. Keep lanemath external, as with esbuild's --external:lanemath",
  );
}

export function startWorker(onDeath: (cause: unknown) => void): Handle {
  const threads = nodeThreads();
  let worker: Worker;
  if (threads) {
    // The program's own flags and preloads, which NODE_OPTIONS may hold too, are not meant for this file.
    worker = new threads.Worker(scriptBesideThis(), { execArgv: [], env: {} })
      .on("error", onDeath)
      .on("exit", (code: number) => onDeath(`it exited with code ${code}`));
  } else {
    // Bundlers recognise this exact form, and bundle the worker.
    worker = new Worker(new URL("./lanemath-worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("error", ({ message }) =>
      onDeath(message ?? "its script, lanemath-worker.js, did not load"),
    );
  }
  const { port1: port, port2 } = new (threads?.MessageChannel ?? MessageChannel)();
  worker.postMessage({ port: port2 }, [port2]);
  return { port, worker };
}

/** The worker's end. */
export function awaitPort(use: (port: MessagePort) => void): void {
  const parent = nodeThreads()?.parentPort;
  if (parent) parent.on("message", (data: { port?: MessagePort }) => data?.port && use(data.port));
  else globalThis.addEventListener("message", ({ data }) => data?.port && use(data.port));
}
