import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { here, REPOSITORY, run, temporaryFolder, tool } from "./harness.js";

const NOTEBOOK = join(REPOSITORY, "examples/notebook.ipynb");

const outputsOf = (text) => JSON.parse(text).cells.flatMap((cell) => cell.outputs ?? []);
const plotsOf = (outputs) =>
  outputs.flatMap(({ data }) => (data?.["image/svg+xml"] ? [[data["image/svg+xml"]].flat().join("")] : []));

// With SAVE_NOTEBOOK=1 this writes the new outputs into the notebook.
test("the notebook runs on Deno's kernel, and its committed plots are today's", () => {
  const env = { XDG_DATA_HOME: temporaryFolder() };
  onTestFinished(() => rmSync(env.XDG_DATA_HOME, { recursive: true }));
  run(tool("deno"), ["jupyter", "--install"], REPOSITORY, env);
  const convert = [
    "nbconvert",
    "--to",
    "notebook",
    "--execute",
    "--ExecutePreprocessor.record_timing=False",
    NOTEBOOK,
  ];
  const jupyter = here(".tools/jupyter/bin/jupyter");
  if (process.env.SAVE_NOTEBOOK) run(jupyter, [...convert, "--inplace"], REPOSITORY, env);

  const outputs = outputsOf(run(jupyter, [...convert, "--stdout"], REPOSITORY, env));
  expect(plotsOf(outputs)).toHaveLength(3);
  expect(plotsOf(outputs)).toEqual(plotsOf(outputsOf(readFileSync(NOTEBOOK, "utf8"))));
  expect(JSON.stringify(outputs)).toMatch(/at most [0-4] steps/);
  expect(JSON.stringify(outputs)).toMatch(/(4\.[6-9]|5\.[0-4])% of the rows lie beyond ±3\.182/);
});
