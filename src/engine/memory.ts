/** The wasm memory that all modules share, and the slots in it through which tiles pass. */
import type { Elements, Format } from "./formats.ts";
import { MEMORY_PAGES, TILES_START, VECTOR_LENGTH } from "./layout.ts";

function createMemory(): WebAssembly.Memory {
  if (typeof WebAssembly !== "object") {
    throw new Error(
      "lanemath needs WebAssembly, which is turned off here. Turn off JIT-less or lockdown mode.",
    );
  }
  return new WebAssembly.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES });
}

export const memory: WebAssembly.Memory = createMemory();

/** The bytes of one tile: a few of them fit the first-level cache, and copying one outweighs the call. */
export const TILE_BYTES = 16384;

export const padded = (count: number): number => (count + VECTOR_LENGTH - 1) & -VECTOR_LENGTH;

const CACHED_LENGTHS = 31;

/** A place in wasm memory for one tile. It keeps its recent views, so that a repeated call allocates nothing. */
export class Slot {
  readonly address: number;
  private readonly views: Elements[] = [];
  private readonly lengths = new Int32Array(8 * CACHED_LENGTHS).fill(-1);

  constructor(address: number) {
    this.address = address;
  }

  view(format: Format, length: number): Elements {
    const key = format.index * CACHED_LENGTHS + (length % CACHED_LENGTHS);
    if (this.lengths[key] !== length) {
      this.lengths[key] = length;
      this.views[key] = new format.Array(memory.buffer, this.address, length);
    }
    return this.views[key];
  }
}

// A slot holds two tiles' bytes, for 64-bit results of f32 operands. The odd lines keep slots off each other's
// cache sets.
const SLOT_BYTES = 2 * TILE_BYTES + 5 * 64;

/** One for each operand and result of a call. */
export const slots: Slot[] = Array.from({ length: 6 }, (_, k) => new Slot(TILES_START + k * SLOT_BYTES));

/** Where elements wait on their way to or from another format. */
export const stagingSlot: Slot = new Slot(TILES_START + 6 * SLOT_BYTES);

/** From here to DATA_START the memory is free for formulas. */
export const SLOTS_END: number = TILES_START + 7 * SLOT_BYTES;
