/** Compiles one family of assembly/ to a wasm module. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { MEMORY_PAGES, MODULE_BYTES } from "../../src/engine/layout.ts";
import { assemble } from "./assemble.ts";
import { interleave } from "./interleave.ts";
import { entrySource, interleavings } from "./loops.ts";
import { extractTables, foldingPasses, localizeSecondResult, poolConstants, resolveLanesAlike, type Table } from "./rewrite.ts";
import { readSignatures, type Signature } from "./signatures.ts";

export interface Compiled {
  bytes: Uint8Array;
  tables: Table[];
  signatures: Signature[];
  /** Every source file that the compiler read. */
  sources: string[];
}

/** Inlines every function but the loops and those with "Rare" in their name, so that no source needs a decorator. */
const inlineHotPaths = {
  afterCompile(module: binaryen.Module): void {
    for (const pattern of ["*Rare*", "*_loop"]) {
      binaryen.setPassArgument("no-inline", pattern);
      module.runPasses(["no-inline"]);
    }
    binaryen.setAlwaysInlineMaxSize(1e6);
    module.runPasses(["inlining"]);
  },
};

type Target = "release" | "relaxed" | "debug";

async function runCompiler(entry: string, target: Target, base: number, sources: string[]): Promise<string> {
  let text = "";
  const memory = `--initialMemory ${MEMORY_PAGES} --maximumMemory ${MEMORY_PAGES} --memoryBase ${base}`;
  const { error, stderr } = await asc.main([entry, "--target", target, "-t", "out.wat", ...memory.split(" ")], {
    transforms: target === "debug" ? [] : [inlineHotPaths as never],
    readFile(name, directory) {
      try {
        const source = readFileSync(join(directory, name), "utf8");
        sources.push(name);
        return source;
      } catch {
        return null; // The compiler tries several paths for each import.
      }
    },
    writeFile: (_, contents) => void (text = String(contents)),
  });
  if (error || String(stderr)) throw new Error(`${entry}: ${error?.message ?? "warnings"}\n${stderr}`);
  return text;
}

/** The module's tables and constants go to [base, base + MODULE_BYTES). */
export async function compile(family: string, base: number, target: Target): Promise<Compiled> {
  const signatures = readSignatures(`assembly/${family}/index.ts`).map((signature) =>
    target === "debug" ? { ...signature, copies: 1 } : signature,
  );
  const entry = `build/${target}/${family}.ts`;
  mkdirSync(`build/${target}`, { recursive: true });
  writeFileSync(entry, entrySource(family, signatures));

  const sources: string[] = [];
  const { text: code, tables } = extractTables(await runCompiler(entry, target, base, sources));
  const tablesEnd = Math.max(base, ...tables.map(({ address, bytes }) => address + bytes.length));
  const { text, end } = poolConstants(localizeSecondResult(resolveLanesAlike(code)), 16 * Math.ceil(tablesEnd / 16));
  writeFileSync(`build/${target}/${family}.wat`, text);

  // Any of these would corrupt another module's data without a sign.
  if (end > base + MODULE_BYTES) throw new Error(`${family}: ${end - base} bytes of data exceed ${MODULE_BYTES}`);
  if (text.includes("~lib/rt/")) throw new Error(`${family}: kernels must not allocate`);
  if (text.includes("~lib/math/")) throw new Error(`${family}: kernels must not call Math`);

  const bytes = interleave(assemble(text, foldingPasses(code)), interleavings(signatures));
  return { bytes, tables, signatures, sources };
}
