/** The script of a pool's worker. */
import { connectToPool, type Channel } from "./parallel/platform.ts";
import { perform, type Task } from "./parallel/task.ts";

let pool: Channel;

// The pool sends no task before it has had the empty message.
void connectToPool((task: Task) => pool.postMessage(...perform(task))).then((channel) => {
  pool = channel;
  pool.postMessage(null, []);
});
