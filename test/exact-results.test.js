// Results that a format can hold must come out exactly. The expected values are literals or integer arithmetic.
import { describe, expect, test } from "vitest";
import * as lanemath from "lanemath";
import { selectFacts } from "../tools/facts/index.ts";
import { columns, hardInputs } from "../tools/facts/inputs.ts";
import { FLOATS, twoTo } from "../tools/reference/floats.ts";
import { Random } from "../tools/reference/random.ts";

const integers = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const tenTo = (k) => Number(`1e${k}`);

describe.each(["f64", "f32"])("in %s", (precision) => {
  const { Array: Floats, bits, minExponent, maxExponent } = FLOATS[precision];
  const exponents = integers(minExponent + 1 - bits, maxExponent);

  /** Each row holds the operands and then the result. */
  function check(name, rows) {
    expect(rows.length).toBeGreaterThan(0);
    const table = rows[0].map((_, k) => Floats.from(rows, (row) => row[k]));
    const got = lanemath[name](...table.slice(0, -1));
    expect(
      rows.filter((_, i) => !Object.is(got[i], table.at(-1)[i])),
      name,
    ).toEqual([]);
  }

  /** [base, n, base^n] wherever the format holds that power. */
  const powers = integers(2, 200).flatMap((base) =>
    integers(1, bits)
      .map((n) => [base, n, BigInt(base) ** BigInt(n)])
      .filter(([, , power]) => power < 1n << BigInt(bits))
      .map((row) => row.map(Number)),
  );

  test("powers of two and their logarithms", () => {
    check(
      "exp2",
      exponents.map((k) => [k, twoTo(k)]),
    );
    check(
      "log2",
      exponents.map((k) => [twoTo(k), k]),
    );
    for (const name of ["pow", "powr", "pown"])
      check(
        name,
        exponents.map((k) => [2, k, twoTo(k)]),
      );
  });

  test("powers of ten equal their literals, and have whole logarithms", () => {
    const decades = integers(-22, 22);
    check(
      "exp10",
      decades.map((k) => [k, tenTo(k)]),
    );
    for (const name of ["pow", "powr", "pown"])
      check(
        name,
        decades.map((k) => [10, k, tenTo(k)]),
      );
    check(
      "log10",
      decades.map((k) => [tenTo(k), k]),
    );
  });

  test("whole powers and their roots", () => {
    for (const name of ["pow", "powr", "pown", "powi"]) check(name, powers);
    check(
      "rootn",
      powers.map(([base, n, power]) => [power, n, base]),
    );
    check(
      "rootn",
      powers.filter(([, n]) => n % 2 === 1).map(([base, n, power]) => [-power, n, -base]),
    );
    check(
      "cbrt",
      integers(-255, 255).map((n) => [n * n * n, n]),
    );
  });

  test("roots of powers of two", () => {
    const multiplesOf = (n) => exponents.filter((k) => k % n === 0);
    check(
      "rsqrt",
      multiplesOf(2).map((k) => [twoTo(k), twoTo(-k / 2)]),
    );
    check(
      "cbrt",
      multiplesOf(3).map((k) => [twoTo(k), twoTo(k / 3)]),
    );
    check(
      "rcbrt",
      multiplesOf(3).map((k) => [-twoTo(k), -twoTo(-k / 3)]),
    );
    check(
      "rootn",
      multiplesOf(7).map((k) => [twoTo(k), -7, twoTo(-k / 7)]),
    );
  });

  test("pown takes an exponent that f32 cannot hold", () => {
    const n = Int32Array.of(twoTo(24) + 1, twoTo(24) + 2, twoTo(31) - 1, -twoTo(31));
    expect([...lanemath.pown(new Floats(4).fill(-1), n)]).toEqual([-1, 1, -1, 1]);
  });

  test("halves and quarters of a half turn, with the signs of their zeros", () => {
    const turns = [0, 2, 1000, twoTo(bits - 3)];
    const over = (values, step, sign) =>
      turns.flatMap((start) =>
        values.flatMap((y, k) => [
          [start + k * step, y],
          [-(start + k * step), sign * y],
        ]),
      );
    check("sinpi", over([0, 1, 0, -1], 0.5, -1));
    check("cospi", over([1, 0, -1, 0], 0.5, 1));
    check("tanpi", over([0, 1, Infinity, -1, -0, 1, -Infinity, -1], 0.25, -1));
  });

  test("angles of the axes and diagonals, in half turns", () => {
    check("asinpi", [
      [1, 0.5],
      [-1, -0.5],
      [-0, -0],
    ]);
    check("acospi", [
      [1, 0],
      [0, 0.5],
      [-1, 1],
    ]);
    check("atanpi", [
      [1, 0.25],
      [-1, -0.25],
      [Infinity, 0.5],
    ]);
    for (const size of [twoTo(minExponent - 9), 0.1, 3, twoTo(maxExponent), Infinity]) {
      const upper = [
        [0, size, 0],
        [size, size, 0.25],
        [size, 0, 0.5],
        [size, -size, 0.75],
        [0, -size, 1],
      ];
      check("atan2pi", [...upper, ...upper.map(([y, x, angle]) => [-y, x, -angle])]);
    }
  });

  test.each([
    ["sincos", "sin", "cos"],
    ["sincospi", "sinpi", "cospi"],
  ])("%s gives the bits of %s and %s", (name, ...singles) => {
    const [fact] = selectFacts([name]);
    const [x] = columns(fact, precision, hardInputs(fact, precision, 3000, new Random(3)));
    expect(lanemath[name](x).map((y) => [...y])).toEqual(singles.map((single) => [...lanemath[single](x)]));
  });
});
