import { head, itemsOf, type List } from "../wasm.ts";

export interface Table {
  address: number;
  bytes: Uint8Array;
}

const ESCAPES: Record<string, number> = { t: 9, n: 10, r: 13 };

function bytesOf(quoted: string): Uint8Array {
  return Uint8Array.from(quoted.slice(1, -1).matchAll(/\\([0-9a-f]{2})|\\(.)|./g), ([plain, hex, letter]) =>
    hex ? Number.parseInt(hex, 16) : (ESCAPES[letter] ?? (letter ?? plain).charCodeAt(0)),
  );
}

/** Takes the tables out of a module, so that one which several families use is shipped once. */
export function extractTables(module: List): { code: List; tables: Table[] } {
  return {
    code: module.filter((item) => head(item) !== "data"),
    tables: itemsOf(module, "data").map(([, , offset, text]) => ({
      address: Number(offset[1]),
      bytes: bytesOf(text as string),
    })),
  };
}
