/** Builds build/kernels/<family>.ts, which embeds that family's wasm, wherever its sources have changed. */
import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { embed } from "./embed.ts";
import { dataBase, families } from "./families.ts";

const TOOLCHAIN = [
  "node_modules/assemblyscript/package.json",
  "asconfig.json",
  "src/engine/layout.ts",
  ...globSync("tools/build/**/*.ts").toSorted(),
];

/** The families that are built a second time, with relaxed SIMD. */
const RELAXED_FAMILIES = ["fast", "fma"];

function fingerprint(family: string, sources: string[]): string {
  const hash = createHash("sha256").update(`${dataBase(family)}`);
  for (const path of [...TOOLCHAIN, ...sources]) hash.update(existsSync(path) ? readFileSync(path) : path);
  return hash.digest("hex");
}

mkdirSync("build/kernels/tables", { recursive: true });
for (const family of families) {
  const stampPath = `build/kernels/${family}.json`;
  const stamp = existsSync(stampPath) && JSON.parse(readFileSync(stampPath, "utf8"));
  if (stamp && stamp.fingerprint === fingerprint(family, stamp.sources)) continue;

  const { compile } = await import("./compile.ts"); // Loading the compiler takes a second.
  const compiled = await compile(family, dataBase(family), "release");
  const relaxed = RELAXED_FAMILIES.includes(family) ? await compile(family, dataBase(family), "relaxed") : undefined;
  const { bytes, sources, digests } = compiled;
  embed(family, compiled, relaxed);
  writeFileSync(stampPath, JSON.stringify({ sources, digests, relaxedDigests: relaxed?.digests, fingerprint: fingerprint(family, sources) }));
  console.error(`compiled ${family}: ${bytes.length} bytes`);
}
