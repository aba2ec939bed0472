/** Writes a compiled family as TypeScript. Every call in it is marked pure, so a bundler drops what is unused. */
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { toColumns } from "./columns.ts";
import type { Compiled } from "./compile.ts";
import { describe, isLaneFunction } from "./loops.ts";

/** In hex, which keeps bytes aligned to characters and so gzips a sixth smaller than base64. */
const decoded = (bytes: Uint8Array): string => `/*#__PURE__*/ Uint8Array.fromHex("${bytes.toHex()}")`;

/** A table's file is named by its contents, so families with the same table import the same file. */
function embedTable(bytes: Uint8Array): string {
  const name = `table_${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}`;
  const columns = toColumns(bytes);
  writeFileSync(
    `build/kernels/tables/${name}.ts`,
    `import { fromColumns } from "../../../src/engine/module.ts";

export default /*#__PURE__*/ fromColumns(${columns.rowBytes}, ${columns.rowCount}, ${decoded(columns.bytes)});
`,
  );
  return name;
}

export function embed(family: string, plain: Compiled, relaxed?: Compiled): void {
  const described = plain.signatures.map((s) => [s.name, isLaneFunction(s) ? describe(s) : ""]);
  const names = new Set<string>();
  const build = ({ bytes, tables }: Compiled): string => {
    const placed = tables.map((table) => {
      const name = embedTable(table.bytes);
      names.add(name);
      return `[${table.address}, ${name}]`;
    });
    return `{ code: ${decoded(bytes)}, tables: [${placed.join(", ")}] }`;
  };
  const chosen = relaxed ? `/*#__PURE__*/ relaxedIfValid(${build(relaxed)}, ${build(plain)})` : build(plain);
  writeFileSync(
    `build/kernels/${family}.ts`,
    `import { instantiate${relaxed ? ", relaxedIfValid" : ""} } from "../../src/engine/module.ts";
${[...names].map((name) => `import ${name} from "./tables/${name}.ts";`).join("\n")}

export default /*#__PURE__*/ instantiate(${JSON.stringify(Object.fromEntries(described))} as const, ${chosen});
`,
  );
}
