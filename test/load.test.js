// Each case runs in a process of its own, where memory can be measured.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

function measured(body) {
  const script = `import * as m from "lanemath";
    import { fuse, matrix } from "lanemath/fuse";
    import { toHalf } from "lanemath/half";
    import { getHeapSpaceStatistics } from "node:v8";
    const held = () => (gc(), gc(), process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers);
    console.log(JSON.stringify((() => { ${body} })()));`;
  const flags = [
    "--expose-gc",
    "--min-semi-space-size=64",
    "--max-semi-space-size=64",
    "--input-type=module",
  ];
  return JSON.parse(execFileSync(process.execPath, [...flags, "--eval", script], { encoding: "utf8" }));
}

test("an array of more than 2^31 bytes works to its end", () => {
  const ends = measured(`const x = new Float32Array(2 ** 29 + 5);
    x[x.length - 2] = -Infinity;
    m.exp(x, x);
    return [x[0], ...x.subarray(-3), fuse("sum(x)")({ x })];`);
  expect(ends).toEqual([1, 1, 0, 1, 2 ** 29 + 4]);
});

test("ten million elements into out need under 4 MB more", () => {
  const growth = measured(`const [x, out] = [0.5, 1].map((value) => new Float64Array(1e7).fill(value));
    const formula = fuse("erfinv(x) * x");
    const run = (a, b) => [m.erfinv(a, b), m.pow(b, 2, b), m.exp(m.strided(b, 2), m.strided(b, 2, 1)), formula({ x: a }, b)];
    for (let i = 0; i < 20; i++) run(x.subarray(0, 1e5), out.subarray(0, 1e5));
    const before = held();
    run(x, out);
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers - before;`);
  // The young generation is enlarged here, so this counts garbage too: the views through which tiles are copied.
  expect(growth).toBeLessThan(4e6);
});

test("a million mixed calls leave memory flat", () => {
  const growth = measured(`const types = [Float64Array, Float32Array, Int32Array, Uint8Array, Array];
    const formula = fuse("x * sum(x)");
    const calls = [m.exp, m.sincos, m.frexp, m.lgamma, m.norm, toHalf, (x) => m.pow(x, 2), (x) => m.ldexp(x, 1), (x) => formula({ x })];
    const run = (count) => { for (let i = 0; i < count; i++) calls[i % 9](new types[i % 5](i % 67).fill(1)); };
    run(1e5);
    const before = held();
    run(1e6);
    return held() - before;`);
  expect(growth).toBeLessThan(500_000);
});

test("a repeated call or formula at n = 128 with out allocates nothing", () => {
  const bytesPerCall =
    measured(`const [x, y, out] = [0.3, 0.6, 0].map((value) => new Float32Array(128).fill(value));
    const [wide, halves, n] = [new Float64Array(128), toHalf(x), new Int32Array(128)];
    const [pair, odd, variables] = [[out, out.slice()], m.strided(new Float32Array(256), 2), { x, y, gain: 3.1 }];
    const [shaper, softmax] = [fuse("tanh(gain / 7 * x) * y + 0.5"), fuse("e = exp(x - max(x)); e / sum(e)")];
    const [norm, table, options] = [fuse("x / sum(x, axis=1)"), { x: matrix(x, 8) }, { out }];
    const withLone = { x, y, gain: Float32Array.of(3) };
    const calls = {
      unary: () => m.exp(x, out),
      broadcast: () => m.pow(x, 2.4, out),
      twoResults: () => m.sincos(x, pair),
      integers: () => m.ldexp(x, n, out),
      converting: () => m.log(x, wide),
      halves: () => m.tanh(halves, halves),
      strided: () => m.sin(odd, odd),
      formula: () => shaper(variables, out),
      options: () => shaper(variables, options),
      lone: () => shaper(withLone, out),
      rows: () => norm(table, out),
      reductions: () => softmax(variables, out),
    };
    const young = () => getHeapSpaceStatistics().find((space) => space.space_name === "new_space").space_used_size;
    return Object.entries(calls).map(([name, call]) => {
      const rounds = Array.from({ length: 6 }, () => {
        gc();
        const before = young();
        for (let i = 0; i < 50000; i++) call();
        return Math.round((young() - before) / 50000);
      });
      return [name, Math.min(...rounds)];
    });`);
  expect(bytesPerCall.filter(([, bytes]) => bytes !== 0)).toEqual([]);
});
