import { call, real } from "../../reference/real.ts";
import { constant, polynomial } from "../emit.ts";

const SERIES_END = 0.75;

export default function recipe(): string[] {
  return [
    constant("SINH_SERIES_END", "Below this abs(x), sinh x is a polynomial.", real(SERIES_END)),
    polynomial({
      name: "sinhExcess",
      doc: "(sinh r - r) / r³ for x = r², with the error relative to r.",
      f: (z) => call("sinh", z.sqrt()).div(z.sqrt()).sub(1).div(z),
      weight: (z) => z,
      interval: [0, SERIES_END * SERIES_END],
      degree: 5,
    }),
  ];
}
