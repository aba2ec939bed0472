/** From the import of the root entry to its first result, in a fresh process: the median of several. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Row } from "../suite.ts";

const LIMIT_MS = 12;
const RUNS = 11;

export default async function* suite(): AsyncIterable<Row> {
  const folder = mkdtempSync(join(tmpdir(), "lanemath-"));
  const script = join(folder, "start.mjs");
  writeFileSync(
    script,
    `const start = performance.now();
    const { erfinv } = await import(${JSON.stringify(new URL("../../build/dist/index.js", import.meta.url))});
    erfinv(Float32Array.of(0.5));
    console.log(String(performance.now() - start));`,
  );
  const flags = "Deno" in globalThis ? ["run", "--allow-read"] : [];
  const times = Array.from({ length: RUNS }, () =>
    Number(execFileSync(process.execPath, [...flags, script], { encoding: "utf8" })),
  );
  rmSync(folder, { recursive: true });
  yield {
    table: "start-up, in ms",
    name: "import and first result",
    ours: times.toSorted((a, b) => a - b)[RUNS >> 1],
    rival: "limit",
    theirs: LIMIT_MS,
    least: 1,
  };
}
