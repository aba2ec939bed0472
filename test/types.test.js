// Mistakes that the type checker must catch in the project's own code.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";

/** The numbers of the lines that the checker refuses. */
function refused(name, base, lines) {
  mkdirSync(`build/${name}`, { recursive: true });
  writeFileSync(`build/${name}/case.ts`, lines.join("\n"));
  writeFileSync(
    `build/${name}/tsconfig.json`,
    JSON.stringify({ extends: `../../${base}`, include: ["case.ts"] }),
  );
  const { stdout } = spawnSync("npx", ["--no", "--", "tsc", "-p", `build/${name}`], { encoding: "utf8" });
  return [...stdout.matchAll(/^\S+\((\d+),\d+\): error/gm)].map(([, line]) => Number(line));
}

test("lane types do not mix", () => {
  const lines = [
    'import { add, addf, choose, lt, vdouble, vfloat, vint } from "../../assembly/lanes";',
    "export const a = (x: vdouble): vdouble => choose(lt(x, 0.0), add(x, 1.0), x);",
    "export const b = (x: vfloat): vdouble => add(x, 1.0);",
    "export const c = (x: vfloat): vdouble => addf(x, x);",
    "export const d = (x: vdouble, n: vint): vdouble => add(x, n);",
    "export const e = (x: vdouble): vdouble => choose(x, x, x);",
  ];
  expect(refused("lane-types", "assembly/tsconfig.json", lines)).toEqual([3, 4, 5, 6]);
});

test("a declared type must be that of its kernel", () => {
  const lines = [
    'import kernels from "../kernels/pow.ts";',
    'import { define, defineFixed } from "../../src/engine/define.ts";',
    'import type { Binary, Doubles, FixedBinary, Floats, Unary } from "../../src/index.ts";',
    'export const a: Binary = define(kernels, "pow");',
    'export const b: FixedBinary<Floats> = defineFixed(kernels, "powf");',
    'export const c: Unary = define(kernels, "pow");',
    'export const d: Binary = define(kernels, "pown");',
    'export const e: FixedBinary<Doubles> = defineFixed(kernels, "powf");',
  ];
  expect(refused("declared-types", "tsconfig.json", lines)).toEqual([6, 7, 8]);
});
