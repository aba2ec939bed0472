/** Loads one family's wasm module. */
import { memory } from "./memory.ts";

/** A loop takes a count and the addresses of its tiles. A one-element form takes and returns values. */
export type WasmFunction = (...args: number[]) => number;

export interface KernelModule<Name extends string = string> {
  /** For each lane function, its operands and results: "x:f64 n:i32>f64". */
  readonly signatures: Record<Name, string>;
  readonly exports: Record<Name | `${Name}_one`, WasmFunction>;
}

function compile(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    const cure = WebAssembly.validate(bytes)
      ? "may not compile WebAssembly here. On a page, add 'wasm-unsafe-eval' to the script-src of its " +
        "Content-Security-Policy. In Cloudflare Workers, import lanemath at the top level, with a compatibility " +
        "date of 2025-06-01 or later."
      : "needs WebAssembly SIMD. Use Node 20, Chrome 91, Firefox 89, Safari 16.4 or later, on a CPU with SSE4.1 or NEON.";
    throw new Error(`lanemath ${cure}`, { cause });
  }
}

/** Rebuilds a table from the columns that are not all zero: each is its offset in the row, then a byte for every row. */
export function fromColumns(rowBytes: number, rowCount: number, columns: Uint8Array): Uint8Array {
  const size = rowBytes * rowCount;
  const table = new Uint8Array(size);
  for (let i = 0; i < columns.length;) {
    for (let at = columns[i++]; at < size; at += rowBytes) table[at] = columns[i++];
  }
  return table;
}

/** A module's wasm, and the tables that it expects at their addresses. */
interface Build {
  code: Uint8Array<ArrayBuffer>;
  tables: [address: number, bytes: Uint8Array][];
}

export function instantiate<Name extends string>(
  signatures: Record<Name, string>,
  { code, tables }: Build,
): KernelModule<Name> {
  const { exports } = new WebAssembly.Instance(compile(code), { env: { memory } });
  for (const [address, bytes] of tables) new Uint8Array(memory.buffer).set(bytes, address);
  return { signatures, exports: exports as KernelModule<Name>["exports"] };
}

/** Of two builds of a module, the one with relaxed SIMD if this engine has it. */
export function relaxedIfValid(relaxed: Build, plain: Build): Build {
  return WebAssembly.validate(relaxed.code) ? relaxed : plain;
}
