import { mapFunctions, mapLists, type List } from "../wasm.ts";

/**
 * Turns each vector constant into a load from a pool at `start`. V8 would otherwise rebuild the constant from
 * integer registers at every use. Zero and all-ones stay, since each is one instruction.
 */
export function poolConstants(module: List, start: number): { code: List; end: number } {
  const addresses = new Map<string, number>();
  const pool: number[] = [];
  const code = mapFunctions(module, (func) =>
    mapLists(func, (list) => {
      if (list[0] !== "v128.const") return list;
      const words = list.slice(2).map(Number);
      if ([0, 0xffffffff].some((cheap) => words.every((word) => word === cheap))) return list;
      const key = words.join();
      if (!addresses.has(key)) addresses.set(key, start + 4 * (pool.push(...words) - 4));
      return ["v128.load", ["i32.const", `${addresses.get(key)}`]];
    }),
  );
  const text = new Uint8Array(Uint32Array.from(pool).buffer).toHex().replace(/../g, "\\$&");
  return {
    code: [...code, ["data", "$constants", ["i32.const", `${start}`], `"${text}"`]],
    end: start + 4 * pool.length,
  };
}
