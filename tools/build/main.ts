/** Builds build/kernels/<family>.ts, which embeds that family's wasm, wherever its sources have changed. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Compiled } from "./compile.ts";
import { dataBase, families } from "./families.ts";
import { describe, isLaneFunction } from "./loops.ts";

const TOOLCHAIN = [
  "node_modules/assemblyscript/package.json",
  "asconfig.json",
  "src/engine/layout.ts",
  ...readdirSync("tools/build").map((file) => `tools/build/${file}`),
];

/** The families that are built a second time, with relaxed SIMD. */
const RELAXED_FAMILIES = ["fast", "fma"];

function fingerprint(family: string, sources: string[]): string {
  const hash = createHash("sha256").update(`${dataBase(family)}`);
  for (const path of [...TOOLCHAIN, ...sources]) hash.update(existsSync(path) ? readFileSync(path) : path);
  return hash.digest("hex");
}

/** In hex, which keeps bytes aligned to characters and so gzips an eighth smaller than base64. */
const literal = ({ bytes }: Compiled): string => `"${Buffer.from(bytes).toString("hex")}"`;

function embed(plain: Compiled, relaxed?: Compiled): string {
  const described = plain.signatures.map((s) => [s.name, isLaneFunction(s) ? describe(s) : ""]);
  return `import { instantiate${relaxed ? ", relaxedIfValid" : ""} } from "../../src/engine/module.ts";

export default /*#__PURE__*/ instantiate(
  ${JSON.stringify(Object.fromEntries(described))},
  ${relaxed ? `/*#__PURE__*/ relaxedIfValid(${literal(relaxed)}, ${literal(plain)})` : literal(plain)},
);
`;
}

mkdirSync("build/kernels", { recursive: true });
for (const family of families) {
  const stampPath = `build/kernels/${family}.json`;
  const stamp = existsSync(stampPath) && JSON.parse(readFileSync(stampPath, "utf8"));
  if (stamp && stamp.fingerprint === fingerprint(family, stamp.sources)) continue;

  const { compile } = await import("./compile.ts"); // Loading the compiler takes a second.
  const compiled = await compile(family, dataBase(family), "release");
  const relaxed = RELAXED_FAMILIES.includes(family) ? await compile(family, dataBase(family), "relaxed") : undefined;
  const { bytes, sources } = compiled;
  writeFileSync(`build/kernels/${family}.wasm`, bytes);
  writeFileSync(`build/kernels/${family}.ts`, embed(compiled, relaxed));
  writeFileSync(stampPath, JSON.stringify({ sources, fingerprint: fingerprint(family, sources) }));
  console.error(`compiled ${family}: ${bytes.length} bytes`);
}
