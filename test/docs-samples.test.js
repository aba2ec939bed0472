// Runs every JavaScript sample of the README and the docs. A line `expression; // → value` is also checked.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

const samples = pages.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/^```js\n([^]*?)^```/gm)].map(([, code], index) => ({
    page,
    number: index + 1,
    code,
  })),
);

test.each(samples)("$page, sample $number", ({ code }) => {
  const checked = code.replace(/^(.+); \/\/ → (.+)$/gm, "deepStrictEqual($1, $2);");
  const script = `import { deepStrictEqual } from "node:assert";\n${checked}`;
  expect(() =>
    execFileSync(process.execPath, ["--input-type=module", "--eval", script], { stdio: "pipe" }),
  ).not.toThrow();
});

test.each(pages)("%s has no sample that goes unrun", (page) => {
  expect(readFileSync(page, "utf8").match(/^```(ts|typescript|javascript|mjs)$/gm)).toBeNull();
});
