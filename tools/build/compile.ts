/** Compiles one family of assembly/ to a wasm module. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { MEMORY_PAGES, MODULE_BYTES } from "../../src/engine/layout.ts";
import { digestsOf } from "./digest.ts";
import { entrySource, interleavings } from "./loops.ts";
import { CARRIER, lower, SUPPORT, SUPPORT_PATH } from "./lower.ts";
import { poolConstants } from "./passes/constants.ts";
import { interleave } from "./passes/interleave.ts";
import { resolveLanesAlike } from "./passes/lanes-alike.ts";
import { foldOffsets } from "./passes/offsets.ts";
import { keepInRegister } from "./passes/registers.ts";
import { extractTables, type Table } from "./passes/tables.ts";
import { readSignatures, type Signature } from "./signatures.ts";
import { assemble, exportsOf, read, type List } from "./wasm.ts";

export interface Compiled {
  bytes: Uint8Array;
  tables: Table[];
  signatures: Signature[];
  /** Of each exported function. */
  digests: Record<string, string>;
  /** Every source file that the compiler read. */
  sources: string[];
}

type Target = "release" | "relaxed" | "debug";

/** Inlines every function but those named, so that no source needs a decorator. */
const inliner = (outOfLine: string[]): unknown => ({
  afterCompile(module: binaryen.Module): void {
    for (const pattern of outOfLine.flatMap((name) => [name, `${name}<*`])) {
      binaryen.setPassArgument("no-inline", pattern);
      module.runPasses(["no-inline"]);
    }
    binaryen.setAlwaysInlineMaxSize(1e6);
    // One run gives up after a few levels of calls.
    for (let count = Infinity; module.getNumFunctions() < count; ) {
      count = module.getNumFunctions();
      module.runPasses(["inlining"]);
    }
  },
});

async function runCompiler(entry: string, target: Target, base: number, sources: string[]): Promise<List> {
  let text = "";
  const outOfLine: string[] = [];
  const memory = `--initialMemory ${MEMORY_PAGES} --maximumMemory ${MEMORY_PAGES} --memoryBase ${base}`;
  const { error, stderr } = await asc.main([SUPPORT_PATH, entry, "--target", target, "-t", "out.wast", ...memory.split(" ")], {
    transforms: target === "debug" ? [] : [inliner(outOfLine) as never],
    readFile(name, directory) {
      if (name === SUPPORT_PATH) return SUPPORT;
      const path = join(directory, name);
      if (!existsSync(path)) return null; // The compiler tries several paths for each import.
      sources.push(name);
      if (!name.endsWith(".ts")) return readFileSync(path, "utf8");
      const lowered = lower(name, readFileSync(path, "utf8"));
      outOfLine.push(...lowered.outOfLine.map((each) => name.replace(/\.ts$/, `/${each}`)));
      return lowered.text;
    },
    writeFile: (_, contents) => void (text = String(contents)),
  });
  if (error || String(stderr)) throw new Error(`${entry}: ${error?.message ?? "warnings"}\n${stderr}`);
  if (text.includes("~lib/rt/")) throw new Error(`${entry}: kernels must not allocate`);
  if (text.includes("~lib/math/")) throw new Error(`${entry}: kernels must not call Math`);
  return read(text);
}

/** The module's tables and constants go to [base, base + MODULE_BYTES). */
export async function compile(family: string, base: number, target: Target): Promise<Compiled> {
  const signatures = readSignatures(`assembly/${family}/index.ts`).map((signature) =>
    target === "debug" ? { ...signature, copies: 1 } : signature,
  );
  const stem = `build/${target}/${family}`;
  mkdirSync(`build/${target}`, { recursive: true });
  writeFileSync(`${stem}.ts`, entrySource(family, signatures));

  const sources: string[] = [];
  const { code, tables } = extractTables(await runCompiler(`${stem}.ts`, target, base, sources));
  const exported = exportsOf(code);
  const oneNumberForms = [...exported].flatMap(([name, label]) => (name.endsWith("_one") ? [label] : []));
  const resolved = resolveLanesAlike(code, new Set(oneNumberForms));
  // The accessors of a tuple are functions in the debug build, and they need the global itself.
  const local = target === "debug" ? resolved : keepInRegister(resolved, CARRIER, new Set(exported.values()));
  const tablesEnd = Math.max(base, ...tables.map(({ address, bytes }) => address + bytes.length));
  const { code: pooled, end } = poolConstants(local, 16 * Math.ceil(tablesEnd / 16));
  // That would corrupt another module's data without a sign.
  if (end > base + MODULE_BYTES) throw new Error(`${family}: ${end - base} bytes of data exceed ${MODULE_BYTES}`);

  const { bytes, text } = assemble(interleave(foldOffsets(pooled), interleavings(signatures)));
  writeFileSync(`${stem}.wat`, text);
  return { bytes, tables, signatures, digests: digestsOf(code, tables), sources };
}
