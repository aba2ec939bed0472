import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { erfinv, strided } from "lanemath";
import * as cuda from "lanemath/cuda";
import * as fast from "lanemath/fast";
import { fuse } from "lanemath/fuse";
import { toBfloat16, toHalf } from "lanemath/half";
import { createPool } from "lanemath/parallel";
import * as special from "lanemath/special";
import * as stats from "lanemath/stats";
import { firstDifference, formulas, variablesFor } from "./formulas.js";

const expectSame = (got, wanted) => expect(firstDifference(got, wanted)).toBeNull();

const workers = [];
process.on("worker", (worker) => workers.push(worker));
const pools = [
  await createPool({ threads: 1 }),
  await createPool({ threads: 3 }),
  await createPool({ threads: 2 }),
];
const pool = pools.at(-1);
afterAll(() => Promise.all(pools.map((each) => each.close())));

const { y: long } = variablesFor(Float64Array, 1_000_000, true);
const expectUsable = async () => expectSame(await pool.run("erfinv(y)", { y: long }), erfinv(long));

function isAmbiguous(text, variables) {
  try {
    fuse(text)(variables);
    return false;
  } catch (error) {
    return /two readings/.test(error.message);
  }
}

test("random formulas give the bits of fuse on 1, 2 and 3 threads, shared or copied", async () => {
  const shapes = [
    fc.constantFrom(Float64Array, Float32Array),
    fc.constantFrom(0, 5, 4097, 30001),
    fc.boolean(),
  ];
  const property = fc.asyncProperty(
    formulas,
    fc.boolean(),
    ...shapes,
    async (formula, summed, Type, length, shared) => {
      const text = summed ? `y * sum(y * ${formula.text})` : formula.text;
      const variables = variablesFor(Type, length, shared);
      fc.pre(!isAmbiguous(text, variables));
      const wanted = fuse(text)(variables);
      for (const each of pools) expectSame(await each.run(text, variables), wanted);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 80 });
});

test.each([true, false])("out may be an input, strided or shifted (shared: %s)", async (shared) => {
  const text = "e = exp(x - max(x)); e / sum(e)";
  for (const [input, output] of [
    [(a) => a, (a) => a],
    [(a) => strided(a, 2), (a) => strided(a, 2, 1)],
    [(a) => a.subarray(0, -1), (a) => a.subarray(1)],
    [(a) => strided(a, -1), (a) => a],
  ]) {
    const [{ x }, { x: wanted }] = [
      variablesFor(Float32Array, 50000, shared),
      variablesFor(Float32Array, 50000),
    ];
    fuse(text)({ x: input(wanted) }, output(wanted));
    const out = output(x);
    expect(await pool.run(text, { x: input(x) }, { out })).toBe(out);
    expectSame(x, wanted);
  }
});

test("halves, plain arrays and integers travel too", async () => {
  const { x } = variablesFor(Float64Array, 20000);
  const n = BigInt64Array.from(x, (value) => BigInt(Math.round(value)));
  for (const variables of [
    { x: toHalf(x), n },
    { x: [...x], n: Buffer.alloc(20000, 2) },
  ]) {
    expectSame(await pool.run("ldexp(x, n)", variables), fuse("ldexp(x, n)")(variables));
  }
});

test("calls run in order, each with the variables that it was given", async () => {
  const x = new Float64Array(20000);
  const variables = { x, step: 1 };
  const calls = [1, 2, 3].map((step) =>
    pool.run("10 * x + step", Object.assign(variables, { step }), { out: x }),
  );
  await Promise.all(calls);
  expect(new Set(x)).toEqual(new Set([123]));
});

test("progress rises to the number of elements", async () => {
  const reports = [];
  await pool.run("y / sum(y)", { y: long }, { onProgress: (done, total) => reports.push([done, total]) });
  expect(reports.length).toBeGreaterThan(4);
  expect(reports).toEqual(reports.toSorted((a, b) => a[0] - b[0]));
  expect(reports.at(-1)).toEqual([long.length, long.length]);
});

describe("a failure rejects its call and leaves the pool usable", () => {
  test("an abort under way, after which nothing more is written", async () => {
    const control = new AbortController();
    const out = new Float64Array(new SharedArrayBuffer(long.byteLength));
    const call = pool.run(
      "y + 1",
      { y: long },
      { out, signal: control.signal, onProgress: () => control.abort("enough") },
    );
    await expect(call).rejects.toBe("enough");
    const atRejection = out.slice();
    await expectUsable();
    expectSame(out, atRejection);
    expect(out.at(-1)).toBe(0);
  });

  test("an abort of tasks that would take minutes", async () => {
    const call = pool.run(
      `${"y = tgamma(sin(y));".repeat(3000)} y`,
      { y: long },
      { signal: AbortSignal.timeout(30) },
    );
    await expect(call).rejects.toMatchObject({ name: "TimeoutError" });
    await expectUsable();
  });

  test("an abort before the start, or in the queue", async () => {
    await expect(pool.run("1", {}, { signal: AbortSignal.abort() })).rejects.toMatchObject({
      name: "AbortError",
    });
    const control = new AbortController();
    const out = Float64Array.of(7);
    const [first, second] = [expectUsable(), pool.run("x", { x: [1] }, { out, signal: control.signal })];
    control.abort("no need");
    await expect(second).rejects.toBe("no need");
    await first;
    await expectUsable();
    expect(out[0]).toBe(7);
  });

  test("a killed worker", async () => {
    const kill = () => workers.findLast((worker) => worker.threadId > 0).terminate();
    let killing;
    const onProgress = () => (killing ??= kill());
    await expect(pool.run("tgamma(sin(y) + lgamma(y))", { y: long }, { onProgress })).rejects.toThrow(
      /worker stopped/,
    );
    await expectUsable();
    await kill();
    await expectUsable();
  });

  test("a throwing onProgress, bad text and bad arguments", async () => {
    await expect(pool.run("y", { y: long }, { onProgress: () => JSON.parse("{") })).rejects.toThrow(
      SyntaxError,
    );
    await expect(pool.run("y +", { y: long })).rejects.toThrow(SyntaxError);
    await expect(pool.run("y", {})).rejects.toThrow(/variable y/);
    await expect(pool.run("y", { y: [1] }, new Float64Array(1))).rejects.toThrow(/options must be an object/);
    await expect(pool.run("y", { y: [1] }, { output: new Float64Array(1) })).rejects.toThrow(/got output/);
    await expect(pool.run("y", { y: [1] }, { out: new Float64Array(2) })).rejects.toThrow(RangeError);
    await expectUsable();
  });
});

test("close waits for the calls made, and refuses later ones", async () => {
  const closing = await createPool({ threads: 1 });
  const call = closing.run("2 * x", { x: [1] });
  await closing.close();
  expect(await call).toEqual(Float64Array.of(2));
  await expect(closing.run("1")).rejects.toThrow(/closed/);
  for (const threads of [0, 257]) await expect(createPool({ threads })).rejects.toThrow(RangeError);
});

test("a second close waits like the first, and disposal is a close", async () => {
  const closing = await createPool({ threads: 1 });
  const [worker] = workers.slice(-1);
  const call = closing.run("erfinv(y)", { y: long });
  void closing.close();
  await closing[Symbol.asyncDispose]();
  expect(worker.threadId).toBe(-1);
  expectSame(await call, erfinv(long));
});

test("a compiled formula brings its functions and its precision", async () => {
  const formula = fuse("[quick(y) + jn(-1, y), sum(y), 255 * y]", {
    functions: { quick: fast.exp, jn: cuda.jn },
    precision: "f64",
  });
  const variables = { y: toBfloat16(long) };
  const out = () => [undefined, undefined, new Uint8Array(long.length)];
  const [got, wanted] = [await pool.run(formula, variables, { out: out() }), formula(variables, out())];
  wanted.forEach((each, k) => expectSame(got[k], each));
});

test("workers find the special functions and the distributions", async () => {
  const formula = fuse("t_sf(y, df) + expit(y) + gammaln(df + y)", { functions: { ...special, ...stats } });
  const variables = { y: long.subarray(0, 200_000), df: 7 };
  expectSame(await pool.run(formula, variables), formula(variables));
});

test("a process with an idle pool exits by itself", () => {
  const script = `import { createPool } from "lanemath/parallel";
    const pool = await createPool();
    console.log(await pool.run("sum(x)", { x: [1, 2, 3] }));`;
  const options = { encoding: "utf8", timeout: 60_000, env: { ...process.env, FORCE_COLOR: "0" } };
  expect(execFileSync(process.execPath, ["--input-type=module", "--eval", script], options)).toBe("6\n");
});
