import { FLOATS, ordinal, stepFrom, twoTo, type Precision } from "../../reference/floats.ts";
import type { Random } from "../../reference/random.ts";
import { call, real, type Real } from "../../reference/real.ts";
import { each, eitherSign, type Fact } from "../fact.ts";
import { edgeExponent, exactIn, hardSum, sparse } from "./arithmetic.ts";

const isNan = (x: Real): boolean => !x.eq(x);
const isInfinite = (x: Real): boolean => x.abs().eq(Infinity);
const signedLike = (size: number, x: Real): Real => call("copysign", real(size), x);

/** Ties, and the edges of each integer type and of each way to reach it. */
export const WHOLE_EDGES = eitherSign([
  0.5,
  1.5,
  2.5,
  ...[10, 22, 23, 24, 31, 32, 51, 52, 53, 63, 64].flatMap((k) => [twoTo(k), twoTo(k) - 0.5]),
]);

const ROUNDING = {
  ...exactIn(1),
  landmarks: () => each(WHOLE_EDGES),
  aimed: (random, precision) => [random.near(random.integer(-2000, 2000) / 2, precision, 4)],
} satisfies Partial<Fact>;

function asLong(whole: Real): bigint {
  if (!whole.gt(-twoTo(63))) return -(1n << 63n);
  return whole.lt(twoTo(63)) ? BigInt(whole.toNumber()) : (1n << 63n) - 1n;
}

function fract([x]: Real[], precision: Precision): Real[] {
  const whole = call("rint_floor", x);
  if (!x.isRegular()) return [isNan(x) ? x : signedLike(0, x), whole];
  return [call("min", x.sub(whole), real(stepFrom(1, -1, precision))), whole];
}

function bySize(x: Real, y: Real, choice: "max" | "min"): Real {
  if (!x.abs().lt(y.abs()) && !x.abs().gt(y.abs())) return call(choice, x, y);
  return call(choice, x.abs(), y.abs()).eq(x.abs()) ? x : y;
}

function nextafter([x, y]: Real[], precision: Precision): Real {
  if (!x.lt(y) && !x.gt(y)) return isNan(x) ? x : y;
  const next = stepFrom(x.toNumber(), x.lt(y) ? 1 : -1, precision);
  return next === 0 ? signedLike(0, x) : real(next);
}

function ulpDistance([a, b]: Real[], precision: Precision): number {
  if (isNan(a) || isNan(b)) return isNan(a) && isNan(b) ? 0 : Infinity;
  return Math.abs(Number(ordinal(a.toNumber(), precision) - ordinal(b.toNumber(), precision)));
}

/** From any exponent to one at an edge of the range. */
function scalingToEdge(random: Random, precision: Precision): number[] {
  const { bits, minExponent, maxExponent } = FLOATS[precision];
  const from = random.integer(minExponent - bits, maxExponent);
  return [sparse(random, precision, from), edgeExponent(random, precision) - from];
}

const SCALING = {
  ...exactIn(2),
  exact: ([x, n]) => x.scale(Math.min(Math.max(n.toNumber(), -9999), 9999)),
  ordinary: () => [
    [-100, 100],
    [-20, 20, "integers"],
  ],
  landmarks: () =>
    eitherSign([2098, 3066, twoTo(31), twoTo(32), 1e300]).flatMap((n) =>
      [0, 1, 1e308, 5e-324].map((x) => [x, n]),
    ),
  aimed: scalingToEdge,
  naive: "x * 2 ** y",
} satisfies Partial<Fact>;

const OF_AN_EXPONENT = {
  ...exactIn(1),
  aimed: (random, precision) => [sparse(random, precision, edgeExponent(random, precision))],
  naive: "Math.floor(Math.log2(Math.abs(x)))",
} satisfies Partial<Fact>;

const OF_TWO = { ...exactIn(2), aimed: hardSum };

const named = (names: string[], fact: Omit<Fact, "name">): Fact[] => names.map((name) => ({ ...fact, name }));

const facts: Fact[] = [
  { ...ROUNDING, name: "ceil", exact: ([x]) => call("rint_ceil", x), naive: "Math.ceil(x)" },
  { ...ROUNDING, name: "floor", exact: ([x]) => call("rint_floor", x), naive: "Math.floor(x)" },
  { ...ROUNDING, name: "trunc", exact: ([x]) => call("rint_trunc", x), naive: "Math.trunc(x)" },
  { ...ROUNDING, name: "round", exact: ([x]) => call("rint_round", x), naive: "Math.round(x)" },
  ...named(["rint", "nearbyint"], { ...ROUNDING, exact: ([x]) => call("rint", x), naive: "Math.round(x)" }),
  ...named(["lrint", "llrint"], {
    ...ROUNDING,
    exact: ([x]) => asLong(call("rint", x)),
    naive: "Math.round(x)",
  }),
  ...named(["lround", "llround"], {
    ...ROUNDING,
    exact: ([x]) => asLong(call("rint_round", x)),
    naive: "Math.round(x)",
  }),
  {
    ...ROUNDING,
    name: "modf",
    exact: ([x]) => [isInfinite(x) ? signedLike(0, x) : call("frac", x), call("rint_trunc", x)],
    naive: "[x - Math.trunc(x), Math.trunc(x)]",
  },
  { ...ROUNDING, name: "fract", exact: fract, naive: "[x - Math.floor(x), Math.floor(x)]" },

  { ...exactIn(1), name: "fabs", exact: ([x]) => x.abs(), naive: "Math.abs(x)" },
  {
    ...OF_TWO,
    name: "copysign",
    // The NaNs of the tests have a clear sign bit.
    exact: ([x, y]) => (isNan(y) ? x.abs() : call("copysign", x, y)),
    naive: "Math.abs(x) * Math.sign(y)",
  },
  { ...OF_TWO, name: "fmax", exact: ([x, y]) => call("max", x, y), naive: "Math.max(x, y)" },
  { ...OF_TWO, name: "fmin", exact: ([x, y]) => call("min", x, y), naive: "Math.min(x, y)" },
  {
    ...OF_TWO,
    name: "maxmag",
    exact: ([x, y]) => bySize(x, y, "max"),
    naive: "Math.abs(x) > Math.abs(y) ? x : y",
  },
  {
    ...OF_TWO,
    name: "minmag",
    exact: ([x, y]) => bySize(x, y, "min"),
    naive: "Math.abs(x) < Math.abs(y) ? x : y",
  },
  {
    ...OF_TWO,
    name: "nextafter",
    exact: nextafter,
    naive: "x + Math.sign(y - x) * Math.abs(x) * Number.EPSILON",
  },
  {
    ...OF_TWO,
    name: "ulpDistance",
    exact: ulpDistance,
    naive: "Math.abs(x - y) / 2 ** (Math.floor(Math.log2(Math.abs(x))) - 52)",
  },

  ...named(["ldexp", "scalbn", "scalbln"], SCALING),
  {
    ...OF_AN_EXPONENT,
    name: "frexp",
    exact: ([x]) => (x.isRegular() ? [x.scale(-x.exponent() - 1), x.exponent() + 1] : [x, 0]),
    naive: "x / 2 ** Math.ceil(Math.log2(Math.abs(x)))",
  },
  {
    ...OF_AN_EXPONENT,
    name: "ilogb",
    exact: ([x]) => (x.isRegular() ? x.exponent() : isInfinite(x) ? 0x7fffffff : -0x80000000),
  },
  { ...OF_AN_EXPONENT, name: "logb", exact: ([x]) => (x.isRegular() ? real(x.exponent()) : x.abs().log()) },
];

export default facts;
