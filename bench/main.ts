/**
 * Times the built package beside its peers. Install those first, with `npm ci --ignore-scripts` in this folder.
 *
 *   npm run bench -- [function ...] [--suite name ...] [--length N] [--seed N] [--rounds N] [--save machine]
 *
 * Each file of suites/ is a suite. With functions named, the default is the suite "arrays", and otherwise all.
 * With several rounds, each row keeps the round with its median ratio.
 * --save records the rows, and that description of the machine, in docs/data/, which `npm run docs` reads.
 * Rows that this run did not time keep their figures.
 */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { selectFacts } from "../tools/facts/index.ts";
import { Random } from "../tools/reference/random.ts";
import { actLikeAnApplication } from "./application.ts";
import { formatRow, medianRows, summarize, withRows } from "./report.ts";
import type { Row, Suite } from "./suite.ts";

const { values, positionals } = parseArgs({
  options: {
    suite: { type: "string", multiple: true },
    length: { type: "string", default: "65536" },
    seed: { type: "string", default: String(Date.now() % 1e9) },
    rounds: { type: "string", default: "1" },
    save: { type: "string" },
  },
  allowPositionals: true,
});

if (!existsSync(new URL("node_modules", import.meta.url))) {
  throw new Error("The peers are not installed. Run: npm ci --ignore-scripts --prefix bench");
}

const { node, deno, bun } = process.versions;
const runtime = bun ? `Bun ${bun}` : deno ? `Deno ${deno}` : `Node ${node}`;
const everySuite = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const context = {
  facts: selectFacts(positionals),
  random: new Random(Number(values.seed)),
  length: Number(values.length),
};
console.log(
  `${runtime} on ${cpus()[0].model}, seed ${values.seed}. Times are ns per element; ratios are theirs/ours.\n`,
);

await actLikeAnApplication();
const timed: Row[] = [];
for (let round = 0; round < Number(values.rounds); round++) {
  for (const name of values.suite ?? (positionals.length > 0 ? ["arrays"] : everySuite)) {
    const suite: Suite = (await import(`./suites/${name}.ts`)).default;
    for await (const row of suite(context)) {
      timed.push(row);
      console.log(formatRow(row));
    }
  }
}
const rows = medianRows(timed);
console.log(`\n${summarize(rows)}`);

if (values.save) {
  const file = new URL(`../docs/data/speed-${runtime.split(" ")[0].toLowerCase()}.json`, import.meta.url);
  const saved: Row[] = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).rows : [];
  const lines = withRows(saved, rows).map((row) =>
    JSON.stringify(row, (_, value) => (typeof value === "number" ? Number(value.toPrecision(3)) : value)),
  );
  const head = `"runtime": "${runtime}", "machine": ${JSON.stringify(values.save)}, "length": ${context.length}`;
  writeFileSync(file, `{${head}, "rows": [\n${lines.join(",\n")}\n]}\n`);
}
