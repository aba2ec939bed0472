import { describe, expect, test } from "vitest";
import { j0, j1, jn, y0, y1, yn } from "lanemath";
import { call, pi, real, withPrecision } from "../tools/reference/real.ts";
import { ulpError } from "../tools/reference/ulp.ts";

const LIMIT = 2 ** 20;

describe("jn and yn", () => {
  test("give the bits of j0, j1, y0 and y1 at those orders", () => {
    const xs = Float64Array.of(0, 5e-324, 1e-9, 0.1, 1, 2.404825557695773, 50, 100, 1e22, Infinity, NaN, -3);
    expect([jn(0, xs), jn(1, xs), yn(0, xs), yn(1, xs)]).toEqual([j0(xs), j1(xs), y0(xs), y1(xs)]);
  });

  test.each([
    ["jn", jn],
    ["yn", yn],
  ])("%s refuses an order beyond ±2^20", (_, fn) => {
    for (const order of [LIMIT + 1, -LIMIT - 1, Int32Array.of(1, LIMIT + 1), 2.5]) {
      expect(() => fn(order, 1)).toThrow(RangeError);
    }
  });

  // Were these to climb through the orders, they would take hours.
  test.each([{ Type: Float64Array }, { Type: Float32Array }])(
    "return at once where a $Type.name result is out of range",
    ({ Type }) => {
      const xs = Type.from({ length: 1e6 }, (_, i) => i);
      expect(new Set(jn(LIMIT, xs))).toEqual(new Set([0]));
      expect(new Set(yn(LIMIT, xs))).toEqual(new Set([-Infinity]));
      expect(new Set(yn(1 - LIMIT, xs))).toEqual(new Set([Infinity]));
    },
  );

  test.each([1e15, 1e100, 1.7e308])("keep the phase at order 2^20 and x = %s", (x) => {
    withPrecision(128, () => {
      const [j, y] = [call("jn", LIMIT, real(x)), call("yn", LIMIT, real(x))];
      expect(ulpError(jn(LIMIT, x), j, "f64", call("hypot", j, y))).toBeLessThan(8);
      expect(ulpError(yn(LIMIT, x), y, "f64", call("hypot", j, y))).toBeLessThan(8);
    });
  });

  test("match Cauchy's expansion where order and argument are both 2^20", () => {
    withPrecision(128, () => {
      // J = a - b and Y = -√3·(a + b), to a part in n²·225.
      const term = (power) => {
        const third = real(power).div(3);
        return call("gamma", third)
          .mul(real(6).div(LIMIT).pow(third))
          .div(pi().mul(real(12).sqrt()));
      };
      const [a, b] = [term(1), term(5).div(280)];
      const [j, y] = [a.sub(b), a.add(b).mul(real(3).sqrt()).neg()];
      expect(ulpError(jn(LIMIT, LIMIT), j, "f64")).toBeLessThan(50);
      expect(ulpError(yn(LIMIT, LIMIT), y, "f64")).toBeLessThan(50);
    });
  });
});
