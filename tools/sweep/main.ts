/**
 * Looks for each function's worst error: over all 2^32 inputs for unary f32, and by a seeded search otherwise.
 *
 *   npm run sweep -- [name ...] [--quick] [--resume] [--only f64|f32] [--samples N] [--seed N]
 *
 * Each finding goes to docs/data/accuracy.json as it comes, and --resume skips those that this sweep has made.
 * --quick takes a few seconds a function and records nothing.
 */
import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { idOf } from "../facts/fact.ts";
import { selectFacts } from "../facts/index.ts";
import type { Finding, Job } from "./job.ts";

const FINDINGS = "docs/data/accuracy.json";
const PROGRESS = "build/sweep-progress.json";

const { values, positionals } = parseArgs({
  options: {
    quick: { type: "boolean" },
    resume: { type: "boolean" },
    only: { type: "string" },
    samples: { type: "string" },
    seed: { type: "string", default: "1" },
  },
  allowPositionals: true,
});

const read = (path: string): Record<string, Finding> =>
  existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
const done = values.resume ? read(PROGRESS) : {};
const keyOf = ({ id, precision }: Job): string => `${id} ${precision}`;

function record(key: string, finding: Finding): void {
  done[key] = finding;
  writeFileSync(PROGRESS, JSON.stringify(done));
  const lines = Object.entries({ ...read(FINDINGS), [key]: finding }).map(
    ([k, v]) => `  "${k}": ${JSON.stringify(v)}`,
  );
  writeFileSync(FINDINGS, `{\n${lines.toSorted().join(",\n")}\n}\n`);
}

const settings = {
  samples: Number(values.samples ?? (values.quick ? 50000 : 500000)),
  stride: values.quick ? 251 : 1,
  seed: Number(values.seed),
};
const jobs: Job[] = selectFacts(positionals)
  .flatMap((fact) =>
    (["f64", "f32"] as const)
      .filter((p) => p in fact.bound)
      .map((precision) => ({ id: idOf(fact), precision, ...settings })),
  )
  .filter((job) => job.precision === (values.only ?? job.precision) && !done[keyOf(job)]?.withinBound);
const total = jobs.length;
let finished = 0;

async function work(): Promise<void> {
  const child = fork(new URL("job.ts", import.meta.url), { serialization: "advanced" });
  child.on("exit", (code) => code && process.exit(code));
  for (let job = jobs.shift(); job; job = jobs.shift()) {
    child.send(job);
    const [finding] = (await once(child, "message")) as [Finding];
    if (!values.quick) record(keyOf(job), finding);
    if (!finding.withinBound) process.exitCode = 1;
    const verdict = finding.withinBound ? finding.method : "BEYOND ITS BOUND";
    console.log(
      `[${++finished}/${total}] ${keyOf(job)}: ${finding.error.toPrecision(4)} at ${finding.operands} (${verdict})`,
    );
  }
  child.disconnect();
}

await Promise.all(Array.from({ length: Math.min(availableParallelism(), total) }, work));
