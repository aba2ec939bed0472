/** Gives each place of a pass its address. A slot is used again once its last reader has run. */
import { DATA_START, VECTOR_LENGTH } from "../../engine/layout.ts";
import { SLOTS_END } from "../../engine/memory.ts";
import { BLOCK_LENGTH } from "./folds.ts";
import { Rate, type Place, type Schedule } from "./steps.ts";

/** What a step may write past the end of a tile, and the room for a value at Rate.ONE. */
const SPILL_BYTES = 8 * VECTOR_LENGTH;
const CELL_BYTES = 2 * SPILL_BYTES;

/** Keeps full-sized slots off each other's cache sets. */
const GAP_BYTES = 5 * SPILL_BYTES;

export interface Room {
  /** The most elements that a tile may have. A formula with very many values alive at once gets shorter tiles. */
  readonly capacity: number;
  /** What the slots take for each element of a tile. */
  readonly bytesPerElement: number;
}

/** `lasting` are the places that must be whole at the end of each tile. */
export function assignSlots({ leaves, prologue, steps }: Schedule, lasting: readonly Place[]): Room {
  const all = [...prologue, ...steps];
  const lastReader = new Map(all.flatMap((step) => step.reads.map((place) => [place, step] as const)));
  const stays = new Set([
    ...lasting,
    ...steps.flatMap(({ reads }) => reads.filter(({ isSteady }) => isSteady)),
  ]);

  const [cells, tiles] = [0, 1].map(() => ({ count: 0, free: [] as number[] }));
  const poolOf = ({ rate }: Place): typeof cells => (rate === Rate.ONE ? cells : tiles);
  const indexOf = new Map<Place, number>();
  const widths: number[] = [];
  function take(place: Place, isFresh = false): void {
    const pool = poolOf(place);
    const index = (isFresh ? undefined : pool.free.pop()) ?? pool.count++;
    indexOf.set(place, index);
    if (place.rate & Rate.COLUMNS) widths[index] = Math.max(widths[index] ?? 0, place.format.bytes);
  }
  const release = (place: Place): unknown => stays.has(place) || poolOf(place).free.push(indexOf.get(place)!);

  for (const { place } of leaves) take(place);
  for (const step of all) {
    const { callee, reads, writes } = step;
    const spent = [...new Set(reads)].filter((place) => lastReader.get(place) === step);
    // A loop reads a vector before it writes it, so it can work in place on tiles of one size.
    const isInPlace =
      typeof callee !== "function" &&
      [...spent, ...writes].every(
        ({ format, rate }) =>
          format.bytes === writes[0].format.bytes && (rate === writes[0].rate || rate === Rate.ONE),
      );
    if (isInPlace) spent.forEach(release);
    for (const place of writes) take(place);
    if (!isInPlace) spent.forEach(release);
    for (const place of writes) if (!lastReader.has(place)) release(place);
  }
  for (const place of lasting) if (!indexOf.has(place)) take(place, true);

  const tilesStart = SLOTS_END + cells.count * CELL_BYTES;
  const pitchOf = (capacity: number): number => 8 * capacity + (capacity > 256 ? GAP_BYTES : SPILL_BYTES);
  let capacity = BLOCK_LENGTH;
  while (tilesStart + tiles.count * pitchOf(capacity) > DATA_START) {
    if ((capacity /= 2) < VECTOR_LENGTH)
      throw new RangeError(
        `fuse: a formula may have 40,000 values alive at once, got ${cells.count + tiles.count}`,
      );
  }
  for (const [place, index] of indexOf)
    place.address =
      place.rate === Rate.ONE ? SLOTS_END + index * CELL_BYTES : tilesStart + index * pitchOf(capacity);
  return { capacity, bytesPerElement: widths.reduce((sum, bytes) => sum + bytes, 0) || 8 * tiles.count };
}
