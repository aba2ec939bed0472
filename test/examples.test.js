import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const run = (name) => execFileSync(process.execPath, [`examples/${name}.js`], { encoding: "utf8" });
const numbersAfter = (label, text) =>
  [...text.matchAll(new RegExp(`${label} +(-?[\\d.]+)`, "g"))].map(([, n]) => Number(n));

test("the normal samples have mean 0 and variance 1", () => {
  const output = run("normal-samples");
  expect(numbersAfter("mean", output)[0]).toBeCloseTo(0, 1);
  expect(numbersAfter("variance", output)[0]).toBeCloseTo(1, 1);
});

test("softmax's entropy rises with the temperature", () => {
  const [cold, mild, hot] = numbersAfter("entropy", run("softmax"));
  expect([cold < mild, mild < hot]).toEqual([true, true]);
});

test("Monte Carlo agrees with Black-Scholes, and its bar fills", () => {
  const output = run("option-pricing");
  expect(output).toContain("100%");
  expect(numbersAfter("Monte Carlo", output)[0]).toBeCloseTo(numbersAfter("Black-Scholes", output)[0], 2);
});
