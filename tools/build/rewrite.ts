/** Rewrites of a module's text form (one instruction a line) that kernels would otherwise do by hand. */

export interface Table {
  address: number;
  bytes: Uint8Array;
}

const SEGMENT = /^ \(data \S+ \(i32\.const (\d+)\) "(.*)"\)$/gm;
const ESCAPES: Record<string, number> = { t: 9, n: 10, r: 13 };

function tableOf(address: string, escaped: string): Table {
  const bytes = Array.from(escaped.matchAll(/\\([0-9a-f]{2})|\\(.)|./g), ([plain, hex, letter]) =>
    hex ? Number.parseInt(hex, 16) : (ESCAPES[letter] ?? (letter ?? plain).charCodeAt(0)),
  );
  return { address: Number(address), bytes: Uint8Array.from(bytes) };
}

/** Takes the tables out of a module, so that one which several families use is shipped once. */
export function extractTables(text: string): { text: string; tables: Table[] } {
  const tables: Table[] = [];
  return { text: text.replace(SEGMENT, (_, address, escaped) => (tables.push(tableOf(address, escaped)), "")), tables };
}

/**
 * Turns each vector constant into a load from a pool at `start`. V8 would otherwise rebuild the constant from
 * integer registers at every use. Zero and all-ones stay, since each is one instruction.
 */
export function poolConstants(text: string, start: number): { text: string; end: number } {
  const pool = new Map<string, number>();
  const pooled = text.replace(/^( +)v128\.const i32x4 (.*)$/gm, (line, indent: string, words: string) => {
    if (/^(0x00000000 ?){4}$|^(0xffffffff ?){4}$/.test(words)) return line;
    if (!pool.has(words)) pool.set(words, start + 16 * pool.size);
    return `${indent}i32.const ${pool.get(words)}\n${indent}v128.load`;
  });
  const bytes = [...pool.keys()]
    .flatMap((words) => words.split(" "))
    .flatMap((word) => word.slice(2).match(/../g)!.toReversed())
    .map((byte) => `\\${byte}`);
  return {
    text: pooled.replace(/\)\s*$/, ` (data $constants (i32.const ${start}) "${bytes.join("")}")\n)\n`),
    end: start + bytes.length,
  };
}

const SECOND = "$assembly/lanes/types/secondResult";

/**
 * Keeps the global behind `both` and `second` in a register inside exported functions. It passes through the
 * real global around calls, which only rare lanes make.
 */
export function localizeSecondResult(text: string): string {
  if (!text.includes(`(global ${SECOND} `)) return text;
  const exported = new Set([...text.matchAll(/^ \(export \S+ \(func (\S+)\)\)$/gm)].map(([, name]) => name));
  return text.replace(/^( \(func (\S+).*\n)([^]*?^ \)$)/gm, (whole, head: string, name: string, body: string) => {
    if (!exported.has(name)) return whole;
    const local = body
      .replaceAll(`global.get ${SECOND}`, "local.get $second")
      .replaceAll(`global.set ${SECOND}`, "local.set $second")
      .replace(/^ +call .*$/gm, (call) =>
        [`local.get $second`, `global.set ${SECOND}`, call, `global.get ${SECOND}`, `local.set $second`].join("\n"),
      );
    return `${head}  (local $second v128)\n${local}`;
  });
}

const ALIKE = "$assembly/lanes/gather/LANES_ALIKE";

/** The passes that drop the branches which `resolveLanesAlike` decides. */
export const foldingPasses = (text: string): string[] =>
  text.includes(ALIKE) ? ["precompute-propagate", "optimize-instructions", "remove-unused-brs", "dce", "vacuum", "merge-blocks", "simplify-locals", "vacuum"] : [];

/** Replaces that imported global with true in the one-number forms, and with false elsewhere. */
export function resolveLanesAlike(text: string): string {
  return text
    .replace(/^ \(import \S+ "LANES_ALIKE" .*\n/m, "")
    .replace(/^ \(func (\S+)[^]*?^ \)$/gm, (body, name: string) =>
      body.replaceAll(`global.get ${ALIKE}`, `i32.const ${Number(name.endsWith("_one"))}`),
    );
}
