/** Takes an argument apart into a high and a low operand, which the engine then checks as any others. */
import kernels from "../../build/kernels/pair.ts";
import { arrayKind, describe } from "../engine/arrays.ts";
import { F64 } from "../engine/formats.ts";
import { SECOND_RESULT } from "../engine/layout.ts";
import { Slot } from "../engine/memory.ts";
import { precisionOfKind } from "../engine/operand.ts";
import { Precision } from "../engine/routine.ts";
import { Strided } from "../engine/strided.ts";
import type { Pair } from "./types.ts";

export const isPair = (value: unknown): value is Pair<unknown> =>
  typeof value === "object" && value !== null && "hi" in value;

const kindOf = (value: unknown): string | undefined =>
  typeof value === "number" ? "number" : arrayKind(value instanceof Strided ? value.array : value);

const precisionOf = (kind: string | undefined): number =>
  kind === "number" ? Precision.NONE : precisionOfKind(kind);

function describeParts(hi: unknown, lo: unknown): string {
  const [high, low] = [hi, lo].map((part) => describe(part instanceof Strided ? part.array : part));
  return `${high} and ${low}`;
}

/** Within these sizes both parts of a split number are normal in f32, if they are not negligible. */
const [SINGLES_START, SINGLES_END] = [1e-23, 3.4e38];

const secondResult = /*#__PURE__*/ new Slot(SECOND_RESULT);

/** One operand or `out`. Calls reuse these, so that they allocate nothing. */
export class Parts {
  hi: unknown = undefined;
  lo: unknown = undefined;
  precision: number = Precision.NONE;
  isPair = false;
  /**
   * The last pair of numbers that was narrowed, and what it gave. Making those anew would allocate them.
   * So would reading them from an array of doubles, which V8 makes of one that starts as undefined.
   */
  private narrowed: unknown[] = [null, null, null, null];

  /** Takes a value that may not be a pair. */
  readPlain(value: unknown): void {
    this.hi = value;
    this.lo = 0;
    this.precision = precisionOf(kindOf(value));
    this.isPair = false;
  }

  read(value: unknown, name: string, caller: string): void {
    if (!isPair(value)) return this.readPlain(value);
    const { hi, lo } = value;
    const kind = kindOf(hi);
    if (kind !== kindOf(lo) || (kind !== "number" && kind !== "Float64Array" && kind !== "Float32Array")) {
      throw new TypeError(
        `${caller}: ${name} must be a pair of two numbers, two Float64Arrays or two Float32Arrays, got ${describeParts(hi, lo)}`,
      );
    }
    this.hi = hi;
    this.lo = lo;
    this.precision = precisionOf(kind);
    this.isPair = true;
  }

  readOut(out: unknown, caller: string): void {
    if (out === undefined) return this.readPlain(0);
    this.read(out, "out", caller);
    if (this.isPair && this.precision !== Precision.NONE) return;
    throw new TypeError(
      `${caller}: out must be a pair of arrays, { hi, lo }, got ${this.isPair ? "a pair of numbers" : describe(out)}`,
    );
  }

  /** Whether this is a pair that was normalised in f32, and so is not in f64. */
  isDoubleSingle(): boolean {
    return this.isPair && this.precision === Precision.SINGLE;
  }

  /** Whether it is arrays, or numbers that a double-single pair can hold to its full 48 bits. */
  fitsSingles(): boolean {
    if (typeof this.hi !== "number") return true;
    const size = Math.abs(this.hi + (this.lo as number));
    return !(size > 0 && size < SINGLES_START) && !(size > SINGLES_END && size < Infinity);
  }

  /** Turns numbers into the nearest double-single pair. */
  narrowNumbers(): void {
    const { hi, lo } = this;
    if (this.precision !== Precision.NONE) return;
    if (!Object.is(hi, this.narrowed[0]) || !Object.is(lo, this.narrowed[1])) {
      this.narrowed[0] = hi;
      this.narrowed[1] = lo;
      this.narrowed[2] = kernels.exports.narrow_one(hi as number, lo as number);
      this.narrowed[3] = secondResult.view(F64, 1)[0];
    }
    this.hi = this.narrowed[2];
    this.lo = this.narrowed[3];
  }

  /** Lets go of the user's arrays. */
  release(): void {
    this.hi = this.lo = undefined;
  }
}
