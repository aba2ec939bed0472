// A number beside halves keeps its 53 bits, so a result can lie closer to a tie than f64 resolves.
import { expect, test } from "vitest";
import { add, fdim, fdivide, fma, mad, mul, nextafter, sub, ulpDistance } from "lanemath";
import { FLOATS, roundTo, stepFrom, twoTo } from "../tools/reference/floats.ts";
import { Random } from "../tools/reference/random.ts";
import { call, real, withPrecision } from "../tools/reference/real.ts";

const halves = (...values) => FLOATS.f16.Array.from(values);

/** Each function of a half x and a number n, its exact value, and the n that gives about the result t. */
test.each([
  ["add", add, (x, n) => x.add(n), (x, t) => t - x],
  ["sub", sub, (x, n) => x.sub(n), (x, t) => x - t],
  ["fdim", fdim, (x, n) => call("dim", x, real(n)), (x, t) => x - t],
  ["mul", mul, (x, n) => x.mul(n), (x, t) => t / x],
  ["fdivide", fdivide, (x, n) => x.div(n), (x, t) => x / t],
  ["fma", (x, n) => fma(x, n, x), (x, n) => x.mul(n).add(x), (x, t) => t / x - 1],
  ["mad", (x, n) => mad(x, n, x), (x, n) => x.add(roundTo(x.mul(n), "f16")), (x, t) => t / x],
])("%s rounds once near ties", (_, fn, exact, solve) => {
  const random = new Random(5);
  for (let trial = 0; trial < 2000; trial++) {
    const x = random.sign() * random.pattern(twoTo(-24), 65504, "f16");
    const below = random.pattern(0, 65000, "f16");
    const tie = (random.sign() * (below + stepFrom(below, 1, "f16"))) / 2;
    const n = stepFrom(solve(x, tie), random.integer(-1, 1), "f64");
    expect(fn(halves(x), n)[0], `${x}, ${n}`).toBe(
      withPrecision(256, () => roundTo(exact(real(x), n), "f16")),
    );
  }
});

test("nextafter steps among halves, from and toward any number", () => {
  expect([...nextafter(halves(1, 0), 1 + twoTo(-40))]).toEqual([1 + twoTo(-10), twoTo(-24)]);
  expect([...nextafter(1 + twoTo(-40), halves(0, 2))]).toEqual([1, 1 + twoTo(-10)]);
  expect([...nextafter(1e9, halves(0, Infinity))]).toEqual([65504, Infinity]);
  expect([...nextafter(-1e-30, halves(-1, 1))]).toEqual([-twoTo(-24), -0]);
});

test("ulpDistance counts in the narrowest precision", () => {
  const wide = Float64Array.of(1 + twoTo(-9) + twoTo(-40));
  expect(ulpDistance(halves(1), wide)).toEqual(Float64Array.of(2));
  expect(ulpDistance(wide, Float32Array.of(1))).toEqual(Float64Array.of(twoTo(14)));
  expect(ulpDistance(Float32Array.of(1), 2, new Float64Array(1))).toEqual(Float64Array.of(twoTo(23)));
});
