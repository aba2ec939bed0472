import { head, mapFunctions, mapLists, type List } from "../wasm.ts";

/**
 * Moves a constant that is added to a load's address into the load itself. The compiler may not, since the sum could
 * wrap around where an offset would trap. No address here is anywhere near that.
 */
export function foldOffsets(module: List): List {
  return mapFunctions(module, (func) =>
    mapLists(func, (list) => {
      const at = list.findIndex((item) => typeof item !== "string");
      if (!head(list).includes(".load") || head(list[at]) !== "i32.add") return list;
      const [, base, addend] = list[at] as List;
      if (head(addend) !== "i32.const" || Number(addend[1]) < 0) return list;
      const hasOffset = String(list[1]).startsWith("offset=");
      const offset = Number(addend[1]) + (hasOffset ? Number(list[1].slice("offset=".length)) : 0);
      return list.with(at, base).toSpliced(1, +hasOffset, `offset=${offset}`);
    }),
  );
}
