/** The numbers that a pass reads, and their places in wasm memory. */
import { F32, F64, type Format } from "../engine/formats.ts";
import { memory, stagingSlot } from "../engine/memory.ts";
import type { Scalar } from "./planning/plan.ts";
import { sizeOf } from "./planning/shapes.ts";

const doubles = new Float64Array(memory.buffer);
const floats = new Float32Array(memory.buffer);

/** A floating-point variable's index among the doubles of memory, and among its floats. */
export interface Cells {
  readonly inDouble: number;
  readonly inSingle: number;
}

/** Puts a variable into its cells, or returns false if it is not a number. */
export function putNumber(value: unknown, { inDouble, inSingle }: Cells): boolean {
  if (typeof value !== "number") return false;
  doubles[inDouble] = value;
  floats[inSingle] = value;
  return true;
}

/** All passes work in the same space, so each spoils the numbers of the one before. */
const space = { owner: 0, turn: 0 };
let serial = 0;

export class Numbers {
  private readonly id = ++serial;
  private readonly literals: Scalar[];
  private readonly counts: Scalar[];
  private readonly variables: Map<number, Scalar[]>;

  constructor(scalars: readonly Scalar[]) {
    this.literals = scalars.filter(({ input, countOf }) => input < 0 && !countOf);
    this.counts = scalars.filter(({ countOf }) => countOf);
    this.variables = Map.groupBy(scalars, ({ input }) => input);
  }

  /** In a format that the pass has no use for, the variable goes where it does no harm. */
  cellsOf(input: number): Cells {
    const indexIn = (format: Format): number =>
      ((this.variables.get(input)?.find((each) => each.format === format) ?? stagingSlot).address /
        format.bytes) |
      0;
    return { inDouble: indexIn(F64), inSingle: indexIn(F32) };
  }

  /** Takes the space for this pass, with its literals in place, and returns the turn that begins. */
  claim(): number {
    if (space.owner !== this.id) this.writeLiterals();
    return (space.turn = (space.turn + 1) & 0xfffffff);
  }

  /** Whether nothing has claimed the space since that turn began. */
  holds(turn: number): boolean {
    return space.turn === turn;
  }

  writeCounts(sizes: readonly number[]): void {
    const { counts } = this;
    for (let k = 0; k < counts.length; k++) {
      const { rows, columns } = counts[k].countOf!;
      doubles[counts[k].address >> 3] = sizeOf(rows, sizes) * sizeOf(columns, sizes);
    }
  }

  private writeLiterals(): void {
    for (let k = 0; k < this.literals.length; k++) {
      const { format, address, literal } = this.literals[k];
      if (format === F64) doubles[address >> 3] = literal;
      else floats[address >> 2] = literal;
    }
    space.owner = this.id;
  }
}
