/**
 * Writes every measured figure, from docs/data/, into the pages, the pictures and the kernels' comments.
 *
 *   npm run docs -- [--check]
 */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { digestOf } from "../sweep/digest.ts";
import { worstErrors, worstOfSpecial, worstOfStats } from "./accuracy.ts";
import { findings } from "./data.ts";
import { stampedKernels } from "./kernel-comments.ts";
import { fillBlocks } from "./markdown.ts";
import { ERROR_PLOTS, errorPlot, rowsChart, speedChart } from "./plots.ts";
import { referenceTables } from "./reference.ts";
import { SPEED_BLOCKS } from "./speed.ts";

const BLOCKS = {
  reference: referenceTables,
  "worst-f64": () => worstErrors("f64"),
  "worst-f32": () => worstErrors("f32"),
  "worst-fast": () => worstErrors("f32", "fast"),
  "worst-special": worstOfSpecial,
  "worst-stats": worstOfStats,
  ...SPEED_BLOCKS,
};

const { values } = parseArgs({ options: { check: { type: "boolean" } } });

function put(path: string, text: string): void {
  if (existsSync(path) && readFileSync(path, "utf8") === text) return;
  if (values.check) process.exitCode = 1;
  else writeFileSync(path, text);
  console.log(`${path}: ${values.check ? "out of date; run npm run docs" : "written"}`);
}

for (const [key, finding] of Object.entries(findings)) {
  const [id, precision] = key.split(" ");
  if (finding!.digest === (await digestOf(id, precision))) continue;
  process.exitCode = 1;
  console.log(
    `${key}: the kernel has changed since its sweep; run npm run sweep -- ${id} --only ${precision}`,
  );
}

for (const path of [
  "README.md",
  "docs/reference.md",
  "docs/accuracy.md",
  "docs/special.md",
  "docs/speed.md",
]) {
  put(
    path,
    await format(fillBlocks(readFileSync(path, "utf8"), BLOCKS), {
      ...(await resolveConfig(path)),
      filepath: path,
    }),
  );
}
put("docs/images/speed.svg", speedChart());
put("docs/images/rows.svg", rowsChart());
for (const plot of ERROR_PLOTS) put(`docs/images/error-${plot[0]}.svg`, await errorPlot(plot));
for (const [path, text] of stampedKernels()) put(path, text);
