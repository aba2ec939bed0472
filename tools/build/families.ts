import { existsSync, readdirSync } from "node:fs";
import { DATA_START, MEMORY_PAGES, MODULE_BYTES } from "../../src/engine/layout.ts";

/** Each folder of assembly/ that has an index.ts, but for the vocabulary, is one wasm module. */
export const families: string[] = readdirSync("assembly")
  .filter((name) => name !== "lanes" && existsSync(`assembly/${name}/index.ts`))
  .toSorted();

/** Where the family's data starts in the shared memory. */
export function dataBase(family: string): number {
  const base = DATA_START + families.indexOf(family) * MODULE_BYTES;
  if (base + MODULE_BYTES > MEMORY_PAGES * 0x10000) throw new Error(`no room for ${family}: raise MEMORY_PAGES`);
  return base;
}
