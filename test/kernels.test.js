import { expect, test } from "vitest";
import * as kernels from "lanemath/kernels";
import { each, eitherSign } from "../tools/facts/fact.ts";
import { hardestAngles } from "../tools/facts/families/trig.ts";
import { selectFacts } from "../tools/facts/index.ts";
import { columns, hardInputs } from "../tools/facts/inputs.ts";
import { measure } from "../tools/facts/measure.ts";
import { FLOATS, roundTo, twoTo } from "../tools/reference/floats.ts";
import { Random } from "../tools/reference/random.ts";
import { call, pi, real, withPrecision } from "../tools/reference/real.ts";
import { ulpError } from "../tools/reference/ulp.ts";

const factOf = (name) => selectFacts([name])[0];

/** The functions with one f32 result, and the facts that they must meet. */
const WITHIN_ONE_ULP = {
  sin_kernel: factOf("sin"),
  cos_kernel: factOf("cos"),
  tan_kernel: factOf("tan"),
  accurate_sinf: factOf("sin"),
  atanf_kernel: factOf("atan"),
  accurate_logf: factOf("log"),
  accurate_log2f: factOf("log2"),
  accurate_expf: factOf("exp"),
  accurate_exp10f: factOf("exp10"),
  lgammaf_pos: factOf("lgamma"),
  atanhf_kernel: {
    bound: { f32: 1 },
    exact: ([a1, a2]) => call("atanh", (a2.eq(0) ? a1 : a1.add(a2)).scale(-1)).scale(1),
    ordinary: () => [
      [-0.35, 0.35],
      [-1e-8, 1e-8],
    ],
    // Next to the poles, a correction can be too small for f64 and still count.
    isInDomain: ([a1, a2]) => !(Math.abs(Math.abs(a1 + a2) - 2) < 1e-6),
  },
  expf_kernel: {
    bound: { f32: 1 },
    exact: ([a, scale]) => call("exp2", a.div(real(2).log()).add(scale)),
    ordinary: () => [
      [-100, 100],
      [-20, 20],
    ],
    aimed(random) {
      const a = Math.fround(random.sign() * random.pattern(1, 1e7, "f32"));
      return [a, Math.round(random.integer(-152, 130) - a * Math.LOG2E)];
    },
  },
};

test.each(Object.entries(WITHIN_ONE_ULP))("%s is within 1 ULP", (name, fact) => {
  const inputs = hardInputs(fact, "f32", 3000 / (fact.cost ?? 1), new Random(12)).filter(
    fact.isInDomain ?? (() => true),
  );
  expect(
    measure(kernels[name], fact, "f32", inputs)
      .filter((m) => !m.withinBound)
      .slice(0, 4),
  ).toEqual([]);
  expect(kernels[name](...inputs[0].map(() => 0.1))).toBe(
    kernels[name](...inputs[0].map(() => Float32Array.of(0.1)))[0],
  );
});

const REDUCTIONS = { trig_reduction_kernel: "f32", trig_reduction_kernel_d: "f64" };

test.each(Object.entries(REDUCTIONS))("%s holds on the worst case of every exponent", (name, precision) => {
  const fact = {
    ...factOf("sin"),
    landmarks: () => each(eitherSign([...hardestAngles(precision), 1600000, Math.PI / 4, (3 * Math.PI) / 4])),
  };
  const [angles] = columns(fact, precision, hardInputs(fact, precision, 4000, new Random(13)));
  const [remainders, quadrants] = kernels[name](angles);
  const faults = [...angles].filter((a, i) => {
    const [r, quadrant] = [remainders[i], quadrants[i]];
    const alone = kernels[name](a);
    if (!Object.is(alone[0], r) || alone[1] !== quadrant) return true;
    if (a === 0 || !Number.isFinite(a)) return !Object.is(r, a === 0 ? a : NaN) || quadrant !== 0;
    return withPrecision(1300, () => {
      const exact = call("remainder", real(a).sub(pi().mul(quadrant / 2)), pi().scale(1));
      return !(
        ulpError(r, exact, precision) < 1 &&
        Math.abs(r) <= Math.PI / 4 + twoTo(-20) &&
        (quadrant & 3) === quadrant
      );
    });
  });
  expect(faults.slice(0, 4)).toEqual([]);
});

const LOGARITHMS = { log_ep: ["f32", -44], log_ep_d: ["f64", -64] };

test.each(Object.entries(LOGARITHMS))(
  "%s gives a normalised pair within its bound",
  (name, [precision, exponent]) => {
    const fact = factOf("log");
    const [x] = columns(fact, precision, hardInputs(fact, precision, 8000, new Random(14)));
    const out = { hi: new FLOATS[precision].Array(x.length), lo: new FLOATS[precision].Array(x.length) };
    expect(kernels[name](x, out)).toBe(out);
    expect(kernels[name](x)).toEqual(out);
    const faults = [...x].filter((a, i) =>
      withPrecision(256, () => {
        const [exact, got] = [real(a).log(), real(out.hi[i]).add(out.lo[i])];
        if (!exact.isRegular()) return !Object.is(out.hi[i], exact.toNumber()) || out.lo[i] !== 0;
        return !got.div(exact).sub(1).abs().lt(twoTo(exponent)) || roundTo(got, precision) !== out.hi[i];
      }),
    );
    expect(faults.slice(0, 4)).toEqual([]);
    const { hi, lo } = kernels[name](Float64Array.of(0.1));
    expect(kernels[name](0.1)).toEqual({ hi: hi[0], lo: lo[0] });
  },
);

test("every export is tested", () => {
  expect(Object.keys(kernels).toSorted()).toEqual(
    Object.keys({ ...WITHIN_ONE_ULP, ...REDUCTIONS, ...LOGARITHMS }).toSorted(),
  );
});
