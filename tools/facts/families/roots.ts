import { twoTo } from "../../reference/floats.ts";
import { call } from "../../reference/real.ts";
import { each, WITHIN_ONE, type Fact } from "../fact.ts";

const OF_A_ROOT = {
  group: "elementary",
  bound: WITHIN_ONE,
  // Where the kernels start to rescale, and where the first guess is best.
  landmarks: () => each([-1000, -120, -3, -2, -1, 0, 1, 2, 3, 120, 1000].map(twoTo)),
  aimed: (random, precision) => [random.pattern(1, 8, precision)],
} satisfies Partial<Fact>;

const facts: Fact[] = [
  { ...OF_A_ROOT, name: "rsqrt", exact: ([x]) => x.sqrt().inverse(), ordinary: () => [[0.001, 1000]] },
  { ...OF_A_ROOT, name: "cbrt", exact: ([x]) => call("cbrt", x), ordinary: () => [[-1000, 1000]] },
  {
    ...OF_A_ROOT,
    name: "rcbrt",
    group: "peerless",
    exact: ([x]) => call("cbrt", x).inverse(),
    ordinary: () => [[-1000, 1000]],
    naive: "1 / Math.cbrt(x)",
  },
];

export default facts;
