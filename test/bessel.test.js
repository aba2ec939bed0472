import { describe, expect, test } from "vitest";
import { j0, j1, jn, y0, y1, yn } from "lanemath";
import { bessel } from "../tools/reference/bessel.ts";
import { call, real, withPrecision } from "../tools/reference/real.ts";
import { ulpError } from "../tools/reference/ulp.ts";

const LIMIT = 4096;

describe("jn and yn", () => {
  test("give the bits of j0, j1, y0 and y1 at those orders", () => {
    const xs = Float64Array.of(0, 5e-324, 1e-9, 0.1, 1, 2.404825557695773, 50, 100, 1e22, Infinity, NaN, -3);
    expect([jn(0, xs), jn(1, xs), yn(0, xs), yn(1, xs)]).toEqual([j0(xs), j1(xs), y0(xs), y1(xs)]);
  });

  test.each([
    ["jn", jn],
    ["yn", yn],
  ])("%s refuses an order beyond ±4096", (_, fn) => {
    for (const order of [LIMIT + 1, -LIMIT - 1, Int32Array.of(1, LIMIT + 1), 2.5]) {
      expect(() => fn(order, 1)).toThrow(RangeError);
    }
  });

  // Were these to climb through the orders, they would take a minute.
  test.each([{ Type: Float64Array }, { Type: Float32Array }])(
    "return at once where a $Type.name result is out of range",
    ({ Type }) => {
      const xs = Type.from({ length: 1e6 }, (_, i) => i / 400);
      expect(new Set(jn(LIMIT, xs))).toEqual(new Set([0]));
      expect(new Set(yn(LIMIT, xs))).toEqual(new Set([-Infinity]));
      expect(new Set(yn(1 - LIMIT, xs))).toEqual(new Set([Infinity]));
    },
  );

  test.each([1e15, 1e100, 1.7e308])("keep the phase at the last order and x = %s", (x) => {
    withPrecision(128, () => {
      const [j, y] = [call("jn", LIMIT, real(x)), call("yn", LIMIT, real(x))];
      expect(ulpError(jn(LIMIT, x), j, "f64", call("hypot", j, y))).toBeLessThan(8);
      expect(ulpError(yn(LIMIT, x), y, "f64", call("hypot", j, y))).toBeLessThan(8);
    });
  });

  // The tails of the recurrence are largest here, and the Wronskian's sum longest.
  test.each([3500.5, 4090, 4096, 4100.25])("are far within their bound at the last order and x = %s", (x) => {
    withPrecision(128, () => {
      const [j, y] = ["j", "y"].map((kind) => bessel(kind, LIMIT, real(x)));
      expect(ulpError(jn(LIMIT, x), j, "f64")).toBeLessThan(50);
      expect(ulpError(yn(LIMIT, x), y, "f64")).toBeLessThan(50);
    });
  });
});
