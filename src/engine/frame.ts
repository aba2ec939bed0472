/** A call of one kernel on flat arrays: its arguments, bound, and their course through the slots. */
import { Binder } from "./binder.ts";
import { padded, slots } from "./memory.ts";
import type { WasmFunction } from "./module.ts";
import type { Operand } from "./operand.ts";
import { floatPort, type Port } from "./routine.ts";
import type { Channel, Region } from "./transfer.ts";
import { walk, type Course } from "./walk.ts";

const [A, B, C, D, E, F] = slots.map((slot) => slot.address);

/** The frames that no call is using, by their counts. A getter which calls the library thus gets one of its own. */
const spares: (Frame | undefined)[] = [];

export class Frame extends Binder implements Course {
  readonly loads: Channel[];
  readonly stores: Channel[];
  readonly tileRows = 1;
  tileColumns = 0;
  private loop: WasmFunction | undefined = undefined;
  private readonly whole: Region = { row: 0, rows: 1, column: 0, columns: 0 };

  private constructor(inputCount: number, outputCount: number) {
    super(inputCount, outputCount);
    const channels = [...this.inputs, ...this.outputs].map((operand, k) => ({
      operand,
      slot: slots[k],
      port: floatPort(""),
      isSteady: false,
    }));
    this.loads = channels.slice(0, inputCount);
    this.stores = channels.slice(inputCount);
  }

  /** Binds up to four operands. `release` gives the frame back. */
  static bind(
    caller: string,
    ports: readonly Port[],
    outputCount: number,
    a: unknown,
    b?: unknown,
    c?: unknown,
    d?: unknown,
  ): Frame {
    const key = 3 * ports.length + outputCount;
    const frame = spares[key] ?? new Frame(ports.length, outputCount);
    spares[key] = undefined;
    for (let k = 0; k < ports.length; k++) {
      frame.inputs[k].readInput(k === 0 ? a : k === 1 ? b : k === 2 ? c : d, ports[k], caller);
      refuseMatrix(frame.inputs[k], ports[k], caller);
    }
    return frame;
  }

  override release(): void {
    super.release();
    spares[3 * this.inputs.length + this.outputs.length] = this;
  }

  /** Calls `loop(count, ...addresses)` on each tile of `length` elements in turn. */
  run(
    loop: WasmFunction,
    operands: readonly Port[],
    results: readonly Port[],
    tileLength: number,
    length: number,
  ): void {
    const { loads, stores } = this;
    for (let k = 0; k < loads.length; k++) {
      loads[k].port = operands[k];
      loads[k].isSteady = loads[k].operand.length === 1;
    }
    for (let k = 0; k < stores.length; k++) stores[k].port = results[k];
    this.loop = loop;
    this.tileColumns = tileLength;
    this.whole.columns = length;
    walk(this, this.whole);
  }

  compute({ columns }: Region, isFirst: boolean): void {
    for (let k = 0; isFirst && k < this.loads.length; k++) {
      const { operand, slot, port, isSteady } = this.loads[k];
      if (!isSteady) continue;
      const tile = slot.view(port.format, padded(columns));
      if (operand.array === undefined) tile.fill(operand.source as number);
      else for (let filled = padded(1); filled < tile.length; filled *= 2) tile.copyWithin(filled, 0, filled);
    }
    this.loop!(columns, A, B, C, D, E, F);
  }
}

export function refuseMatrix({ isMatrix }: Operand, { name }: Port, caller: string): void {
  if (isMatrix)
    throw new TypeError(`${caller}: ${name} must be a flat array, got a matrix, which only formulas take`);
}
