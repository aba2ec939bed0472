import { twoTo, type Precision } from "../../reference/floats.ts";
import type { Random } from "../../reference/random.ts";
import { real, type Real } from "../../reference/real.ts";
import { WITHIN_ONE, type Fact, type Range } from "../fact.ts";
import { edgeExponent, sparse } from "./arithmetic.ts";

/** The exact length. An infinite coordinate wins over a NaN. */
export function lengthOf(coordinates: Real[]): Real {
  if (coordinates.some((x) => x.abs().eq(Infinity))) return real(Infinity);
  return coordinates.reduce((sum, x) => sum.add(x.sqr()), real(0)).sqrt();
}

/** Whole coordinates with a whole length, from a quaternion's square. */
function pythagorean(count: number, random: Random, precision: Precision): number[] {
  const limit = { f64: twoTo(25), f32: twoTo(10), f16: 16 }[precision];
  const [first, ...others] = Array.from({ length: count }, () => random.integer(0, limit));
  return [others.reduce((sum, x) => sum - x * x, first * first), ...others.map((x) => 2 * first * x)];
}

/** Coordinates of like size, at an edge of the range, or where their squares are. */
function hardCoordinates(count: number, random: Random, precision: Precision): number[] {
  if (random.uniform() < 0.3) return pythagorean(count, random, precision);
  const exponent = Math.round(edgeExponent(random, precision) * random.pick([1, -1, 0.5]));
  return Array.from({ length: count }, () =>
    sparse(random, precision, exponent - random.pick([0, 0, 1, random.integer(0, 30)])),
  );
}

function lengths(name: string, count: number): Fact[] {
  const squares = ["x * x", "y * y", "z * z", "w * w"].slice(0, count).join(" + ");
  const common = {
    group: "peerless",
    bound: WITHIN_ONE,
    ordinary: () => Array<Range>(count).fill([-100, 100]),
    landmarks: () =>
      [1e-135, 1e135, 1].flatMap((size) => [
        Array(count).fill(size / count),
        [size, ...Array(count - 1).fill(0)],
      ]),
    aimed: (random, precision) => hardCoordinates(count, random, precision),
  } satisfies Partial<Fact>;
  return [
    {
      ...common,
      name,
      exact: lengthOf,
      ...(count === 2 ? { group: "elementary" } : { naive: `Math.sqrt(${squares})` }),
    },
    {
      ...common,
      name: `r${name}`,
      exact: (coordinates) => lengthOf(coordinates).inverse(),
      naive: `1 / Math.sqrt(${squares})`,
    },
  ];
}

export default [...lengths("hypot", 2), ...lengths("norm3d", 3), ...lengths("norm4d", 4)];
