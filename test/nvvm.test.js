// Every export is tested against what its name says, so a new one cannot go untested.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as cuda from "lanemath/cuda";
import { fromHalf, HalfBits } from "lanemath/half";
import * as nvvm from "lanemath/nvvm";
import { hardFma, hardProduct, hardQuotient, hardSum, sparse } from "../tools/facts/families/arithmetic.ts";
import { WHOLE_EDGES } from "../tools/facts/families/representation.ts";
import { hardInputs } from "../tools/facts/inputs.ts";
import { expectedOf, FLOAT_TYPES, INTEGER_TYPES, parseIntrinsic } from "../tools/reference/directed.ts";
import { FLOATS, largestFinite, leastNormal, leastPositive, twoTo } from "../tools/reference/floats.ts";
import { Random } from "../tools/reference/random.ts";

const { intrinsic, ...operations } = nvvm;
const COUNT = 2500;

/** A product within a few 2^-24 of the least normal f32. */
function atFlushBoundary(random) {
  const x = Math.fround(random.pick([1, 1 + random.integer(1, 9) * twoTo(-23), random.uniform(1, 2)]));
  return [random.near(random.sign() * x * twoTo(-60), "f32", 3), random.near(twoTo(-66) / x, "f32", 3)];
}

function hardSquare(random, precision) {
  const root = sparse(
    random,
    precision,
    random.integer(-1, 1) * random.integer(0, FLOATS[precision].maxExponent / 2 + 26),
  );
  return [random.near(root * root, precision, 3)];
}

/** Near a value or a tie of a narrower format, at an edge of its range, or near a whole number or a half. */
function hardConversion(random, precision) {
  const narrow = random.pick(["f32", "f16"]);
  const edge = random.pick([largestFinite, leastNormal, leastPositive])(narrow);
  const value = random.pick([edge, edge, edge / 2, random.pattern(0, Infinity, narrow)]);
  const nudged = value * (1 + random.integer(-4, 4) * twoTo(-FLOATS[narrow].bits - 1));
  return [
    random.near(random.sign() * random.pick([nudged, nudged, random.integer(0, 99) / 2]), precision, 3),
  ];
}

const AIMED = {
  add: [hardSum],
  sub: [hardSum],
  fmin: [hardSum],
  fmax: [hardSum],
  mul: [hardProduct, atFlushBoundary],
  div: [hardQuotient, (random) => atFlushBoundary(random).map((x, k) => (k ? 1 / x : x))],
  fma: [
    hardFma,
    hardFma,
    (random) => [...atFlushBoundary(random), random.pick([0, -twoTo(-125), twoTo(-149)])],
  ],
  sqrt: [hardSquare],
  rcp: [(random, precision) => [random.near(1 / hardConversion(random, precision)[0], precision, 3)]],
};

/** Runs of ones and zeros at any place, which make ties and near ties, and the ends of the range. */
function hardIntegers([min, max], random) {
  const bit = () => BigInt(random.sign()) << BigInt(random.integer(0, max.toString(2).length));
  const draws = Array.from(
    { length: COUNT },
    () => bit() + bit() + random.pick([0n, 1n, -1n, bit(), random.below(max)]),
  );
  const integers = [min, max, 0n, ...draws.filter((n) => n >= min && n <= max)];
  return integers.map((n) => [max < twoTo(32) ? Number(n) : n]);
}

const inputCache = new Map();

function inputsFor({ operation, from }) {
  const key = `${operation} ${from}`;
  if (inputCache.has(key)) return inputCache.get(key);
  const random = new Random(6);
  const draws = AIMED[operation] ?? [hardConversion];
  const fact = {
    ordinary: () => draws[0](random, "f32").map(() => [-100, 100]),
    aimed: (_, precision) => random.pick(draws)(random, precision),
    landmarks: () => (operation in AIMED ? [] : WHOLE_EDGES.map((x) => [x])),
  };
  const inputs =
    from in INTEGER_TYPES
      ? hardIntegers(INTEGER_TYPES[from], random)
      : hardInputs(fact, FLOAT_TYPES[from], COUNT, random);
  if (from in FLOAT_TYPES)
    inputs.push(
      ...Array.from({ length: COUNT }, () =>
        fact.aimed(random, FLOAT_TYPES[from]).map(FLOATS[FLOAT_TYPES[from]].round),
      ),
    );
  return inputCache.set(key, inputs).get(key);
}

const ARRAYS = {
  d: Float64Array,
  f: Float32Array,
  h: HalfBits,
  i: Int32Array,
  ui: Uint32Array,
  ll: BigInt64Array,
  ull: BigUint64Array,
};

function callOnArrays(fn, { from }, inputs) {
  return fn(...inputs[0].map((_, k) => ARRAYS[from].from(inputs, (tuple) => tuple[k])));
}

/** Checks arrays against the reference, and numbers against arrays. */
function check(fn, parsed) {
  const inputs = inputsFor(parsed);
  const results = callOnArrays(fn, parsed, inputs);
  expect(results).toBeInstanceOf(ARRAYS[parsed.to]);
  const valueOf = parsed.to === "h" ? fromHalf : (x) => x;
  const faults = inputs
    .map((operands, i) => ({
      operands,
      wanted: expectedOf(parsed, operands),
      array: valueOf(results[i]),
      number: valueOf(fn(...operands)),
    }))
    .filter(({ wanted, array, number }) => !Object.is(array, wanted) || !Object.is(number, wanted));
  expect(faults.slice(0, 3)).toEqual([]);
}

test.each(Object.keys(operations))("%s is exact on hard inputs, and is found by LLVM's spelling", (name) => {
  check(operations[name], parseIntrinsic(name));
  expect(operations[name].name).toBe(name);
  expect(intrinsic(`llvm.nvvm.${name.replaceAll("_", ".")}`)).toBe(operations[name]);
});

test("intrinsic knows the typed spellings of fabs, and nothing else", () => {
  expect(intrinsic("llvm.nvvm.fabs.f32")).toBe(nvvm.fabs_f);
  expect(intrinsic("llvm.nvvm.fabs.ftz.f32")).toBe(nvvm.fabs_ftz);
  for (const name of [
    "",
    "add.rn.f",
    "llvm.nvvm.add_rn_f",
    "llvm.nvvm.add.rn.ftz.d",
    "llvm.nvvm.constructor",
    "llvm.nvvm.intrinsic",
  ])
    expect(() => intrinsic(name)).toThrow(RangeError);
  expect(() => intrinsic(3)).toThrow("intrinsic: name must be a string, got 3");
});

test("ftz rounds to 24 bits before it flushes", () => {
  expect(nvvm.d2f_rn_ftz(twoTo(-126) * (1 - twoTo(-24)))).toBe(0);
  expect(nvvm.d2f_rn_ftz(twoTo(-126) * (1 - twoTo(-46)))).toBe(twoTo(-126));
});

test("operands are converted to the fixed type, and integers must fit it", () => {
  expect(nvvm.add_rp_f(0.1, 0)).toBe(Math.fround(0.1));
  expect(nvvm.add_rp_f([0.1], 0)).toEqual(Float32Array.of(0.1));
  expect(nvvm.ull2d_rz([3, 1n << 63n])).toEqual(Float64Array.of(3, twoTo(63)));
  expect(() => nvvm.ui2f_rn(-1)).toThrow(RangeError);
  expect(() => cuda.__fadd_rz(1, "2")).toThrow("__fadd_rz: y must be a number");
});

// Each line after the heading has an intrinsic, a type, an input and LLVM's result.
test.runIf(process.env.NVVM_CASES)("the cases of LLVM's constant folder pass", () => {
  const rows = readFileSync(process.env.NVVM_CASES, "utf8").trim().split("\n").slice(1);
  expect(rows.length).toBeGreaterThan(0);
  for (const row of rows) {
    const [name, type, input, expected] = row.split("\t");
    const fn = intrinsic(`llvm.nvvm.${name}`);
    expect([fn(Number(input)), fn(FLOATS[type].Array.of(Number(input)))[0]], row).toEqual([
      Number(expected),
      Number(expected),
    ]);
  }
});

describe("CUDA's names", () => {
  const MODES = { rn: "rn", rz: "rz", rd: "rm", ru: "rp" };
  const TYPES = { double: "d", float: "f", half: "h", int: "i", uint: "ui", ll: "ll", ull: "ull" };

  /** What the intrinsic is called, or would be, in NVVM. */
  function nvvmName(name) {
    const [stem, ...words] = name.slice(2).split("_");
    const mode = MODES[words.at(-1) ?? "rn"];
    if (stem.includes("2"))
      return `${stem
        .split("2")
        .map((type) => TYPES[type])
        .join("2")}_${mode}`;
    return stem.startsWith("fma")
      ? `fma_${mode}_${stem === "fma" ? "d" : "f"}`
      : `${stem.slice(1)}_${mode}_${stem[0]}`;
  }

  const names = Object.keys(cuda).filter((name) =>
    /^__(?!nv_)\w+_r[nzdu]$|^__(float|double)2half$/.test(name),
  );

  test("are all there", () => expect(names.length).toBe(129));

  test.each(names)("%s", (name) => {
    const [twin, parsed] = [operations[nvvmName(name)], parseIntrinsic(nvvmName(name))];
    expect(cuda[name].name).toBe(name);
    if (!twin) return check(cuda[name], parsed);
    const [got, wanted] = [cuda[name], twin].map((fn) => callOnArrays(fn, parsed, inputsFor(parsed)));
    expect(got.findIndex((value, i) => !Object.is(value, wanted[i]))).toBe(-1);
  });

  test("__frsqrt_rn is correctly rounded for every significand", () => {
    const x = new Float32Array(new Uint32Array(1 << 24).map((_, i) => 0x3f800000 + i).buffer);
    const parsed = parseIntrinsic("rsqrt_rn_f");
    const fault = cuda.__frsqrt_rn(x).findIndex((got, i) => {
      // These two correctly rounded operations settle all but the cases next to a tie.
      const close = 1 / Math.sqrt(x[i]);
      const isSettled = got === Math.fround(close * (1 + 1e-15)) && got === Math.fround(close * (1 - 1e-15));
      return !isSettled && got !== expectedOf(parsed, [x[i]]);
    });
    expect(fault).toBe(-1);
  });
});
