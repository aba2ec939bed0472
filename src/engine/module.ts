/** Loads one family's wasm module. */
import { memory } from "./memory.ts";

/** A loop takes a count and the addresses of its tiles. A one-element form takes and returns values. */
export type WasmFunction = (...args: number[]) => number;

/** For each lane function, its operands and results: "x:f64 n:i32>f64". */
export type Signatures = Readonly<Record<string, string>>;

export interface KernelModule<S extends Signatures = Signatures> {
  readonly signatures: S;
  readonly exports: Record<(keyof S & string) | `${keyof S & string}_one`, WasmFunction>;
}

function compile(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    const cure = WebAssembly.validate(bytes)
      ? "may not compile WebAssembly here. On a page, add 'wasm-unsafe-eval' to the script-src of its " +
        "Content-Security-Policy. In Cloudflare Workers, import lanemath at the top level, with a compatibility " +
        "date of 2025-06-01 or later."
      : "needs WebAssembly SIMD. Use Node 26, Chrome 140, Firefox 133, Safari 18.2 or later, on a CPU with SSE4.1 or NEON.";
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

export function instantiate<S extends Signatures>(signatures: S, { code, tables }: Build): KernelModule<S> {
  const { exports } = new WebAssembly.Instance(compile(code), { env: { memory } });
  for (const [address, bytes] of tables) new Uint8Array(memory.buffer).set(bytes, address);
  return { signatures, exports: exports as KernelModule<S>["exports"] };
}

/** Of two builds of a module, the one with relaxed SIMD if this engine has it. */
export function relaxedIfValid(relaxed: Build, plain: Build): Build {
  return WebAssembly.validate(relaxed.code) ? relaxed : plain;
}
