import { twoTo } from "../../reference/floats.ts";
import { each, WITHIN_ONE, type Fact } from "../fact.ts";

/** The edges of the table's cells, over the two octaves around 1. */
export const LOG_CELL_EDGES: number[] = Array.from(
  { length: 256 },
  (_, j) => (128.5 + (j % 128)) / (j < 128 ? 256 : 128),
);

const facts: Fact[] = [
  {
    name: "log",
    group: "elementary",
    bound: WITHIN_ONE,
    exact: ([x]) => x.log(),
    ordinary: () => [[0.001, 1000]],
    landmarks: () => each(LOG_CELL_EDGES),
    aimed: (random) => [1 + random.uniform(-0.5, 1) * twoTo(-random.integer(0, 10))],
  },
];

export default facts;
