import { describe, expect, test } from "vitest";
import { norm, rnorm, strided } from "lanemath";
import { toHalf } from "lanemath/half";
import { edgeExponent, sparse } from "../tools/facts/families/arithmetic.ts";
import { lengthOf } from "../tools/facts/families/norm.ts";
import { FLOATS } from "../tools/reference/floats.ts";
import { Random } from "../tools/reference/random.ts";
import { real, withPrecision } from "../tools/reference/real.ts";
import { ulpError } from "../tools/reference/ulp.ts";

function worstError(v, precision, length) {
  const exact = length();
  return Math.max(ulpError(norm(v), exact, precision), ulpError(rnorm(v), exact.inverse(), precision));
}

describe.each([
  ["f64", 1],
  ["f32", 0.501],
  ["f16", 0.501],
])("in %s", (precision, bound) => {
  test("short arrays of any scale are within the bound", () => {
    const random = new Random(3);
    for (let trial = 0; trial < 1500; trial++) {
      const exponent = Math.round(edgeExponent(random, precision) * random.pick([1, -1, 0.44, 0.5]));
      const values = Array.from({ length: random.integer(1, 20) }, () =>
        sparse(random, precision, exponent - random.integer(0, 3)),
      );
      const v = FLOATS[precision].Array.from(values);
      expect(
        withPrecision(128, () => worstError(v, precision, () => lengthOf(values.map(real)))),
        String(values),
      ).toBeLessThan(bound);
    }
  });

  test.each([2047, 2048, 2049, 1_000_003])(
    "%i equal elements, whose errors do not cancel, are too",
    (length) => {
      const x = FLOATS[precision].round(0.7);
      const v =
        precision === "f16"
          ? toHalf(new Float32Array(length).fill(x))
          : new FLOATS[precision].Array(length).fill(x);
      expect(
        withPrecision(128, () => worstError(v, precision, () => real(length).sqrt().mul(x))),
      ).toBeLessThan(bound);
    },
  );
});

test.each([
  [[], 0, Infinity],
  [[0, -0], 0, Infinity],
  [[0, NaN], NaN, NaN],
  [[1e300, NaN], NaN, NaN],
  [[NaN, 1, -Infinity], Infinity, 0],
  [[1, -1, 1, 1], 2, 0.5],
  [[3, 4], 5, 0.2],
])("%j has the length %d", (v, length, inverse) => {
  expect([norm(v), rnorm(v)]).toEqual([length, inverse]);
});

test("every kind of array gives the same bits", () => {
  const random = new Random(4);
  const values = Array.from({ length: 5001 }, () => random.integer(-9999, 9999));
  const interleaved = Float64Array.from(values.flatMap((x) => [NaN, x]));
  for (const v of [values, Int16Array.from(values), strided(interleaved, 2, 1)])
    expect(norm(v)).toBe(norm(Float64Array.from(values)));
});

test("misuse throws", () => {
  expect(() => norm(3)).toThrow("norm: v must be an array, got 3");
  expect(() => norm([3], [4])).toThrow("norm: expected only v, got 2 arguments");
  expect(() => rnorm([1, "2"])).toThrow("rnorm: v[1] must be a number");
  expect(() => rnorm(new Uint16Array(2))).toThrow(TypeError);
});
