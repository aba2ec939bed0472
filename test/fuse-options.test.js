// Several results, outputs of integers, other entries' functions, and the reductions beyond sum, min and max.
import { describe, expect, test } from "vitest";
import { add, exp, mul, sincos, strided } from "lanemath";
import * as cuda from "lanemath/cuda";
import * as fast from "lanemath/fast";
import { fuse } from "lanemath/fuse";
import { toHalf } from "lanemath/half";
import * as opencl from "lanemath/opencl";
import { call, real, withPrecision } from "../tools/reference/real.ts";
import { ulpError } from "../tools/reference/ulp.ts";
import { refusingToCompile, variablesFor } from "./formulas.js";

const F = (...values) => Float32Array.of(...values);
const D = (...values) => Float64Array.of(...values);

describe.each([5, 9001])("at length %i", (length) => {
  const { x, y } = variablesFor(Float32Array, length);

  test("several results go to a tuple, with undefined for a number, and may replace their operands", () => {
    const [a, b] = [x.slice(), y.slice()];
    const swap = fuse("[y, x]");
    const out = [a, b];
    for (let turn = 0; turn < 3; turn++) expect(swap({ x: a, y: b }, { out })).toBe(out);
    expect(out).toEqual([y, x]);
    expect(fuse("[s, c] = sincos(x); [c, size(x), s]")({ x }, [a, undefined, undefined])).toEqual([
      a,
      length,
      sincos(x)[0],
    ]);
    expect(a).toEqual(sincos(x)[1]);
    expect(() => swap({ x, y }, [a, a])).toThrow(/out\[0\] and out\[1\] must lie apart/);
    expect(() => swap({ x, y }, a)).toThrow(/tuple of 2/);
    expect(() => fuse("[x, sum(x)]")({ x }, [a, b])).toThrow(/no out\[1\]/);
  });

  test("a function of fixed type converts its operands, and its result takes the formula's precision", () => {
    const wide = Float64Array.from(x, (value) => value / 3);
    for (const compile of [(use) => use(), refusingToCompile]) {
      const run = (text, functions, variables) => compile(() => fuse(text, { functions })(variables));
      expect(run("exp(x) / 3", fast, { x: wide })).toEqual(
        Float64Array.from(fast.exp(wide), (value) => value / 3),
      );
      expect(run("__nv_exp(x)", cuda, { x })).toEqual(new Float32Array(cuda.__nv_exp(x)));
      expect(run("__ll2float_rz(__float2ll_ru(x * 1e9))", cuda, { x })).toEqual(
        cuda.__ll2float_rz(cuda.__float2ll_ru(mul(x, 1e9))),
      );
      expect(run("__popc(__float_as_int(x)) + __clz(4294967040 + 0 * x)", cuda, { x })).toEqual(
        new Float32Array(cuda.__popc(cuda.__float_as_int(x))),
      );
      expect(run("hexp(h)", cuda, { h: toHalf(x) })).toEqual(cuda.hexp(toHalf(x)));
      expect(run("__sinf(x + y)", cuda, { x, y })).toEqual(cuda.__sinf(add(x, y)));
    }
  });

  test("precision f64 rounds once into the result", () => {
    const wanted = new Float32Array(mul(exp(Float64Array.from(x)), 0.1));
    expect(fuse("exp(x) * 0.1", { precision: "f64" })({ x })).toEqual(wanted);
  });
});

test("functions never hide a reduction, and must be the library's", () => {
  expect(fuse("max(x) + max(NaN, 1)", { functions: { max: opencl.fmax, unused: 5 } })({ x: [1, 2] })).toBe(3);
  expect(() => fuse("f(x)", { functions: { f: Math.exp } })).toThrow(/functions.f must be one of lanemath's/);
  expect(() => fuse("x", { x: [1] })).toThrow(/variables go to the function/);
  expect(() => fuse("x", { precision: "f32" })).toThrow(TypeError);
});

test.each([
  [Int8Array, [0, 2, 2, -2, 127, -128, 0, 127]],
  [Uint8Array, [0, 2, 2, 0, 255, 0, 0, 255]],
  [Uint8ClampedArray, [0, 2, 2, 0, 255, 0, 0, 255]],
  [Int16Array, [0, 2, 2, -2, 32767, -32768, 0, 32767]],
  [Int32Array, [0, 2, 2, -2, 2 ** 31 - 1, -(2 ** 31), 0, 2 ** 31 - 1]],
  [Uint32Array, [0, 2, 2, 0, 3e9, 0, 0, 2 ** 32 - 1]],
])("an integer out rounds to even and saturates", (Type, wanted) => {
  const values = [0.5, 1.5, 2.5, -2.5, 3e9, -3e9, NaN, Infinity];
  for (const x of [D(...values), F(...values)]) {
    expect(fuse("x")({ x }, new Type(8))).toEqual(Type.from(wanted));
    expect(refusingToCompile(() => fuse("x")({ x }, strided(new Type(8), -1))).array).toEqual(
      Type.from(wanted).reverse(),
    );
  }
});

test("in a formula of halves nextafter steps to the next half, and a fraction stays below 1", () => {
  expect(fuse("nextafter(h, 2)")({ h: Float16Array.of(1, 1) })).toEqual(
    Float16Array.of(1 + 2 ** -10, 1 + 2 ** -10),
  );
  expect(fuse("[f, w] = fract(h); f")({ h: Float16Array.of(-1e-7) })).toEqual(Float16Array.of(1 - 2 ** -11));
});

describe("reductions", () => {
  test("one that counts refuses a number, or a lone element, beside arrays", () => {
    const average = fuse("sum(w * x) / sum(w)");
    for (const w of [1, [1]]) expect(() => average({ w, x: [1, 2, 3] })).toThrow(/two readings/);
    expect([average({ w: 2, x: 3 }), average({ w: [2], x: [3] })]).toEqual([3, 3]);
    expect(fuse("mean(w) + max(x)")({ w: 1, x: [1, 2] })).toBe(3);
  });

  test("over nothing", () => {
    expect(fuse("[mean(x), var(x), size(x), argmin(x), argmax(x), logsumexp(x)]")({ x: [] })).toEqual([
      NaN,
      NaN,
      0,
      -1,
      -1,
      -Infinity,
    ]);
    expect(fuse("var(x, ddof=1)")({ x: [3] })).toBeNaN();
  });

  test("argmax gives the first largest element or the first NaN, in any block", () => {
    const x = new Float32Array(20000).fill(-0);
    const argmax = fuse("argmax(x)");
    const after = (index, value) => ((x[index] = value), argmax({ x }));
    expect([
      after(9000, 0),
      after(9001, 1),
      after(19000, 1),
      after(19001, NaN),
      after(5000, NaN),
      after(1, 9),
    ]).toEqual([0, 9001, 9001, 19001, 5000, 5000]);
  });

  test.each([10, 9001])("logsumexp of %i elements never overflows early, and keeps a small sum", (length) => {
    const logsumexp = fuse("logsumexp(x)");
    const { x: spread } = variablesFor(Float64Array, length);
    for (const x of [spread, add(spread, 1e4), add(spread, -1e4), add(spread, -60).with(3, 0)]) {
      const error = withPrecision(256, () => {
        const exact = x.reduce((sum, value) => sum.add(call("exp", real(value))), real(0)).log();
        return ulpError(logsumexp({ x }), exact, "f64");
      });
      expect(error).toBeLessThan(40);
    }
    expect(
      [
        [Infinity, 1, Infinity],
        [-Infinity, -Infinity],
        [1, NaN],
      ].map((x) => logsumexp({ x })),
    ).toEqual([Infinity, -Infinity, NaN]);
  });
});
