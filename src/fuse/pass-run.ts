/** One pass of a plan, as a course for the engine's walk. Numbers stay in typed arrays, so that none is boxed. */
import { F32, F64 } from "../engine/formats.ts";
import { memory, padded, Slot } from "../engine/memory.ts";
import type { Operand } from "../engine/operand.ts";
import { floatPort } from "../engine/routine.ts";
import type { Channel, Region } from "../engine/transfer.ts";
import { walk, type Course } from "../engine/walk.ts";
import { BLOCK_LENGTH } from "./planning/folds.ts";
import type { Location } from "./planning/passes.ts";
import type { PlannedPass, Tally, Transfer } from "./planning/plan.ts";
import { LONG, sizeOf } from "./planning/shapes.ts";

/** A pass's tiles together should stay in the first-level cache, yet each must outweigh the call that copies it. */
const CACHE_BYTES = 32768;
const MIN_TILE_LENGTH = 1024;

const doubles = new Float64Array(memory.buffer);
const floats = new Float32Array(memory.buffer);

/** What is known of one block of a fold, in turn: the index of its tally, that of its result, and two numbers. */
export const RECORD_LENGTH = 4;
const record = new Float64Array(RECORD_LENGTH);

export type Arrays = Record<Location["among"], readonly Operand[]>;

export class PassRun implements Course {
  readonly planned: PlannedPass;
  readonly loads: Channel[];
  readonly stores: Channel[];
  tileRows = 1;
  tileColumns = 0;
  /** If set, the records of blocks go here, for another thread to join. */
  records: number[] | undefined = undefined;
  private readonly arrays: Arrays;
  private readonly sizes: readonly number[];
  private readonly tileLength: number;
  private readonly piece: Region = { row: 0, rows: 0, column: 0, columns: 0 };

  constructor(planned: PlannedPass, arrays: Arrays, sizes: readonly number[]) {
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
          for (let j = 0; j < piece.columns; j++) this.endBlock(k, piece.column + j, j, piece.row);
      }
    }
  }

  compute(tile: Region, isFirst: boolean): void {
    const { rows, columns } = tile;
    const { run, tallies } = this.planned;
    if (isFirst) this.writeNumbers();
    run(rows, columns, padded(1), padded(rows), padded(columns), padded(rows * columns), isFirst ? 1 : 0);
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
        for (let i = 0; i < results.length; i++) results[i] = tallies[k].fold.identity[j];
      }
    }
  }

  /** Joins the record at `at` to its fold's results. Each result must get its blocks in order. */
  join(records: Float64Array, at: number): void {
    const { fold, index } = this.planned.tallies[records[at]];
    const { temporaries } = this.arrays;
    fold.join(
      temporaries[index].array!,
      temporaries[index + 1].array!,
      records[at + 1] >>> 0,
      records,
      at + 2,
    );
  }

  private writeNumbers(): void {
    const { numbers } = this.planned;
    for (let k = 0; k < numbers.length; k++) {
      const { input, literal, sizeOf: shape, format, address } = numbers[k];
      if (shape) doubles[address >> 3] = sizeOf(shape.rows, this.sizes) * sizeOf(shape.columns, this.sizes);
      else if (format === F64)
        doubles[address >> 3] = input < 0 ? literal : (this.arrays.inputs[input].source as number);
      else if (format === F32)
        floats[address >> 2] = input < 0 ? literal : (this.arrays.inputs[input].source as number);
      else new format.Array(memory.buffer, address, 1)[0] = this.arrays.inputs[input].source as number;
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
        this.endBlock(k, axis === 1 ? tile.row : 0, 0, at - count - position);
    }
  }

  /** Hands on what a tally's state holds at `lane`, for the block that starts at index `first`. */
  private endBlock(k: number, result: number, lane: number, first: number): void {
    const { fold, state } = this.planned.tallies[k];
    record[0] = k;
    record[1] = result;
    record[2] = doubles[(state[0].address >> 3) + lane];
    record[3] = doubles[(state[1].address >> 3) + lane] + (fold.isLocated ? first : 0);
    if (this.records) this.records.push(record[0], record[1], record[2], record[3]);
    else this.join(record, 0);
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
