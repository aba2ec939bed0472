import { describe, expect, test } from "vitest";
import * as opencl from "lanemath/opencl";
import { FLOATS, roundTo } from "../tools/reference/floats.ts";
import { Random } from "../tools/reference/random.ts";
import { real, withPrecision } from "../tools/reference/real.ts";
import { ulpError } from "../tools/reference/ulp.ts";

const fmax = (x, y) => (x < y || Number.isNaN(x) ? y : x);
const fmin = (x, y) => (y < x || Number.isNaN(x) ? y : x);
const clamp = (x, lo, hi) => fmin(fmax(x, lo), hi);

/** The definitions of OpenCL C, where r rounds a step. A step in f64, rounded to f32, is the f32 step. */
const DEFINITIONS = {
  clamp: () => clamp,
  max: () => (x, y) => (x < y ? y : x),
  min: () => (x, y) => (y < x ? y : x),
  mix: (r) => (x, y, a) => x + r(r(y - x) * a),
  sign: () => (x) => (x > 0 ? 1 : x < 0 ? -1 : x === 0 ? x : 0),
  step: () => (edge, x) => (x < edge ? 0 : 1),
  smoothstep: (r) => (edge0, edge1, x) => {
    const t = clamp(r(r(x - edge0) / r(edge1 - edge0)), 0, 1);
    return r(t * t) * r(3 - 2 * t);
  },
};

describe.each(["f64", "f32", "f16"])("in %s", (precision) => {
  const { Array: Type, round } = FLOATS[precision];

  test.each(Object.keys(DEFINITIONS))("%s is its definition", (name) => {
    const random = new Random(4);
    const exact = DEFINITIONS[name](precision === "f32" ? round : (x) => x);
    const draw = () =>
      random.pick([random.pick([0, -0, 1, Infinity, -Infinity, NaN]), round(random.uniform(-2, 2))]);
    const tuples = Array.from({ length: 3001 }, () => Array.from({ length: exact.length }, draw));
    const got = opencl[name](...tuples[0].map((_, k) => Type.from(tuples, (tuple) => tuple[k])));
    expect(got).toBeInstanceOf(Type);
    expect([...got]).toEqual(tuples.map((tuple) => round(exact(...tuple))));
    if (precision === "f64") expect(tuples.map((tuple) => opencl[name](...tuple))).toEqual([...got]);
  });

  test.each([
    ["degrees", (x, pi) => x.mul(180).div(pi)],
    ["radians", (x, pi) => x.mul(pi).div(180)],
  ])("%s is within 1 ULP", (name, exact) => {
    const random = new Random(6);
    const x = Type.from({ length: 2000 }, () => random.sign() * random.pattern(0, 1000, precision));
    const got = opencl[name](x);
    withPrecision(128, () => {
      const pi = real(3.141592653589793).add(1.2246467991473532e-16);
      for (let i = 0; i < x.length; i++) {
        const wanted = exact(real(x[i]), pi);
        if (precision === "f16") expect(got[i]).toBe(roundTo(wanted, precision));
        else expect(ulpError(got[i], wanted, precision)).toBeLessThan(1);
      }
    });
    expect([...opencl[name](Type.of(-0, Infinity, NaN))]).toEqual([-0, Infinity, NaN]);
  });
});
