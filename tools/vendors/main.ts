/** Writes build/vendors/<vendor>.ts from the table of aliases. Each type comes from its kernel's signature. */
import { mkdirSync, writeFileSync } from "node:fs";
import { routineOf } from "../../src/engine/define.ts";
import { FORMATS } from "../../src/engine/formats.ts";
import { kernelOf, Precision, type Kernel, type Port } from "../../src/engine/routine.ts";
import type { Alias, Source } from "./alias.ts";
import { ALIASES } from "./table.ts";

const ARRAY_TYPES: Record<string, string> = {
  f64: "fixed.Doubles",
  f32: "fixed.Floats",
  f16: "HalfBits",
  i32: "fixed.Ints",
  u32: "fixed.Uints",
  i64: "fixed.Longs",
  u64: "fixed.Ulongs",
};
const OPERAND_TYPES = { float: "Operand", integer: "IntegerOperand", bits: "fixed.HalfOperand" };

const IMPORTS = `import { defineFixed } from "../../src/engine/define.ts";
import type * as fixed from "../../src/engine/fixed-types.ts";
import type { HalfBits } from "../../src/engine/packing.ts";
import type { IntegerOperand, Operand } from "../../src/engine/types.ts";
import { defineOnBits } from "../../src/vendors/bits.ts";
import type * as opencl from "../../src/vendors/opencl/types.ts";
import * as retype from "../../src/vendors/retype.ts";`;

const formatName = ({ format }: Port): string =>
  Object.keys(FORMATS).find((name) => FORMATS[name] === format)!;

function fixedType({ operands, results }: Kernel): string {
  const arrays = results.map((port) => ARRAY_TYPES[formatName(port)]);
  if (results.length === 2)
    return `fixed.Fixed${operands.length === 2 ? "Binary" : ""}TwoResults<${arrays.join(", ")}>`;
  const kinds = operands.map(({ format }) => OPERAND_TYPES[format.kind]);
  const arity = ["Unary", "Binary", "Ternary", "Quaternary"][operands.length - 1];
  return `fixed.Fixed${arity}<${[...arrays, ...(kinds.every((kind) => kind === "Operand") ? [] : kinds)].join(", ")}>`;
}

const pathOf = (source: Source): string =>
  "file" in source ? `../../src/${source.file}.ts` : `../kernels/${source.family}.ts`;
const bindingOf = (source: Source): string =>
  "file" in source
    ? source.file.replace("index", "root").replaceAll("/", "_")
    : `${source.family.replace("-", "_")}Kernels`;
const load = (source: Source): Promise<Record<string, never>> =>
  import(new URL(pathOf(source), new URL("../../build/vendors/", import.meta.url)).href);

const ADAPTERS = {
  renamed: { how: "", precision: Precision.NONE },
  inDouble: { how: " in f64", precision: Precision.DOUBLE },
  inSingle: { how: " in f32", precision: Precision.SINGLE },
  inSingleOrHalf: { how: " in f32, with halves for halves", precision: Precision.SINGLE },
  onHalfBits: { how: " of a half, correctly rounded. A lone half is its bits", precision: Precision.NONE },
};

async function declaration({ name, of, adapter, doc, refuses, isOnBits }: Alias): Promise<string> {
  const exports = await load(of);
  const isExport = "file" in of;
  if (isExport && !adapter) return `export { ${of.name} as ${name} } from "${pathOf(of)}";`;

  const { how, precision } = ADAPTERS[adapter ?? "renamed"];
  const kernel = isExport
    ? routineOf(exports[of.name])!.kernels[precision]
    : kernelOf(exports.default, of.kernel);
  const original = isExport
    ? `${bindingOf(of)}.${of.name}`
    : `/*#__PURE__*/ ${isOnBits ? "defineOnBits" : "defineFixed"}(${bindingOf(of)}, "${of.kernel}", ${JSON.stringify({ name, refuses })})`;
  const type =
    adapter === "renamed"
      ? `typeof ${original}`
      : adapter === "inSingleOrHalf"
        ? `opencl.Reduced${kernel.operands.length === 1 ? "Unary" : "Binary"}`
        : adapter === "onHalfBits"
          ? "fixed.FixedUnary<HalfBits, fixed.HalfOperand>"
          : fixedType(kernel);
  const tier = isExport && of.file === "fast" ? " of `lanemath/fast`" : "";
  const text = doc ?? `{@link ${original} | ${isExport && of.name}}${tier}${how}.`;
  const value = adapter ? `/*#__PURE__*/ retype.${adapter}(${original}, "${name}")` : original;
  return `/** ${text} */\nexport const ${name}: ${type} = ${value};`;
}

mkdirSync("build/vendors", { recursive: true });
for (const [vendor, aliases] of Object.entries(ALIASES)) {
  const body = (await Promise.all(aliases.map(declaration))).join("\n\n");
  const sources = aliases.map(
    ({ of }) => `import ${"file" in of ? "* as " : ""}${bindingOf(of)} from "${pathOf(of)}";`,
  );
  writeFileSync(
    `build/vendors/${vendor}.ts`,
    `// Generated from tools/vendors/table.ts.\n${usedImports([...IMPORTS.split("\n"), ...new Set(sources)], body)}\n\n${body}\n`,
  );
}

/** The type checker refuses an import that nothing uses. */
function usedImports(lines: string[], body: string): string {
  const isUsed = (name: string): boolean =>
    new RegExp(`\\b${name}\\b`).test(body.replace(/from ".*"|\/\*\* .*/g, ""));
  return lines
    .map((line) =>
      line.replace(/\{ (.*) \}/, (_, names: string) => `{ ${names.split(", ").filter(isUsed).join(", ")} }`),
    )
    .filter((line) => isUsed(/(\w*)(?: \})? from/.exec(line)![1] || "^$"))
    .join("\n");
}
