import { describe, expect, test } from "vitest";
import { fma, frexp, strided } from "lanemath";
import * as pair from "lanemath/pair";
import { hardFma, hardProduct, hardQuotient, hardSum, sparse } from "../tools/facts/families/arithmetic.ts";
import { FLOATS, largestFinite, leastPositive, roundTo, twoTo } from "../tools/reference/floats.ts";
import { Random } from "../tools/reference/random.ts";
import { call, real, withPrecision } from "../tools/reference/real.ts";

const COUNT = 2500;
const BITS = 2400;

const valueOf = ({ hi, lo }) => (lo === 0 ? real(hi) : real(hi).add(lo));
const at = (a, i) => (a.hi ? { hi: a.hi[i], lo: a.lo[i] } : { hi: a[i], lo: 0 });
const arraysOf = (pairs, Type) => ({
  hi: Type.from(pairs, ({ hi }) => hi),
  lo: Type.from(pairs, ({ lo }) => lo),
});

/** A normalised pair, whose low part is often as large as it can be. */
function withLowPart(hi, random, precision) {
  const { bits, round } = FLOATS[precision];
  for (
    let size = random.pick([1, 1, random.uniform(), twoTo(-random.integer(0, 2 * bits))]);
    ;
    size /= 1.25
  ) {
    const lo = round(random.sign() * size * hi * twoTo(-bits));
    if (round(hi + lo) === hi) return { hi, lo };
  }
}

/** Two parts in either order, of any relative size, which may cancel. */
function unnormalised(hi, random, precision) {
  const ratio = random.pick([1, -1, random.uniform(-1, 1), twoTo(-20) - 1, twoTo(-random.integer(0, 120))]);
  const lo = FLOATS[precision].round(hi * ratio);
  return random.sign() > 0 ? { hi, lo } : { hi: lo, lo: hi };
}

const ordinary = (random) => [random.uniform(-2, 2), random.uniform(-2, 2)];
const nearOne = (random) => [1 + random.uniform(0, 0.01), 1 + random.uniform(0, 0.01)];
const nearLargest = (random, precision) => [
  random.sign() * Math.min(random.near(largestFinite(precision), precision, 8), largestFinite(precision)),
  sparse(
    random,
    precision,
    random.pick([
      0,
      -1,
      -30,
      FLOATS[precision].maxExponent - FLOATS[precision].bits,
      FLOATS[precision].maxExponent - 1,
    ]),
  ),
];
function cancelling(random, precision) {
  const [x] = hardSum(random, precision);
  return [x, random.sign() * random.near(x, precision, 8)];
}

/** Each function's exact value, its bound in u², and the high parts that are hard for it. */
const ADD = { exact: (a, b) => a.add(b), bound: 4, isExactOnPlain: true, draws: [hardSum, cancelling] };
const SUB = { ...ADD, exact: (a, b) => a.sub(b) };
const MUL = { exact: (a, b) => a.mul(b), bound: 8, isExactOnPlain: true, draws: [hardProduct] };
const DIV = { exact: (a, b) => a.div(b), bound: 16, draws: [hardQuotient, hardSum] };
const RCP = { ...DIV, exact: (a) => a.inverse() };
const ARITHMETIC = {
  add: ADD,
  sub: SUB,
  fadd: ADD,
  fsub: SUB,
  mul: MUL,
  omul: MUL,
  sqr: { ...MUL, exact: (a) => a.sqr() },
  div: DIV,
  fdiv: DIV,
  rcp: RCP,
  frcp: RCP,
  root2: { exact: (a) => a.sqrt(), bound: 16, draws: [hardSum] },
};

function drawHighParts({ draws }, random, precision) {
  const parts = random
    .pick([...draws, ordinary, nearOne, nearLargest])(random, precision)
    .map(FLOATS[precision].round);
  return parts.every(Number.isFinite) ? parts : [1, 1];
}

/** Whether the result is normalised and within `bound`·u² of the exact value, give or take a few least steps. */
function isWithin(got, exact, bound, precision) {
  if (!exact.isRegular())
    return got.lo === 0 && (exact.eq(0) ? got.hi === 0 : Object.is(got.hi, exact.toNumber()));
  const slack = exact
    .abs()
    .mul(bound)
    .scale(-2 * FLOATS[precision].bits);
  if (!Number.isFinite(got.hi))
    return got.lo === 0 && roundTo(exact.add(call("copysign", slack, exact)), precision) === got.hi;
  const error = valueOf(got).sub(exact).abs();
  const underflows = exact.abs().lt(leastPositive(precision) * twoTo(2 * FLOATS[precision].bits + 1));
  return underflows
    ? !error.gt(slack.add(4 * leastPositive(precision)))
    : !error.gt(slack) && roundTo(valueOf(got), precision) === got.hi;
}

describe.each(Object.entries(ARITHMETIC))("%s", (name, operation) => {
  const { exact, isExactOnPlain } = operation;
  // P is a normalised pair, U one that is not, and s a plain operand.
  const shapes = exact.length === 1 ? ["P", "s", "U"] : ["PP", "Ps", "sP", "ss", "UU", "sU"];

  test.each(["f64", "f32"].flatMap((precision) => shapes.map((shape) => [precision, shape])))(
    "holds its bound in %s on %s",
    (precision, shape) => {
      const random = new Random(9);
      const highs = Array.from({ length: COUNT }, () => drawHighParts(operation, random, precision));
      const operands = [...shape].map((letter, k) => {
        const arrays = arraysOf(
          highs.map((parts) => (letter === "U" ? unnormalised : withLowPart)(parts[k], random, precision)),
          FLOATS[precision].Array,
        );
        return letter === "s" ? arrays.hi : arrays;
      });
      const results = pair[name](...operands);
      expect(results.lo).toBeInstanceOf(FLOATS[precision].Array);
      const bound = isExactOnPlain && !/[PU]/.test(shape) ? 0 : operation.bound;
      const faults = highs
        .map((_, i) => ({ operands: operands.map((operand) => at(operand, i)), got: at(results, i) }))
        .filter(({ operands: values, got }) =>
          withPrecision(BITS, () => {
            const wanted = exact(...values.map(valueOf));
            if (precision === "f64") {
              const alone = pair[name](...values);
              if (!Object.is(alone.hi, got.hi) || !Object.is(alone.lo, got.lo)) return true;
            }
            return !isWithin(got, wanted, bound, precision);
          }),
        );
      expect(faults.slice(0, 3)).toEqual([]);
    },
  );

  test("treats zeros, infinities and NaN as plain arithmetic does", () => {
    const specials = [Infinity, -Infinity, NaN, 4, -4, 0, -0];
    for (const operands of specials.flatMap((a) => specials.map((b) => [a, b].slice(0, exact.length)))) {
      const { hi, lo } = pair[name](...operands);
      expect([hi, Math.abs(lo)], String(operands)).toEqual([
        withPrecision(64, () => exact(...operands.map(real)).toNumber()),
        0,
      ]);
    }
  });
});

const OTHERS = {
  con() {
    expect(pair.con(1, 3)).toEqual({ hi: 1, lo: 3 });
    expect(pair.con(Float32Array.of(1), 0.1)).toEqual({ hi: Float32Array.of(1), lo: Float32Array.of(0.1) });
  },
  nrm(nrm = pair.nrm) {
    expect(nrm({ hi: 1, lo: 0.5 + twoTo(-53) })).toEqual({ hi: 1.5, lo: twoTo(-53) });
    expect(nrm({ hi: 1e308, lo: 1e308 })).toEqual({ hi: Infinity, lo: 0 });
    expect(nrm({ hi: -Infinity, lo: NaN })).toEqual({ hi: -Infinity, lo: 0 });
  },
  onrm: () => OTHERS.nrm(pair.onrm),
  csgn() {
    expect(pair.csgn({ hi: 1, lo: -1e-20 }, -0)).toEqual({ hi: -1, lo: 1e-20 });
    expect(pair.csgn({ hi: 1, lo: -1e-20 }, { hi: 2, lo: -1e-20 })).toEqual({ hi: 1, lo: -1e-20 });
  },
  ldx() {
    expect(pair.ldx({ hi: 1, lo: 1e-20 }, 3n)).toEqual({ hi: 8, lo: 8e-20 });
    expect(pair.ldx({ hi: -1, lo: 1e-20 }, 1024)).toEqual({ hi: -Infinity, lo: 0 });
    expect(pair.ldx(Float32Array.of(3), Int32Array.of(-1)).hi).toEqual(Float32Array.of(1.5));
    expect(() => pair.ldx(1, 0.5)).toThrow("ldx: e must be an integer");
  },
  fnma() {
    const random = new Random(10);
    for (const precision of ["f64", "f32", "f16"]) {
      const triples = Array.from({ length: 500 }, () => hardFma(random, precision));
      const [a, b, c] = [0, 1, 2].map((k) => FLOATS[precision].Array.from(triples, (triple) => triple[k]));
      expect([
        ...pair.fnma(
          a.map((x) => -x),
          b,
          c,
        ),
      ]).toEqual([...fma(a, b, c)]);
    }
  },
  frfrexp(fn = pair.frfrexp, part = 0) {
    const x = [0, -0, 3, -1e-40, 5e-324, Infinity, NaN];
    for (const array of [Float64Array.from(x), Float32Array.from(x)])
      expect(fn(array)).toEqual(frexp(array)[part]);
  },
  _cl_frfrexp: () => OTHERS.frfrexp(pair._cl_frfrexp, 0),
  expfrexp: () => OTHERS.frfrexp(pair.expfrexp, 1),
  _cl_expfrexp: () => OTHERS.frfrexp(pair._cl_expfrexp, 1),
  sum() {
    checkTotal(
      (x) => pair.sum(x),
      (x) => real(x),
    );
    expect(pair.sum([])).toEqual({ hi: 0, lo: 0 });
    expect(pair.sum([1e100, 1, -1e100])).toEqual({ hi: 1, lo: 0 });
    expect(pair.sum([1e308, 1e308, 1e308, -1e308, -1e308])).toEqual({ hi: 1e308, lo: 0 });
    expect(pair.sum([1e308, 1e308])).toEqual({ hi: Infinity, lo: 0 });
    expect(pair.sum([Infinity, 1, -Infinity]).hi).toBeNaN();
    expect(pair.sum({ hi: Float32Array.of(1, 2), lo: Float32Array.of(twoTo(-30), twoTo(-70)) })).toEqual({
      hi: 3 + twoTo(-30),
      lo: twoTo(-70),
    });
    expect(() => pair.sum(3)).toThrow("sum: x must be an array, got 3");
    expect(() => pair.sum([1], [2])).toThrow(TypeError);
  },
  dot() {
    checkTotal(pair.dot, (x, y) => real(x).mul(y));
    expect(pair.dot([twoTo(1000), twoTo(1000), 3], [twoTo(30), -twoTo(30), twoTo(1000)])).toEqual({
      hi: 3 * twoTo(1000),
      lo: 0,
    });
    expect(pair.dot([Infinity], [1e-300])).toEqual({ hi: Infinity, lo: 0 });
    expect(pair.dot(Int8Array.of(1, 2, 3), 2)).toEqual({ hi: 12, lo: 0 });
    expect(() => pair.dot([1, 2, 3], [1, 2])).toThrow("dot: y must have the length of x");
  },
};

/** The error of a total is a few u² of the sum of its terms' sizes, at lengths around a block and a tile. */
function checkTotal(total, term) {
  const random = new Random(11);
  for (const length of [1, 7, 8, 9, 2047, 2049, 6001]) {
    const [x, y] = [0, 1].map(() =>
      Float64Array.from({ length }, () => random.sign() * random.pattern(1e-9, 1e9, "f64")),
    );
    withPrecision(400, () => {
      const terms = Array.from(x, (_, i) => term(x[i], y[i]));
      const [exact, size] = [terms, terms.map((t) => t.abs())].map((list) => list.reduce((a, b) => a.add(b)));
      expect(valueOf(total(x, y)).sub(exact).abs().div(size).scale(106).toNumber()).toBeLessThan(8);
    });
  }
}

test.each(Object.keys(OTHERS))("%s", (name) => OTHERS[name]());

test("every export is tested", () => {
  expect(Object.keys(pair).toSorted()).toEqual(Object.keys({ ...ARITHMETIC, ...OTHERS }).toSorted());
});

describe("calling rules", () => {
  const empty = (Type, length) => ({ hi: new Type(length), lo: new Type(length) });
  const relativeError = (got, exact) =>
    withPrecision(256, () => valueOf(got).div(exact()).sub(1).abs().toNumber());

  test("numbers beside double-single operands keep 48 bits", () => {
    for (const factor of [{ hi: Math.PI, lo: 0 }, Math.E, { hi: 1 / 3, lo: 1e-17 }]) {
      const got = pair.mul(Float32Array.of(3), factor);
      expect(got.hi).toBeInstanceOf(Float32Array);
      expect(relativeError(at(got, 0), () => real(factor.hi ?? factor).mul(3))).toBeLessThan(twoTo(-45));
    }
  });

  test("the widest array sets the precision, and a narrower out gets the nearest pair", () => {
    const third = pair.rcp(Float32Array.of(3));
    const wide = pair.sqr(third, empty(Float64Array, 1));
    expect(relativeError(at(wide, 0), () => valueOf(at(third, 0)).sqr())).toBeLessThan(twoTo(-103));
    expect(pair.mul(Float64Array.of(1), third).hi).toEqual(Float64Array.of(third.hi[0] + third.lo[0]));
    expect(pair.rcp(Float64Array.of(3), empty(Float32Array, 1))).toEqual(third);
  });

  test("out may be an operand, its parts swapped, shifted or interleaved", () => {
    const length = 5000;
    const values = Float64Array.from({ length }, (_, i) => i + 0.1);
    const wanted = pair.sqr(pair.rcp(values));
    const a = pair.rcp(values);
    expect(pair.sqr(a, { hi: a.lo, lo: a.hi })).toEqual(wanted);

    const storage = new Float64Array(2 * length + 2);
    const from = (offset) => ({
      lo: strided(storage, 2, offset, length),
      hi: strided(storage, 2, offset + 1, length),
    });
    const out = from(2);
    expect(pair.sqr(pair.rcp(values, from(0)), out)).toBe(out);
    expect(pair.nrm(out)).toEqual(wanted);
  });

  test("a unary function serves as a callback", () => {
    expect([3, 4].map(pair.sqr).map(({ hi }) => hi)).toEqual([9, 16]);
  });

  test("misuse throws before anything is written", () => {
    const [a, out] = [pair.con(Float64Array.of(1, 2), 0), empty(Float64Array, 2)];
    for (const [args, Type, message] of [
      [[a], TypeError, "add: b must be"],
      [[a, "1", out], TypeError, "add: b must be"],
      [[{ hi: 1 }, a, out], TypeError, "add: a must be a pair of two numbers"],
      [[a, { hi: a.hi, lo: new Float32Array(2) }, out], TypeError, "got a Float64Array and a Float32Array"],
      [[{ hi: a.hi, lo: new Float64Array(3) }, a, out], RangeError, "add: a.lo must have the length of a"],
      [[a, [1, 2, 3], out], RangeError, "add: b must have the length of a"],
      [[a, a, out.hi], TypeError, "add: out must be a pair of arrays"],
      [[a, a, { hi: 0, lo: 0 }], TypeError, "add: out must be a pair of arrays"],
      [[a, a, { hi: out.hi, lo: out.hi }], RangeError, "add: out.hi and out.lo must lie apart"],
      [[1, { hi: 1, lo: 0 }, out], TypeError, "add: out needs an array operand"],
      [[1, 2, 3], TypeError, "add: out must be"],
      [[a, a, out, 1], TypeError, "add: expected a, b and an optional out, got 4 arguments"],
    ]) {
      expect(() => pair.add(...args)).toThrow(Type);
      expect(() => pair.add(...args)).toThrow(message);
    }
    expect(out).toEqual(empty(Float64Array, 2));
  });

  test.each([Float64Array, Float32Array])("a repeated call with out allocates nothing", (Type) => {
    const [a, out] = [pair.con(new Type(128).fill(3), 0), empty(Type, 128)];
    const repeat = (times) => {
      for (let i = 0; i < times; i++) pair.add(pair.mul(a, 3.141592653589793, out), a, out);
    };
    repeat(20_000);
    const growths = Array.from({ length: 9 }, () => {
      const before = process.memoryUsage().heapUsed;
      repeat(2000);
      return Math.abs(process.memoryUsage().heapUsed - before);
    });
    expect(Math.min(...growths)).toBeLessThan(2000);
  });
});
