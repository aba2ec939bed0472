import { besselI, scaledBesselI, type LowOrder } from "../../reference/bessel.ts";
import { largestFinite, type Precision } from "../../reference/floats.ts";
import { real } from "../../reference/real.ts";
import { CORRECTLY_ROUNDED, each, eitherSign, type Fact } from "../fact.ts";
import { edgesFromZero } from "./erf.ts";

/** Solves x = ln(largest) - ln(e^-x·I(x)) by iteration, which gains at least four bits a step. */
function overflowThreshold(order: LowOrder, precision: Precision): number {
  const logLargest = real(largestFinite(precision)).log();
  let x = logLargest;
  for (let step = 0; step < 8; step++) x = logLargest.sub(scaledBesselI(order, x).log());
  return x.toNumber();
}

const ofOrder = (order: LowOrder): Fact => ({
  name: `i${order}`,
  group: "special",
  bound: { f64: 3, f32: 1, f16: CORRECTLY_ROUNDED },
  cost: 3,
  exact: ([x]) => besselI(order, x),
  ordinary: () => [[-30, 30]],
  landmarks: (precision) =>
    each([...edgesFromZero(714, 4), ...eitherSign([92, overflowThreshold(order, precision)])]),
  aimed: (random, precision) => [random.pattern(0.01, precision === "f64" ? 715 : 93, precision)],
});

export default [ofOrder(0), ofOrder(1)];
