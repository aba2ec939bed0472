import { call, real } from "../../reference/real.ts";
import { CORRECTLY_ROUNDED, each, eitherSign, type Fact } from "../fact.ts";
import erfFacts from "./erf.ts";
import expFacts from "./exp.ts";
import hyperbolicFacts from "./hyperbolic.ts";
import logFacts from "./log.ts";
import powFacts from "./pow.ts";
import rootFacts from "./roots.ts";
import trigFacts from "./trig.ts";

const ACCURATE = [erfFacts, expFacts, hyperbolicFacts, logFacts, powFacts, rootFacts, trigFacts].flat();

const TIER = { entry: "fast", group: "fast" } as const;

/** The facts of the accurate function, with another bound, and the edges of the quicker method. */
function quicker(name: string, bound: number, edges: number[] = []): Fact {
  const fact = ACCURATE.find((row) => row.name === name)!;
  return {
    ...fact,
    ...TIER,
    bound: { f32: bound },
    landmarks: (precision) => [...(fact.landmarks?.(precision) ?? []), ...each(eitherSign(edges))],
  };
}

const IN_HARDWARE = { ...TIER, bound: { f32: CORRECTLY_ROUNDED } };
const POSITIVE = [0.001, 1000] as const;

// The tier promises 3.5 ULP. A smaller bound is what CUDA asks of the intrinsic that is built on the function.
const facts: Fact[] = [
  quicker("exp", 2, [86.64]),
  quicker("exp2", 3.5),
  quicker("exp10", 2, [37.63]),
  quicker("log", 3),
  { ...quicker("log2", 2), slack: ([x]) => (x >= 0.5 && x <= 2 ? 1.5 : 0) },
  // On [0.5, 2] the error must be below 2^-24, which is 2 ULP where the result passes 1/4.
  { ...quicker("log10", 3), slack: ([x]) => ((x >= 0.5 && x < 0.57) || (x > 1.77 && x <= 2) ? -1 : 0) },
  ...["sin", "cos", "sincos", "tan"].map((name) => quicker(name, 3.5, [6400])),
  quicker("tanh", 3.5, [10]),
  quicker("erf", 3.5, [3.74, 5]),
  {
    ...quicker("powr", 3.5),
    slack([x, y]) {
      const exponent = call("log2", real(x)).mul(y);
      return exponent.isRegular() ? 4 * exponent.abs().toNumber() : 0;
    },
    naive: undefined,
    peerName: "pow",
  },
  quicker("rsqrt", 2),
  {
    ...IN_HARDWARE,
    name: "sqrt",
    exact: ([x]) => x.sqrt(),
    ordinary: () => [POSITIVE],
    naive: "Math.sqrt(x)",
  },
  { ...IN_HARDWARE, name: "recip", exact: ([x]) => x.inverse(), ordinary: () => [POSITIVE], naive: "1 / x" },
  {
    ...IN_HARDWARE,
    name: "divide",
    exact: ([x, y]) => x.div(y),
    ordinary: () => [POSITIVE, POSITIVE],
    naive: "x / y",
  },
];

export default facts;
