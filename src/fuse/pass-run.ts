/** One pass of a plan, as a course for the engine's walk. */
import type { Format } from "../engine/formats.ts";
import { memory, Slot } from "../engine/memory.ts";
import type { Operand } from "../engine/operand.ts";
import { floatPort } from "../engine/routine.ts";
import type { Channel, Region } from "../engine/transfer.ts";
import { walk, type Course } from "../engine/walk.ts";
import { Numbers, putNumber, type Cells } from "./numbers.ts";
import { BLOCK_LENGTH, type Block } from "./planning/folds.ts";
import type { Location } from "./planning/passes.ts";
import type { PlannedPass, Tally, Transfer } from "./planning/plan.ts";
import { LONG, sizeOf } from "./planning/shapes.ts";

/** A pass's tiles together should stay in the second-level cache, yet each must outweigh the call that copies it. */
const CACHE_BYTES = 131072;
const MIN_TILE_LENGTH = 1024;

const doubles = new Float64Array(memory.buffer);

const inMemory: Block = { numbers: doubles, first: 0, second: 0, count: 0, start: 0 };

/** The results of one block of a tally, on their way to another thread. */
export interface BlockRecord extends Omit<Block, "numbers"> {
  tally: number;
  index: number;
}

/** Those of a region, in order. Their positions are in `numbers`. */
export interface Records {
  blocks: BlockRecord[];
  numbers: number[];
}

export type Arrays = Record<Location["among"], readonly Operand[]>;

export class PassRun implements Course {
  readonly planned: PlannedPass;
  readonly loads: Channel[];
  readonly stores: Channel[];
  tileRows = 1;
  tileColumns = 0;
  /** If set, the records of blocks go here, for another thread to join. */
  records: Records | undefined = undefined;
  private readonly arrays: Arrays;
  private readonly sizes: readonly number[];
  private readonly numbers: Numbers;
  /** Where each variable that is a number goes. */
  private readonly scalars: { operand: Operand; format: Format; to: Cells | Slot }[];
  private readonly tileLength: number;
  private readonly piece: Region = { row: 0, rows: 0, column: 0, columns: 0 };

  constructor(planned: PlannedPass, arrays: Arrays, sizes: readonly number[]) {
    this.numbers = new Numbers(planned.numbers);
    this.scalars = planned.numbers
      .filter(({ input }) => input >= 0)
      .map(({ input, format, address }) => ({
        operand: arrays.inputs[input],
        format,
        to: format.kind === "float" ? this.numbers.cellsOf(input) : new Slot(address),
      }));
    this.planned = planned;
    this.arrays = arrays;
    this.sizes = sizes;
    const channelOf = ({ location: { among, index }, place, port }: Transfer): Channel => ({
      operand: arrays[among][index],
      slot: new Slot(place.address),
      port: { ...(port ?? floatPort("")), format: place.format },
      isSteady: place.isSteady,
    });
    this.loads = planned.loads.map(channelOf);
    this.stores = planned.stores.map(channelOf);
    const fitting = 0x80000000 >>> Math.clz32(CACHE_BYTES / planned.bytesPerElement);
    this.tileLength = Math.min(Math.max(fitting, MIN_TILE_LENGTH), planned.capacity);
  }

  /** Takes a region through the pass. Where it folds, the region must begin and end with blocks. */
  cover(region: Region): void {
    const { tileLength, piece } = this;
    const isLong = this.planned.shape.columns & LONG;
    this.tileColumns = isLong ? tileLength : region.columns;
    // Folds take rows in pairs.
    this.tileRows = isLong
      ? 1
      : Math.floor(tileLength / region.columns) & ~1 || (2 * region.columns <= this.planned.capacity ? 2 : 1);
    if (!this.planned.isDownward) return walk(this, region);

    const [bottom, right] = [region.row + region.rows, region.column + region.columns];
    for (piece.column = region.column; piece.column < right; piece.column += this.tileColumns) {
      piece.columns = Math.min(right - piece.column, this.tileColumns);
      for (piece.row = region.row; piece.row < bottom; piece.row += BLOCK_LENGTH) {
        piece.rows = Math.min(bottom - piece.row, BLOCK_LENGTH);
        walk(this, piece);
        for (let k = 0; k < this.planned.tallies.length; k++)
          this.endBlock(k, piece.column, piece.columns, piece.row);
      }
    }
  }

  compute(tile: Region, isFirst: boolean): void {
    const { rows, columns } = tile;
    const { run, tallies } = this.planned;
    if (isFirst) this.writeNumbers();
    run(rows, columns, isFirst ? 1 : 0);
    for (let k = 0; k < tallies.length; k++) {
      if (tallies[k].axis !== 0) this.foldAlong(k, tallies[k], tile);
      else foldDown(tallies[k], tile);
    }
  }

  /** Sets each fold's results to those over nothing. */
  startTallies(): void {
    const { tallies } = this.planned;
    for (let k = 0; k < tallies.length; k++) {
      for (let j = 0; j < 2; j++) {
        const results = this.arrays.temporaries[tallies[k].index + j].array!;
        // A call of `fill` would box an infinity.
        results[0] = tallies[k].fold.identity[j];
        if (results.length > 1) results.fill(results[0]);
      }
    }
  }

  /** Joins a block to a tally's results from `index` on. Each result must get its blocks in order. */
  join(tally: number, index: number, block: Block): void {
    const { fold, index: at } = this.planned.tallies[tally];
    const { temporaries } = this.arrays;
    fold.join(temporaries[at].array!, temporaries[at + 1].array!, index, block);
  }

  private writeNumbers(): void {
    const { numbers, scalars } = this;
    numbers.claim();
    numbers.writeCounts(this.sizes);
    for (let k = 0; k < scalars.length; k++) {
      const { operand, format, to } = scalars[k];
      if (to instanceof Slot) to.view(format, 1)[0] = operand.source as number;
      else putNumber(operand.source, to);
    }
  }

  /** Along one row, or along all of them in turn. A block may end anywhere in the tile. */
  private foldAlong(
    k: number,
    { fold, axis, tile: { address, format }, centres, state }: Tally,
    tile: Region,
  ): void {
    const { shape } = this.planned;
    const columns = sizeOf(shape.columns, this.sizes);
    const start = axis === 1 ? tile.column : tile.row * columns + tile.column;
    const end = start + tile.rows * tile.columns;
    const total = axis === 1 ? columns : columns * sizeOf(shape.rows, this.sizes);
    for (let at = start; at < end;) {
      const position = at % BLOCK_LENGTH;
      const count = Math.min(end - at, BLOCK_LENGTH - position);
      fold.ofStretch(
        address + (at - start) * format.bytes,
        format.bytes,
        fold.mode,
        centres.address,
        state[0].address,
        state[1].address,
        position,
        count,
      );
      at += count;
      if (position + count === BLOCK_LENGTH || at === total)
        this.endBlock(k, axis === 1 ? tile.row : 0, 1, at - count - position);
    }
  }

  /** Hands on the `count` results in a tally's state. */
  private endBlock(tally: number, index: number, count: number, start: number): void {
    const { state } = this.planned.tallies[tally];
    inMemory.first = state[0].address >> 3;
    inMemory.second = state[1].address >> 3;
    inMemory.count = count;
    inMemory.start = start;
    if (!this.records) return this.join(tally, index, inMemory);
    const { blocks, numbers } = this.records;
    blocks.push({ tally, index, first: numbers.length, second: numbers.length + count, count, start });
    for (const at of [inMemory.first, inMemory.second]) numbers.push(...doubles.subarray(at, at + count));
  }
}

function foldDown({ fold, tile, centres, state }: Tally, { row, rows, columns }: Region): void {
  fold.ofColumns(
    tile.address,
    tile.format.bytes,
    fold.mode,
    centres.address,
    state[0].address,
    state[1].address,
    rows,
    columns,
    row % BLOCK_LENGTH,
  );
}
