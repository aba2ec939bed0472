/** What is known of a function. Tests, sweeps, benchmarks and the reference pages all draw on it. */
import { twoTo, type Precision } from "../reference/floats.ts";
import type { Random } from "../reference/random.ts";
import type { Real } from "../reference/real.ts";

/**
 * The values of one operand: uniform in the range, unless spread by magnitude or whole. Counts are whole values of a
 * floating-point operand.
 */
export type Range = readonly [from: number, to: number, spread?: "magnitudes" | "integers" | "counts"];

/** A Real for a floating-point result; a number or a bigint for an integer one. */
export type Exact = Real | number | bigint;

/** The bound of a function whose result is the exact value, rounded to nearest. */
export const CORRECTLY_ROUNDED = 0.5;

/** The bound in halves of a function that is computed in f64 but not known to round correctly. */
export const NARROW = 0.501;

export interface Fact {
  name: string;
  /** The entry point, if not the root. */
  entry?: "fast" | "special" | "stats";
  /** The speed target that applies. */
  group: "elementary" | "special" | "other special" | "exact" | "peerless" | "fast" | "statistical";
  /**
   * In ULP. 1 means below 1, with representable results exact; any larger bound may be met. A precision with no
   * bound is not offered. A bound far below 1 is a relative error, which `errorOf` measures.
   */
  bound: Partial<Record<Precision, number>>;
  /** For a bound that grows with the operands: what to add to it. */
  slack?: (operands: number[], precision: Precision) => number;
  /** Where errors are measured in the ULP of an envelope: that envelope. */
  unit?: (operands: number[], precision: Precision) => Real | undefined;
  /** The exact result or results, special values included. */
  exact?: (operands: Real[], precision: Precision) => Exact | Exact[];
  /** In place of `exact`, for a bound of another kind: the error of a result, in the bound's own unit. */
  errorOf?: (operands: number[], got: number, precision: Precision) => number;
  /** The working precision of `exact`, if 128 bits are too few. */
  bits?: number;
  /** How many times slower than 10 µs `exact` is. Tests then take fewer random inputs. */
  cost?: number;
  /** Ordinary inputs, for benchmarks and tests: one range for each operand. */
  ordinary: (precision: Precision) => Range[];
  /** Tuples of operands at thresholds, zeros and worst cases. Tests take each one, and many near it. */
  landmarks?: (precision: Precision) => number[][];
  /** Draws tuples of operands that are hard in ways that no list covers. */
  aimed?: (random: Random, precision: Precision) => number[];
  /** Data that leaves the ordinary path, and how many times slower it may be. */
  awkward?: { label: string; slowdown: number; draw: (random: Random, precision: Precision) => number[] };
  /** The function of the peers to race, if not the one of this name. */
  peerName?: string;
  /** For a function with no peer, the JavaScript that people would write, in x, y, z and w. */
  naive?: string;
}

export const WITHIN_ONE = { f64: 1, f32: 1, f16: CORRECTLY_ROUNDED };
export const EXACT = { f64: CORRECTLY_ROUNDED, f32: CORRECTLY_ROUNDED, f16: CORRECTLY_ROUNDED };

/** Landmarks of a function of one operand. */
export const each = (values: number[]): number[][] => values.map((x) => [x]);

export const eitherSign = (values: number[]): number[] => values.flatMap((x) => [x, -x]);

/** A value of either sign from 2^lowest to 2^highest, with every binade as likely. */
export const ofMagnitude = (random: Random, lowest: number, highest: number): number =>
  random.sign() * random.pattern(twoTo(lowest), twoTo(highest), "f64");

/** "fast.exp" or "exp". */
export const idOf = ({ entry, name }: Fact): string => (entry ? `${entry}.${name}` : name);

export const precisionsOf = ({ bound }: Fact): Precision[] => Object.keys(bound) as Precision[];
