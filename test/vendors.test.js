import { describe, expect, test } from "vitest";
import * as root from "lanemath";
import * as cuda from "lanemath/cuda";
import * as fast from "lanemath/fast";
import { fromHalf, HalfBits, toHalf } from "lanemath/half";
import * as opencl from "lanemath/opencl";
import { facts } from "../tools/facts/index.ts";
import { columns, ordinaryInputs } from "../tools/facts/inputs.ts";
import { VENDORS } from "../tools/facts/vendors.ts";
import { twoTo } from "../tools/reference/floats.ts";
import { Random } from "../tools/reference/random.ts";

/** Ordinary operands of a function, with no negative order, at which the vendors agree with the root. */
function operandsOf(name, precision, entry) {
  const fact = facts.find((each) => each.name === name && each.entry === entry);
  const tuples = ordinaryInputs(fact, precision, 200, new Random(5));
  return columns(fact, precision, /^[jy]n$/.test(name) ? tuples.filter(([n]) => n >= 0) : tuples);
}
const converted = (Type, operands) =>
  operands.map((array) => (array instanceof Int32Array ? array : Type.from(array)));
const firstOf = (result) => (Array.isArray(result) ? result.map(firstOf) : result[0]);

const rows = [...VENDORS].filter(([name]) => !["nan", "norm", "rnorm"].includes(name));

test("the root has every function of either vendor", () => {
  expect([...VENDORS.keys()].filter((name) => !(name in root))).toEqual(["nan"]);
});

describe("every name reaches the root's kernel", () => {
  test.each(rows.filter(([, row]) => row.cuda))("CUDA's %s", (name, { cuda: { f64, f32 } }) => {
    const doubles = operandsOf(name, "f64");
    const floats = converted(Float32Array, doubles);
    for (const operands of [doubles, floats]) expect(cuda[f64](...operands)).toEqual(root[name](...operands));
    expect(cuda[`__nv_${f64}`](...floats)).toEqual(root[name](...converted(Float64Array, floats)));
    for (const fn of [cuda[f32], cuda[`__nv_${f32}`]]) {
      expect(fn(...doubles)).toEqual(root[name](...floats));
      expect(fn(...firstOf(doubles))).toEqual(firstOf(root[name](...floats)));
    }
  });

  test.each(rows.filter(([, row]) => row.opencl))("OpenCL's %s", (name) => {
    for (const precision of ["f64", "f32", "f16"]) {
      const operands = operandsOf(name, precision);
      expect([opencl[name](...operands)].flat().map((array) => [...array])).toEqual(
        [root[name](...operands)].flat().map((array) => [...array]),
      );
    }
  });

  const REDUCED = "cos divide exp exp2 exp10 log log2 log10 powr recip rsqrt sin sqrt tan".split(" ");
  test.each(REDUCED)("OpenCL's native_ and half_ forms of %s", (name) => {
    const floats = operandsOf(name, "f32", "fast");
    const halves = floats.map((array) => toHalf(array));
    const accurate = ["sin", "cos", "tan", "powr"].includes(name) ? root : fast;
    for (const [fn, wanted] of [
      [opencl[`native_${name}`], fast[name]],
      [opencl[`half_${name}`], accurate[name]],
    ]) {
      expect(fn(...converted(Float64Array, floats))).toEqual(wanted(...floats));
      expect(fn(...halves)).toEqual(toHalf(wanted(...halves.map((array) => fromHalf(array)))));
    }
  });

  test("OpenCL has no other names", () => {
    const names = [...VENDORS].filter(([, row]) => row.opencl).map(([name]) => name);
    const common = "clamp degrees max min mix radians sign smoothstep step".split(" ");
    const reduced = REDUCED.flatMap((name) => [`native_${name}`, `half_${name}`]);
    expect(Object.keys(opencl).toSorted()).toEqual([...names, ...reduced, ...common].toSorted());
  });

  test.each(
    Object.entries({
      __expf: "exp",
      __exp10f: "exp10",
      __logf: "log",
      __log2f: "log2",
      __log10f: "log10",
      __sinf: "sin",
      __cosf: "cos",
      __sincosf: "sincos",
      __tanf: "tan",
      __tanhf: "tanh",
      __powf: "powr",
      __fdividef: "divide",
    }),
  )("CUDA's %s", (intrinsic, name) => {
    const floats = operandsOf(name, "f32", "fast");
    expect(cuda[intrinsic](...floats)).toEqual(fast[name](...floats));
    expect(cuda[intrinsic](...firstOf(floats))).toEqual(fast[name](...firstOf(floats)));
  });

  test.each("ceil cos exp exp2 exp10 floor log log2 log10 rcp rint rsqrt sin sqrt tanh trunc".split(" "))(
    "CUDA's h%s",
    (name) => {
      const bits = Uint16Array.from({ length: 0x10000 }, (_, i) => i);
      const wanted = fromHalf(
        name === "rcp" ? root.fdivide(1, new HalfBits(bits)) : root[name](new HalfBits(bits)),
      );
      const fn = cuda[`h${name}`];
      const differences = (got, from = 0) =>
        cuda.__half2float(got).filter((value, i) => !Object.is(value, wanted[from + i])).length;
      expect(fn(bits)).toBeInstanceOf(HalfBits);
      expect([
        differences(fn(bits)),
        differences(bits.map(fn)),
        differences(fn(bits.subarray(15000, 15101)), 15000),
      ]).toEqual([0, 0, 0]);
    },
  );
});

/** Checks a case as numbers, and as arrays of each type. */
function expectCase(fn, operands, wanted, Types = [Float64Array, Float32Array]) {
  expect(fn(...operands)).toEqual(wanted);
  for (const Type of Types) expect(firstOf(fn(...operands.map((x) => Type.of(x, x, x))))).toEqual(wanted);
}

describe("where the vendors differ", () => {
  const [MIN, MAX] = [-twoTo(31), twoTo(31) - 1];

  test.each([
    // The name, the operands, and the results of the root, of CUDA and of OpenCL.
    ["ilogb", [0], MIN, MIN, MIN],
    ["ilogb", [NaN], MIN, MIN, MAX],
    ["ilogb", [-Infinity], MAX, MAX, MAX],
    ["remquo", [-1003, 1], [-0, -107], [-0, -107], [-0, -107]],
    ["remquo", [1, 0], [NaN, 0], [NaN, 0], [NaN, 0]],
    ["frexp", [Infinity], [Infinity, 0], [Infinity, 0], [Infinity, 0]],
    ["lrint", [1e30], 2n ** 63n - 1n, 2n ** 63n - 1n],
    ["llround", [NaN], -(2n ** 63n), -(2n ** 63n)],
    ["jn", [-2, 0], 0, NaN],
    ["yn", [-1, 0], Infinity, NaN],
    ["fmin", [0, -0], -0, -0, 0],
    ["fmax", [-0, 0], 0, 0, -0],
    ["fmax", [NaN, 1], 1, 1, 1],
    ["maxmag", [-0, 0], 0, undefined, -0],
    ["minmag", [0, -0], -0, undefined, 0],
    ["round", [-2.5], -3, -3, -3],
    ["rint", [2.5], 2, 2, 2],
    ["pow", [1, NaN], 1, 1, 1],
    ["pow", [-1, Infinity], 1, 1, 1],
    ["powr", [1, NaN], NaN, undefined, NaN],
    ["lgamma_r", [-0], [Infinity, -1], undefined, [Infinity, 0]],
    ["lgamma_r", [-3], [Infinity, 1], undefined, [Infinity, 0]],
    ["lgamma_r", [-Infinity], [Infinity, 1], undefined, [Infinity, 1]],
    ["sincos", [0], [0, 1], [0, 1], [0, 1]],
  ])("%s%j", (name, operands, ofRoot, ofCuda, ofOpencl) => {
    expectCase(root[name], operands, ofRoot);
    if (ofCuda !== undefined)
      for (const form of [name, `${name}f`, `__nv_${name}`, `__nv_${name}f`])
        expectCase(cuda[form], operands, ofCuda);
    if (ofOpencl !== undefined) expectCase(opencl[name], operands, ofOpencl);
  });

  test.each([
    ["__sinf", [-1e-40], -0],
    ["__tanf", [1e-40], 0],
    ["__sincosf", [1e-40], [0, 1]],
    ["__tanhf", [twoTo(-140)], twoTo(-140)],
    ["__powf", [-2, 2], NaN],
    ["__fdividef", [twoTo(127), twoTo(126)], 2],
    ["__fdividef", [twoTo(127), -twoTo(127)], -0],
    ["__fdividef", [Infinity, twoTo(127)], NaN],
    ["fdividef", [twoTo(127), twoTo(127)], 1],
    ["__saturatef", [NaN], 0],
    ["__saturatef", [-0], 0],
    ["__saturatef", [1.5], 1],
    ["__saturatef", [0.25], 0.25],
  ])("%s%j", (name, operands, wanted) => expectCase(cuda[name], operands, wanted));

  test("CUDA's norms read the first dim values", () => {
    for (const form of ["norm", "normf", "__nv_norm", "__nv_normf"]) {
      expect(cuda[form](2, [3, -4, 12])).toBe(5);
      expect(cuda[form.replace("norm", "rnorm")](1, root.strided(Float32Array.of(9, 9, -4), -2))).toBe(0.25);
      expect(cuda[form](0n, [1])).toBe(0);
      expect(() => cuda[form](2, { length: 3 })).toThrow(`${form}: v must be`);
      expect(() => cuda[form](4, [3, 4, 12])).toThrow(RangeError);
      expect(() => cuda[form]([3, 4])).toThrow(TypeError);
    }
    expect([cuda.normf(1, [0.1]), cuda.norm(1, [0.1])]).toEqual([Math.fround(0.1), 0.1]);
  });

  test("CUDA's nan takes a string, and OpenCL's a code", () => {
    for (const form of ["nan", "nanf", "__nv_nan", "__nv_nanf"]) {
      expect(cuda[form]("")).toBeNaN();
      expect(() => cuda[form](1)).toThrow(TypeError);
    }
    expect([5, -1, 1.5].map(opencl.nan)).toEqual([NaN, NaN, NaN]);
    expect(opencl.nan(Uint16Array.of(5, 0xffff))).toEqual(new HalfBits(Uint16Array.of(0x7e05, 0x7fff)));
    expect(new Uint32Array(opencl.nan(Uint32Array.of(5)).buffer)[0]).toBe(0x7fc00005);
    expect(new BigUint64Array(opencl.nan(BigUint64Array.of(5n)).buffer)[0]).toBe(0x7ff8000000000005n);
    expect(() => opencl.nan("")).toThrow(TypeError);
  });

  test("errors name the function that was called", () => {
    expect(() => cuda.__nv_expf("1")).toThrow(/^__nv_expf:/);
    expect(() => cuda.hexp(0.5)).toThrow(/^hexp: .* from 0 to 65535/);
    expect(() => opencl.native_exp(null)).toThrow(/^native_exp:/);
  });
});
