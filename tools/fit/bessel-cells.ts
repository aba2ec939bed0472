/** How the cells of J0, J1, Y0 and Y1 lie. The recipes fit them, and the tests aim at their edges and centres. */
import { besselZero, phaseLead, type Kind, type LowOrder } from "../reference/bessel.ts";
import { stepFrom } from "../reference/floats.ts";
import { pi } from "../reference/real.ts";
import type { Cell } from "./cells.ts";
import { range } from "./emit.ts";

/** Where the cells give way to amplitude and phase: just short of the end of a half turn of J1 and Y0. */
export const FAR = 99.74;

/** For Y0 and Y1: where the half turns start. Below lie six octaves of two cells each, and below them the series. */
export const WAVES_START = [5.5, 7.125];
export const seriesEnd = (order: LowOrder): number => WAVES_START[order] / 64;

/** The half turn around each zero from the `first` on, for x from `start` to FAR. */
function halfTurns(kind: Kind, order: LowOrder, first: number, start: number): Cell[] {
  const edge = (k: number): number =>
    pi()
      .mul(k - 0.5 - phaseLead(kind, order))
      .toNumber();
  return range(40, first)
    .filter((k) => edge(k) < FAR)
    .map((k) => ({
      from: Math.max(edge(k), start),
      to: edge(k + 1),
      centre: k === 0 ? 0 : besselZero(kind, order, k),
    }));
}

/** As `octaveCell` numbers them. A cell that holds a zero is centred on it. */
function halfOctaves(order: LowOrder): Cell[] {
  const zeros = [0, 1].map((k) => besselZero("y", order, k));
  return range(12).map((k) => {
    const [from, to] = [k, k + 1].map((i) => stepFrom(seriesEnd(order), BigInt(i) << 51n, "f64"));
    return { from, to, centre: zeros.find((zero) => from < zero && zero < to) ?? (from + to) / 2 };
  });
}

export const besselCells = (kind: Kind, order: LowOrder): Cell[] =>
  kind === "j"
    ? halfTurns(kind, order, 0, 0)
    : [...halfOctaves(order), ...halfTurns(kind, order, 2, WAVES_START[order])];
