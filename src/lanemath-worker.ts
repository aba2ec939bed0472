/** The script of a pool's worker. */
import { perform } from "./parallel/perform.ts";
import { awaitPort } from "./parallel/platform.ts";
import type { Task } from "./parallel/task.ts";

awaitPort((port) => {
  // A task may wait for its functions to load, and replies must keep their order.
  let queue: Promise<unknown> = Promise.resolve();
  port.addEventListener("message", ({ data }: MessageEvent<Task>) => {
    queue = queue
      .then(async () => port.postMessage(...(await perform(data))))
      .catch((cause) => port.postMessage({ failure: String(cause) }));
  });
  port.start();
  port.postMessage({});
});
