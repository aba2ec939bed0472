// CUDA's integer intrinsics, bit casts and tests of class, and libdevice's names for everything.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { strided } from "lanemath";
import * as cuda from "lanemath/cuda";
import { asHalf, toBfloat16, toE4m3, toHalf } from "lanemath/half";
import * as nvvm from "lanemath/nvvm";
import { twoTo } from "../tools/reference/floats.ts";
import { Random } from "../tools/reference/random.ts";

const ARRAYS = {
  f64: Float64Array,
  f32: Float32Array,
  f16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  i64: BigInt64Array,
  u64: BigUint64Array,
};
const widthOf = (type) => Number(type.slice(1));
const wrapped = (type, n) => (type[0] === "i" ? BigInt.asIntN : BigInt.asUintN)(widthOf(type), n);
const element = (type, n) => (widthOf(type) === 64 ? wrapped(type, n) : Number(wrapped(type, n)));
const arrayOf = (type, values) => ARRAYS[type].from(values, (n) => element(type, n));
const otherReading = (type) => (type[0] === "i" ? "u" : "i") + type.slice(1);

describe("names", () => {
  const NOT_IN_LIBDEVICE = /^__nv_(fdivide|lrint|lround|scalbln)f?$/;
  const libdevice = Object.keys(cuda).filter(
    (name) => name.startsWith("__nv_") && !NOT_IN_LIBDEVICE.test(name),
  );
  const VALUES = [0.3, 1.7, 3, 77.5];

  test("libdevice has 349, and each bears its own", () => {
    expect(libdevice).toHaveLength(349);
    expect(libdevice.filter((name) => !/_(r?normf?|nanf?)$/.test(name) && cuda[name].name !== name)).toEqual(
      [],
    );
  });

  test("each intrinsic is the same under both of its names", () => {
    const twins = libdevice
      .map((name) => [name, name.replace(/^__nv_(fast_)?/, "__")])
      .filter(([name, twin]) => twin in cuda && !(name.replace("__nv_", "__nv_fast_") in cuda));
    expect(twins.length).toBeGreaterThan(150);
    const outcome = (f, count) => {
      try {
        return f(
          ...[Uint32Array.of(3, 77777777), Uint32Array.of(7, 33333333), Uint32Array.of(5, 1)].slice(0, count),
        );
      } catch (error) {
        return error.name;
      }
    };
    for (const [name, twin] of twins)
      expect(
        [1, 2, 3].map((count) => outcome(cuda[name], count)),
        name,
      ).toEqual([1, 2, 3].map((count) => outcome(cuda[twin], count)));
  });

  // A table with the columns name, operands, results and CUDA C's name.
  test.skipIf(!process.env.LIBDEVICE_TABLE)("every row of LIBDEVICE_TABLE is there, with its types", () => {
    const rows = readFileSync(process.env.LIBDEVICE_TABLE, "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split("\t"));
    expect(libdevice.toSorted()).toEqual(rows.map(([name]) => name).toSorted());
    for (const [name, operands, results, inC] of rows) {
      if (inC !== "-") expect(cuda[inC], inC).toBeTypeOf("function");
      if (/string|\[/.test(operands)) continue;
      const arrays = operands
        .split(" ")
        .map((type, k) =>
          ARRAYS[type].from(VALUES, (x) =>
            type[0] === "f" ? x + k : element(type, BigInt(Math.ceil(x) + k)),
          ),
        );
      const got = [cuda[name](...arrays)].flat();
      expect(
        got.map((array) => array[Symbol.toStringTag]),
        name,
      ).toEqual(results.split(" ").map((type) => ARRAYS[type].name));
      if (inC !== "-") expect([cuda[inC](...arrays)].flat(), inC).toEqual(got);
    }
  });
});

describe("integer intrinsics", () => {
  const digits = (n, width) => BigInt.asUintN(width, n).toString(2).padStart(width, "0");
  const reversed = (n, width) => [...digits(n, width)].toReversed().join("");
  const abs = (n) => (n < 0n ? -n : n);
  const max = (x, y) => (x > y ? x : y);
  const min = (x, y) => (x < y ? x : y);
  const inBothWidths = (stem, sign, result, exact) => [
    [stem, `${sign}32`, result ?? "u32", (x) => BigInt(exact(x, 32))],
    [`${stem}ll`, `${sign}64`, result ?? "u64", (x) => BigInt(exact(x, 64))],
  ];
  const inBothSigns = (stem, width, exact) => [
    [stem, `i${width} i${width}`, `i${width}`, exact],
    [`u${stem}`, `u${width} u${width}`, `u${width}`, exact],
  ];

  /** Every combination of edge values, then random ones with their leading and trailing bits cut at random. */
  function tuplesFor(types) {
    const random = new Random(17);
    const width = widthOf(types[0]);
    const places =
      types.length === 1
        ? Array.from({ length: width }, (_, k) => k)
        : [0, 23, 24, 31, 32, 63].slice(0, width / 16 + 2);
    const edges = places
      .flatMap((k) => [-1n, 0n, 1n].map((step) => (1n << BigInt(k)) + step))
      .flatMap((n) => [n, -n]);
    const cut = () => BigInt(random.pick([0, random.integer(0, width - 1)]));
    const draw = () => BigInt(random.sign()) * ((random.below(1n << BigInt(width)) >> cut()) << cut());
    const corners =
      types.length === 1
        ? edges.map((x) => [x])
        : edges.flatMap((x) => edges.map((y) => [x, y, random.pick(edges)]));
    return [...corners, ...Array.from({ length: 4201 }, () => types.map(draw))].map((tuple) =>
      types.map((type, k) => wrapped(type, tuple[k])),
    );
  }

  test.each([
    ["abs", "i32", "i32", abs],
    ["llabs", "i64", "i64", abs],
    ...inBothWidths("brev", "u", undefined, (x, width) => `0b${reversed(x, width)}`),
    ...inBothWidths("clz", "i", "i32", (x, width) => `${digits(x, width)}1`.indexOf("1")),
    ...inBothWidths("ffs", "i", "i32", (x, width) => reversed(x, width).indexOf("1") + 1),
    ...inBothWidths("popc", "u", "i32", (x, width) => digits(x, width).replaceAll("0", "").length),
    ...inBothSigns("max", 32, max),
    ...inBothSigns("min", 32, min),
    ...inBothSigns("llmax", 64, max),
    ...inBothSigns("llmin", 64, min),
    ...inBothSigns("hadd", 32, (x, y) => (x + y) >> 1n),
    ...inBothSigns("rhadd", 32, (x, y) => (x + y + 1n) >> 1n),
    ...inBothSigns("mulhi", 32, (x, y) => (x * y) >> 32n),
    ...inBothSigns("mul64hi", 64, (x, y) => (x * y) >> 64n),
    ["mul24", "i32 i32", "i32", (x, y) => BigInt.asIntN(24, x) * BigInt.asIntN(24, y)],
    ["umul24", "u32 u32", "u32", (x, y) => BigInt.asUintN(24, x) * BigInt.asUintN(24, y)],
    ["sad", "i32 i32 u32", "u32", (x, y, z) => abs(x - y) + z],
    ["usad", "u32 u32 u32", "u32", (x, y, z) => abs(x - y) + z],
    [
      "byte_perm",
      "u32 u32 u32",
      "u32",
      (x, y, s) =>
        [0n, 1n, 2n, 3n].reduce(
          (sum, k) => sum + (((((y << 32n) + x) >> (8n * ((s >> (4n * k)) & 7n))) & 255n) << (8n * k)),
          0n,
        ),
    ],
  ])("%s of %s agrees with BigInt, in either reading", (stem, operands, result, exact) => {
    const [fn, types] = [cuda[`__nv_${stem}`], operands.split(" ")];
    const tuples = tuplesFor(types);
    const wanted = arrayOf(
      result,
      tuples.map((tuple) => exact(...tuple)),
    );
    const faults = (got) => tuples.filter((_, i) => got[i] !== wanted[i]).slice(0, 3);
    for (const readings of [types, types.map(otherReading)]) {
      const arrays = readings.map((type, k) =>
        arrayOf(
          type,
          tuples.map((tuple) => tuple[k]),
        ),
      );
      expect(fn(...arrays).constructor).toBe(ARRAYS[result]);
      expect(faults(fn(...arrays))).toEqual([]);
      expect(faults(fn(...arrays.map((array) => [...array])))).toEqual([]);
      expect(faults(fn(...arrays.map((array) => strided(array, -1))).toReversed())).toEqual([]);
      expect(faults(tuples.map((_, i) => fn(...arrays.map((array) => array[i]))))).toEqual([]);
    }
  });

  test("take any integer that fits either reading, and nothing else", () => {
    expect([cuda.__popc(-1), cuda.__popc(0xffffffff), cuda.__popcll(-1), cuda.__popc(5n)]).toEqual([
      32, 32, 64, 2,
    ]);
    expect(cuda.__popcll(Int32Array.of(-1))).toEqual(Int32Array.of(64));
    expect(cuda.__popc(BigInt64Array.of(-1n, 0xffffffffn))).toEqual(Int32Array.of(32, 32));
    expect(cuda.umin(Float64Array.of(-1, 3), -2)).toEqual(Uint32Array.of(0xfffffffe, 3));
    for (const bad of [twoTo(32), -twoTo(31) - 1, 0.5, NaN, [0.5], BigInt64Array.of(1n << 32n)])
      expect(() => cuda.__popc(bad)).toThrow(RangeError);
    for (const bad of [1n << 64n, -(1n << 63n) - 1n]) expect(() => cuda.__popcll(bad)).toThrow(RangeError);
    expect([cuda.__int2double_rn(0xffffffff), cuda.__uint2double_rn(-1)]).toEqual([-1, 0xffffffff]);
  });
});

describe.each([1, 5, 40, 5001])("bit casts of %i elements", (length) => {
  const cycle = (values) => Array.from({ length }, (_, i) => values[i % values.length]);
  const words = Uint32Array.from(cycle([0x7f800001, 0xffa12345, 0x7fc00000, 0x80000000, 1, 0x3f800000]));
  const longs = BigInt64Array.from(
    cycle([0x7ff0000000000001n, 0xfff4000080000001n, 1n << 63n, 0x3ff0000000000000n]),
  );
  const [ints, floats, doubles] = [
    new Int32Array(words.buffer),
    new Float32Array(words.buffer),
    new Float64Array(longs.buffer),
  ];
  const [high, low] = [32n, 0n].map((shift) =>
    arrayOf(
      "i32",
      [...longs].map((n) => n >> shift),
    ),
  );

  test.each([
    ["__float_as_int", [floats], ints],
    ["__float_as_uint", [floats], words],
    ["__int_as_float", [ints], floats],
    ["__uint_as_float", [words], floats],
    ["__double_as_longlong", [doubles], longs],
    ["__longlong_as_double", [longs], doubles],
    ["__double2hiint", [doubles], high],
    ["__double2loint", [doubles], low],
    ["__hiloint2double", [high, low], doubles],
  ])("%s keeps every bit, a signalling NaN's too", (name, operands, wanted) => {
    const hexOf = (array) => new Uint8Array(array.buffer).toHex();
    const [got, out] = [cuda[name](...operands), new wanted.constructor(length)];
    cuda[name](...operands.map((array) => strided(array, -1)), strided(out, -1));
    expect([got.constructor, hexOf(got), hexOf(out)]).toEqual([
      wanted.constructor,
      hexOf(wanted),
      hexOf(wanted),
    ]);
  });
});

test("bit casts take numbers, and convert other floats first", () => {
  expect([cuda.__float_as_int(-2), cuda.__float_as_uint(-2), cuda.__int_as_float(0xc0000000)]).toEqual([
    -0x40000000, 0xc0000000, -2,
  ]);
  expect([
    cuda.__double_as_longlong(-0),
    cuda.__longlong_as_double(1),
    cuda.__hiloint2double(0x3ff00000, 1),
  ]).toEqual([-(1n << 63n), twoTo(-1074), 1 + twoTo(-52)]);
  expect(cuda.__float_as_uint(strided(Float64Array.of(0.1, 1), -1))).toEqual(
    Uint32Array.of(0x3f800000, 0x3dcccccd),
  );
});

test.each([
  ["isfinite", "isfinited", "finitef", [1, 1, 1, 0, 0, 0], 0],
  ["isinf", "isinfd", "isinff", [0, 0, 0, 1, 1, 0], 1],
  ["isnan", "isnand", "isnanf", [0, 0, 0, 0, 0, 1], 0],
  ["signbit", "signbitd", "signbitf", [0, 1, 1, 0, 1, 0], 0],
])("%s gives 0 or 1", (name, double, single, wanted, ofHugeAsFloat) => {
  const values = new Float32Array(
    Uint32Array.of(0, 0x80000000, 0xbf800000, 0x7f800000, 0xff800000, 0x7fc00000).buffer,
  );
  for (const fn of [cuda[name], cuda[`__nv_${double}`], cuda[`__nv_${single}`]]) {
    for (const array of [values, Float64Array.from(values), toHalf(values), toBfloat16(values)])
      expect(fn(array)).toEqual(Int32Array.from(wanted));
    expect([...values].slice(0, 5).map(fn)).toEqual(wanted.slice(0, 5));
    expect(fn(toE4m3([NaN]))[0]).toBe(wanted[5]);
  }
  expect([cuda[`__nv_${single}`](1e300), cuda[`__nv_${double}`](1e300)]).toEqual([ofHugeAsFloat, wanted[0]]);
});

test("rcp64h sees high words alone, and flushes subnormals", () => {
  const cases = [
    [3, 0x155555 * twoTo(-22)],
    [1 + twoTo(-21), 1],
    [-twoTo(-1023), -Infinity],
    [-twoTo(1023), -0],
    [twoTo(1022), twoTo(-1022)],
    [Infinity, 0],
    [NaN, NaN],
  ];
  expect([...cuda.__nv_rcp64h(cases.map(([x]) => x))]).toEqual(cases.map(([, y]) => y));
});

test("a half that is NaN is 0x7fff", () => {
  const [minusOne, negativeNan] = [0xbc00, 0xfe01].map((bits) => asHalf(Uint16Array.of(bits)));
  const numbers = [
    cuda.hlog(0xbc00),
    cuda.hceil(0xfe01),
    cuda.__double2half(NaN),
    cuda.__float2half_rd(-NaN),
    nvvm.f2h_rn(NaN),
  ];
  const arrays = [
    cuda.hsqrt(minusOne),
    cuda.sqrt(minusOne),
    cuda.__nv_float2half_rn(negativeNan),
    nvvm.fabs(negativeNan),
  ];
  expect([...numbers, ...arrays.map(([bits]) => bits)]).toEqual(Array(9).fill(0x7fff));
});
