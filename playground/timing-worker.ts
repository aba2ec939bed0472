/** Times a formula beside a loop over `Math`, off the page's thread. It is sent a view, and sends back reports. */
import { compilePass, type Pass } from "../bench/timing.ts";
import { compile, type Floats, type View } from "./view.ts";
import { loopWithMath, NotInMath } from "./with-math.ts";

const LENGTH = 65_536;
const ROUNDS = 16;
const SLICE_MS = 15;
const TYPES = { f32: Float32Array, f64: Float64Array };

/** In ns per element. In place of a time, `theirs` may say why there is none. */
export interface Times {
  precision: string;
  ours: number;
  theirs: number | string;
}

export interface Report {
  /** From 0 to 1. */
  progress: number;
  times: Times[];
}

/** Browsers blur their clocks, so this is the mean of many runs. */
function nanoseconds(pass: Pass): number {
  const start = performance.now();
  for (let runs = 1; ; runs++) {
    pass();
    const elapsed = performance.now() - start;
    if (elapsed >= SLICE_MS) return (1e6 * elapsed) / (runs * LENGTH);
  }
}

/** Each loop has a source of its own. Equal sources would share type feedback, which makes them several times slower. */
function mathPass(view: View, x: Floats, out: Floats): Pass | string {
  try {
    return compilePass(loopWithMath(view), { x, out });
  } catch (error) {
    if (error instanceof NotInMath) return error.message;
    throw error;
  }
}

/** The two sides take turns, so that they share the noise, and each keeps its best. */
function* race(view: View): Iterable<Report> {
  const times: Times[] = [];
  const precisions = Object.entries(TYPES);
  for (const [precision, Type] of precisions) {
    const x = new Type(LENGTH).map(() => view.from + (view.to - view.from) * Math.random());
    const [f, out] = [compile(view), x.slice()];
    const rival = mathPass(view, x, out);
    let [ours, theirs] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      yield { progress: (times.length + round / ROUNDS) / precisions.length, times };
      ours = Math.min(
        ours,
        nanoseconds(() => f(x, out)),
      );
      if (typeof rival === "function") theirs = Math.min(theirs, nanoseconds(rival));
    }
    times.push({ precision, ours, theirs: typeof rival === "string" ? rival : theirs });
  }
  yield { progress: 1, times };
}

addEventListener("message", ({ data }: MessageEvent<View>) => {
  for (const report of race(data)) postMessage(report);
});
