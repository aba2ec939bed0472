/** Functions that reduce whole arrays. Their kernels keep a running state, and see every tile as f64. */
import { describe } from "./arrays.ts";
import { F64 } from "./formats.ts";
import { Frame } from "./frame.ts";
import { padded, slots, TILE_BYTES } from "./memory.ts";
import type { WasmFunction } from "./module.ts";
import { floatPort } from "./routine.ts";

const TILE_LENGTH = TILE_BYTES / 8;

/** Calls `accumulate(count, ...addresses)` on each tile in turn. The last is filled up with zeros. */
export type Feed = (accumulate: WasmFunction) => void;

/** Binds up to four operands, of which one must be an array, and lets `use` feed them to kernels. */
export function reduce<T>(
  caller: string,
  names: readonly string[],
  [a, b, c, d]: readonly unknown[],
  use: (feed: Feed, frame: Frame) => T,
): T {
  const ports = names.map((name) => floatPort(name));
  const frame = Frame.bind(caller, ports, 0, a, b, c, d);
  const longest = frame.longest(ports, caller);
  if (longest < 0) throw new TypeError(`${caller}: ${names[0]} must be an array, got ${describe(a)}`);
  const feed: Feed = (accumulate) => {
    const loop: WasmFunction = (count, ...addresses) => {
      for (let k = 0; k < ports.length && count < padded(count); k++)
        slots[k].view(F64, TILE_LENGTH).fill(0, count, padded(count));
      return accumulate(padded(count), ...addresses);
    };
    frame.run(loop, ports, [], TILE_LENGTH, frame.inputs[longest].length);
  };
  const result = use(feed, frame);
  frame.release();
  return result;
}
