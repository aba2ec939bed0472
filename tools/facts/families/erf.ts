import { cellsFromZero } from "../../fit/cells.ts";
import { ERFC_TAIL, NORMAL_TAIL, tailCells, type Tail } from "../../fit/recipes/erf.ts";
import { erfc, erfcx, normcdf } from "../../reference/erf.ts";
import { erfcinv, normcdfinv } from "../../reference/erfinv.ts";
import { largestFinite, leastNormal, twoTo, type Precision } from "../../reference/floats.ts";
import { call, real } from "../../reference/real.ts";
import { CORRECTLY_ROUNDED, each, eitherSign, WITHIN_ONE, type Fact } from "../fact.ts";
import { thresholds } from "./exp.ts";

const COMPLEMENTARY = {
  group: "special",
  bound: { f64: 2, f32: 1, f16: CORRECTLY_ROUNDED },
  cost: 3,
} as const;

export const edgesFromZero = (limit: number, perOctave: number): number[] =>
  eitherSign([limit, ...cellsFromZero(limit, perOctave).map((cell) => cell.to)]);

const oddMultiples = (count: number, unit: number): number[] =>
  Array.from({ length: count }, (_, k) => (2 * k + 1) * unit);

const edgesOf = (tail: Tail): number[] =>
  eitherSign([tail.near, tail.end, ...tailCells(tail).map((cell) => cell.to)]);

/** Where 2·e^(x²) overflows, and where 1/(x√π) turns subnormal. */
function erfcxThresholds(precision: Precision): number[] {
  const overflow = real(largestFinite(precision)).scale(-1).log().sqrt().neg();
  return [overflow, call("const_pi").sqrt().mul(leastNormal(precision)).inverse()].map((x) => x.toNumber());
}

const facts: Fact[] = [
  {
    name: "erf",
    group: "special",
    bound: WITHIN_ONE,
    cost: 2,
    exact: ([x]) => call("erf", x),
    ordinary: () => [[-4, 4]],
    landmarks: (precision) =>
      each(
        eitherSign(
          precision === "f32" ? [...oddMultiples(128, 1 / 64), 3.98] : [...oddMultiples(48, 1 / 16), 6],
        ),
      ),
    // Where partial products are subnormal.
    aimed: (random, precision) => [random.pattern(0, leastNormal(precision) * twoTo(8), precision)],
  },
  {
    ...COMPLEMENTARY,
    name: "erfc",
    exact: ([x]) => erfc(x),
    ordinary: (precision) => [[-4, precision === "f64" ? 26 : 9]],
    aimed: (random) => [random.uniform(-1, 7)],
    landmarks: (precision) =>
      each([...edgesOf(ERFC_TAIL), 10.25, ...thresholds(erfcinv, precision).slice(1)]),
  },
  {
    ...COMPLEMENTARY,
    name: "erfcx",
    exact: ([x]) => erfcx(x),
    ordinary: () => [[-5, 50]],
    landmarks: (precision) => each([...edgesFromZero(126, 8), -10.25, -27.5, ...erfcxThresholds(precision)]),
    aimed: (random) => [random.uniform(-27, 1)],
  },
  {
    ...COMPLEMENTARY,
    name: "normcdf",
    exact: ([x]) => normcdf(x),
    ordinary: () => [[-8, 8]],
    // The f32 form saturates at 10.25·√2.
    landmarks: (precision) =>
      each([...edgesOf(NORMAL_TAIL), 14.5, -14.5, ...thresholds(normcdfinv, precision).slice(1)]),
    aimed: (random, precision) => [random.uniform(precision === "f64" ? -39 : -15, 0)],
  },
];

export default facts;
