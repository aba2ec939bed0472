/** A plan joined to the arguments of a binding: its passes, and the temporary arrays between them. */
import type { Binder } from "../engine/binder.ts";
import { Operand } from "../engine/operand.ts";
import type { Region } from "../engine/transfer.ts";
import { PassRun } from "./pass-run.ts";
import type { Plan } from "./planning/plan.ts";
import { sizeOf } from "./planning/shapes.ts";

/** Temporary arrays are kept for the next call, up to this many elements in all. */
const KEPT_ELEMENTS = 65536;

export interface Arguments extends Pick<Binder, "inputs" | "outputs"> {
  readonly sizes: readonly number[];
}

export class Run {
  readonly plan: Plan;
  readonly passes: readonly PassRun[];
  private readonly temporaries: Operand[];
  private readonly sizes: readonly number[];
  private readonly whole: Region = { row: 0, rows: 0, column: 0, columns: 0 };

  constructor(plan: Plan, { inputs, outputs, sizes }: Arguments) {
    this.plan = plan;
    this.sizes = sizes;
    this.temporaries = plan.temporaries.map(() => new Operand());
    this.passes = plan.passes.map(
      (pass) => new PassRun(pass, { inputs, outputs, temporaries: this.temporaries }, sizes),
    );
  }

  /** Runs every pass on this thread. */
  execute(): void {
    for (let k = 0; k < this.passes.length; k++) {
      this.passes[k].cover(this.begin(k));
      this.end(k);
    }
  }

  /** The region that a pass covers. It holds until the next is asked for. */
  regionOf(index: number): Region {
    const { shape } = this.plan.passes[index];
    this.whole.rows = sizeOf(shape.rows, this.sizes);
    this.whole.columns = sizeOf(shape.columns, this.sizes);
    return this.whole;
  }

  /** Makes the temporary arrays that a pass writes, and returns its region. */
  begin(index: number): Region {
    const { makes } = this.plan.passes[index];
    for (let k = 0; k < makes.length; k++) {
      const { shape, format } = this.plan.temporaries[makes[k]];
      const temporary = this.temporaries[makes[k]];
      const rows = sizeOf(shape.rows, this.sizes);
      const columns = sizeOf(shape.columns, this.sizes);
      if (temporary.array?.length !== rows * columns) temporary.adopt(new format.Array(rows * columns));
      temporary.reshape(rows, columns);
    }
    this.passes[index].startTallies();
    return this.regionOf(index);
  }

  /** Lets go of the temporary arrays that no later pass reads. */
  end(index: number): void {
    const { spends } = this.plan.passes[index];
    for (let k = 0; k < spends.length; k++) {
      const temporary = this.temporaries[spends[k]];
      if (temporary.array!.length > KEPT_ELEMENTS / this.temporaries.length + 1) temporary.release();
    }
  }
}
