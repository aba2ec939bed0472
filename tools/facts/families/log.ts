import { FLOATS, twoTo } from "../../reference/floats.ts";
import { call } from "../../reference/real.ts";
import { each, ofMagnitude, WITHIN_ONE, type Fact } from "../fact.ts";

/** The edges of the table's cells, over the two octaves around 1. */
const LOG_CELL_EDGES: number[] = Array.from(
  { length: 256 },
  (_, j) => (128.5 + (j % 128)) / (j < 128 ? 256 : 128),
);

const logarithm = (name: "log" | "log2" | "log10"): Fact => ({
  name,
  group: "elementary",
  bound: WITHIN_ONE,
  exact: ([x]) => call(name, x),
  ordinary: () => [[0.001, 1000]],
  landmarks: () => each([...LOG_CELL_EDGES, Math.SQRT1_2, Math.SQRT2]),
  aimed: (random) => [1 + random.uniform(-0.5, 1) * twoTo(-random.integer(0, 10))],
});

const facts: Fact[] = [
  logarithm("log"),
  logarithm("log2"),
  logarithm("log10"),
  {
    name: "log1p",
    group: "elementary",
    bound: WITHIN_ONE,
    exact: ([x]) => call("log1p", x),
    ordinary: () => [[-0.9, 100]],
    landmarks: (precision) =>
      each([...LOG_CELL_EDGES.map((edge) => edge - 1), twoTo(FLOATS[precision].bits)]),
    // Near the last bit of 1, the rounding error of 1 + x is as large as the result.
    aimed(random, precision) {
      const { bits } = FLOATS[precision];
      return [random.pick([ofMagnitude(random, -bits - 2, -bits + 4), ofMagnitude(random, -10, 1)])];
    },
  },
];

export default facts;
