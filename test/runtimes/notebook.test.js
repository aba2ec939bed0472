import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { here, REPOSITORY, run, temporaryFolder, tool } from "./harness.js";

const NOTEBOOK = join(REPOSITORY, "examples/notebook.ipynb");

/** Deno's kernel may report a cell done before it has sent that cell's outputs, and nbconvert then drops them. */
const PAUSE = "\nawait new Promise((resolve) => setTimeout(resolve, 500));";

const outputsOf = ({ cells }) => cells.flatMap((cell) => cell.outputs ?? []);
const plotsOf = (outputs) =>
  outputs.flatMap(({ data }) => (data?.["image/svg+xml"] ? [[data["image/svg+xml"]].flat().join("")] : []));

// With SAVE_NOTEBOOK=1 this writes the new outputs into the notebook.
test("the notebook runs on Deno's kernel, and its committed plots are today's", () => {
  const env = { XDG_DATA_HOME: temporaryFolder() };
  onTestFinished(() => rmSync(env.XDG_DATA_HOME, { recursive: true }));
  run(tool("deno"), ["jupyter", "--install"], REPOSITORY, env);
  const notebook = JSON.parse(readFileSync(NOTEBOOK, "utf8"));
  const cells = notebook.cells.map((cell) => ({ ...cell, source: [...cell.source, PAUSE] }));
  const convert = ["nbconvert", "--to", "notebook", "--execute", "--stdin", "--stdout"];
  const input = JSON.stringify({ ...notebook, cells });
  const executed = JSON.parse(run(here(".tools/jupyter/bin/jupyter"), convert, REPOSITORY, env, input));
  if (process.env.SAVE_NOTEBOOK) {
    for (const [k, cell] of notebook.cells.entries()) cell.outputs &&= executed.cells[k].outputs;
    writeFileSync(NOTEBOOK, `${JSON.stringify(notebook, null, 1)}\n`);
  }

  const outputs = outputsOf(executed);
  expect(plotsOf(outputs)).toHaveLength(3);
  expect(plotsOf(outputs)).toEqual(plotsOf(outputsOf(notebook)));
  expect(JSON.stringify(outputs)).toMatch(/at most [0-4] steps/);
  expect(JSON.stringify(outputs)).toMatch(/(4\.[6-9]|5\.[0-4])% of the rows lie beyond ±3\.182/);
});
