// Runs every JavaScript sample of the README and the docs. A line `expression; // → value` is also checked.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { samples } from "./samples.js";

const programs = samples.filter(({ language, file }) => language === "js" && !file);

test.each(programs)("$page, sample $number", ({ code }) => {
  const checked = code.replace(/^(.+); \/\/ → (.+)$/gm, "deepStrictEqual($1, $2);");
  expect(checked).not.toContain("→");
  const script = `import { deepStrictEqual } from "node:assert";\n${checked}`;
  expect(() =>
    execFileSync(process.execPath, ["--input-type=module", "--eval", script], { stdio: "pipe" }),
  ).not.toThrow();
});

test("every other sample is a command, or a file that test/runtimes/manual.test.js runs", () => {
  const runner = readFileSync("test/runtimes/manual.test.js", "utf8");
  const isRun = (sample) => programs.includes(sample) || runner.includes(`"${sample.file}"`);
  expect(samples.filter((sample) => sample.language !== "sh" && !isRun(sample))).toEqual([]);
});
