/** Writes the numbers that a pass reads into their places in wasm memory. They stay in typed arrays, so none is boxed. */
import { F32, F64 } from "../engine/formats.ts";
import { memory } from "../engine/memory.ts";
import type { Scalar } from "./planning/plan.ts";
import { sizeOf } from "./planning/shapes.ts";

const doubles = new Float64Array(memory.buffer);
const floats = new Float32Array(memory.buffer);

/** The numbers whose literals are in memory. All passes work in the same space, so the next one spoils them. */
let resident = 0;
let serial = 0;

export class Numbers {
  /** The value of each floating-point variable that is a number. */
  readonly variables: Float64Array;
  private readonly id = ++serial;
  private readonly literals: Scalar[];
  private readonly counts: Scalar[];
  /** In turn, an index into memory and that of a variable. */
  private readonly inDouble: number[];
  private readonly inSingle: number[];

  constructor(scalars: readonly Scalar[], variables: Float64Array) {
    this.variables = variables;
    this.literals = scalars.filter(({ input, countOf }) => input < 0 && !countOf);
    this.counts = scalars.filter(({ countOf }) => countOf);
    [this.inDouble, this.inSingle] = [F64, F32].map((own) =>
      scalars.flatMap(({ input, format, address }) =>
        input >= 0 && format === own ? [(address / own.bytes) | 0, input] : [],
      ),
    );
  }

  write(sizes: readonly number[]): void {
    const { variables, inDouble, inSingle, counts } = this;
    if (resident !== this.id) this.writeLiterals();
    for (let k = 0; k < inDouble.length; k += 2) doubles[inDouble[k]] = variables[inDouble[k + 1]];
    for (let k = 0; k < inSingle.length; k += 2) floats[inSingle[k]] = variables[inSingle[k + 1]];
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
    resident = this.id;
  }
}
