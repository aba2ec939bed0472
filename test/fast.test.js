// The bounds of the fast tier are in the table of facts. This engine tests the build that it loads.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as fast from "lanemath/fast";
import { facts } from "../tools/facts/index.ts";
import { call, real, withPrecision } from "../tools/reference/real.ts";
import { ulpError } from "../tools/reference/ulp.ts";

const evenly = (from, to, count) =>
  Float32Array.from({ length: count + 1 }, (_, i) => from + ((to - from) * i) / count);

test("every export has a row of facts", () => {
  const known = facts.filter((fact) => fact.entry === "fast").map((fact) => fact.name);
  expect(Object.keys(fast).toSorted()).toEqual(known.toSorted());
});

test("operands of any type are converted to f32", () => {
  const wanted = fast.exp(Float32Array.of(0.1, 2));
  expect(fast.exp([0.1, 2])).toEqual(wanted);
  expect(fast.exp(Float64Array.of(0.1, 2))).toEqual(wanted);
  expect([0.1, 2].map(fast.exp)).toEqual([...wanted]);
  expect(fast.divide(Float64Array.of(1), 3)).toEqual(Float32Array.of(1 / 3));
  expect(fast.recip(1e-60)).toBe(Infinity);
  expect(fast.sincos(-0)).toEqual([-0, 1]);
});

test.each([
  ["exp", [0], 1],
  ["exp2", [-149], 2 ** -149],
  ["exp10", [0], 1],
  ["log", [1], 0],
  ["log2", [0.125], -3],
  ["cos", [0], 1],
  ["tanh", [Infinity], 1],
  ["erf", [-Infinity], -1],
  ["powr", [3, 0], 1],
  ["powr", [1, 3], 1],
])("%s of %j is exactly %d", (name, operands, wanted) => {
  expect(fast[name](...operands)).toBe(wanted);
});

test.each([
  ["sin", 1.569, 1.573],
  ["cos", -0.002, 0.002],
  ["tanh", 7, 11],
  ["erf", 3, 6],
])("%s never passes 1", (name, from, to) => {
  expect(fast[name](evenly(from, to, 50000)).filter((y) => !(y <= 1))).toHaveLength(0);
});

// CUDA's absolute bounds, as powers of two.
test.each([
  ["log", 0.5, 2, -21.41],
  ["log2", 0.5, 2, -22],
  ["log10", 0.5, 2, -24],
  ["sin", -Math.PI, Math.PI, -21.41],
  ["cos", -Math.PI, Math.PI, -21.19],
])("%s on [%d, %d] is within 2^%d", (name, from, to, exponent) => {
  const x = evenly(from, to, 3001);
  const isOutside = (y, i) =>
    withPrecision(64, () =>
      call(name, real(x[i]))
        .sub(y)
        .abs()
        .gt(call("exp2", real(exponent))),
    );
  expect(fast[name](x).filter(isOutside)).toHaveLength(0);
});

test("loads and works where relaxed SIMD does not validate", () => {
  const script = `WebAssembly.validate = () => false; console.log((await import("lanemath/fast")).exp(1));`;
  const got = Number(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }),
  );
  expect(withPrecision(64, () => ulpError(got, real(1).exp(), "f32"))).toBeLessThan(2);
});

test("relaxed instructions are in the second build, and in no plain one", () => {
  const isRelaxed = (path) => readFileSync(path, "utf8").includes(".relaxed_");
  const plain = readdirSync("build/release").filter((file) => file.endsWith(".wat"));
  expect(plain.filter((file) => isRelaxed(`build/release/${file}`))).toEqual([]);
  expect(isRelaxed("build/relaxed/fast.wat")).toBe(true);
});
