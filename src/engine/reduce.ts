/** The route for functions that reduce whole arrays. Their kernels keep a running state, and see every tile as f64. */
import { describe } from "./arrays.ts";
import { checkLength } from "./call.ts";
import { F64 } from "./formats.ts";
import { slots, TILE_BYTES } from "./memory.ts";
import type { WasmFunction } from "./module.ts";
import { Operand } from "./operand.ts";
import { floatPort, type Port } from "./routine.ts";
import { broadcast, load } from "./transfer.ts";

const TILE_LENGTH = TILE_BYTES / 8;

/** A kernel is given whole blocks, the last filled up with zeros. Tiles are whole blocks too, so they change no bit. */
const BLOCK_LENGTH = 8;

/** Up to four checked operands of one length, at least one of them an array. */
export class Reduction {
  /** The widest that any array counts as. */
  readonly precision: number;
  private readonly length: number;
  private readonly ports: Port[];
  private readonly operands: Operand[];

  constructor(caller: string, names: readonly string[], values: readonly unknown[]) {
    this.ports = names.map((name) => floatPort(name));
    this.operands = values.map(() => new Operand());
    let first = -1;
    for (const [k, operand] of this.operands.entries()) {
      operand.readInput(values[k], this.ports[k], caller);
      if (operand.array === undefined) continue;
      if (first < 0) first = k;
      checkLength(operand, names[k], this.operands[first], names[first], caller);
    }
    if (first < 0) throw new TypeError(`${caller}: ${names[0]} must be an array, got ${describe(values[0])}`);
    this.length = this.operands[first].length;
    this.precision = Math.max(...this.operands.map((operand) => operand.precision));
  }

  /** Calls `accumulate(count, ...addresses)` on each tile in turn. */
  feed(accumulate: WasmFunction): void {
    const { operands, ports, length } = this;
    for (let start = 0; start < length; start += TILE_LENGTH) {
      const count = Math.min(length - start, TILE_LENGTH);
      const padded = Math.ceil(count / BLOCK_LENGTH) * BLOCK_LENGTH;
      for (let k = 0; k < operands.length; k++) {
        if (operands[k].array === undefined) broadcast(operands[k].source, count, slots[k], F64);
        else load(operands[k], start, count, slots[k], ports[k]);
        if (count < padded) slots[k].view(F64, TILE_LENGTH).fill(0, count, padded);
      }
      accumulate(padded, slots[0].address, slots[1].address, slots[2].address, slots[3].address);
    }
  }
}
