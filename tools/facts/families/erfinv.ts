import { octaveCells } from "../../fit/cells.ts";
import { erfcinv, erfinv, normcdfinv } from "../../reference/erfinv.ts";
import { FLOATS, twoTo, type Precision } from "../../reference/floats.ts";
import type { Random } from "../../reference/random.ts";
import { real } from "../../reference/real.ts";
import { CORRECTLY_ROUNDED, each, type Fact } from "../fact.ts";

/** The values of erfc at which the cells meet. */
function cellEdges(): number[] {
  const body = octaveCells(-24, 0, 8).map(({ from }) => from);
  return [...body, ...octaveCells(3, 10, 8).map(({ from }) => real(-from).exp().toNumber())];
}

/** A probability of any size that leaves 1 minus it below 1. */
const tail = (random: Random, precision: Precision): number =>
  random.pattern(twoTo(-FLOATS[precision].bits), 1, precision);

const INVERSE = {
  group: "special",
  bound: { f64: 2, f32: 1, f16: CORRECTLY_ROUNDED },
  cost: 4,
} satisfies Partial<Fact>;

const facts: Fact[] = [
  {
    ...INVERSE,
    name: "erfinv",
    exact: ([x]) => erfinv(x),
    ordinary: () => [[-1, 1]],
    landmarks: () => each(cellEdges().map((q) => 1 - q)),
    awkward: {
      label: "tails",
      slowdown: 2,
      draw: (random, precision) => [random.sign() * (1 - tail(random, precision))],
    },
  },
  {
    ...INVERSE,
    name: "erfcinv",
    exact: ([q]) => erfcinv(q),
    ordinary: () => [[0, 2]],
    landmarks: () => each(cellEdges()),
    aimed: (random, precision) => [
      random.pick([random.pattern(0, 1, precision), 2 - tail(random, precision)]),
    ],
  },
  {
    ...INVERSE,
    name: "normcdfinv",
    exact: ([p]) => normcdfinv(p),
    ordinary: () => [[0, 1]],
    landmarks: () => each(cellEdges().map((q) => q / 2)),
    aimed: (random, precision) => [
      random.pick([random.pattern(0, 1, precision), 1 - tail(random, precision)]),
    ],
  },
];

export default facts;
