/** Reads the signatures of the functions that a family's index.ts exports. */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BindingIdentifier, Function, Span } from "oxc-parser";
import { parseSource, tagOf } from "./syntax.ts";

export interface Signature {
  name: string;
  parameters: { name: string; type: string }[];
  /** One type, or the two of a tuple. */
  results: string[];
  /** How many vectors its loop takes at a time: 1, unless its doc comment says `@interleave 2` or 4. */
  copies: number;
  /** For an f32 form that has no code of its own: the f64 kernel whose loop it runs. */
  source?: string;
}

function signaturesIn(path: string): Map<string, Signature> {
  const source = readFileSync(path, "utf8");
  const textOf = ({ start, end }: Span): string => source.slice(start, end);
  const functions = parseSource(path, source).declarations.filter(
    ({ node }) => node.type === "FunctionDeclaration",
  );
  return new Map(
    functions.map(({ node, doc }) => {
      const { id, params, returnType } = node as Function;
      const result = returnType!.typeAnnotation;
      const signature = {
        name: id!.name,
        copies: Number(tagOf(doc, "interleave") ?? 1),
        parameters: (params as BindingIdentifier[]).map(({ name, typeAnnotation }) => ({
          name,
          type: textOf(typeAnnotation!.typeAnnotation),
        })),
        results: (result.type === "TSTupleType" ? result.elementTypes : [result]).map(textOf),
      };
      return [signature.name, signature];
    }),
  );
}

/** The f32 form of an f64 kernel: the same loop, between a widening and a rounding. */
const widened = ({ name, parameters, results }: Signature): Signature => ({
  name: `${name}f`,
  source: name,
  parameters: parameters.map((parameter) => ({ ...parameter, type: "vwide" })),
  results: results.map(() => "vwide"),
  copies: 1,
});

/**
 * The index may hold only lines of the form `export { a, b as c } from "./file"`. The kernels of a line whose doc
 * comment says `@wide` serve f32 as well.
 */
export function readSignatures(index: string): Signature[] {
  const { program, declarations } = parseSource(index, readFileSync(index, "utf8"));
  return program.body.flatMap((line, k) => {
    if (line.type !== "ExportNamedDeclaration" || !line.source)
      throw new Error(`${index}: expected only named re-exports, found a ${line.type}`);
    const file = join(dirname(index), `${line.source.value}.ts`);
    const declared = signaturesIn(file);
    const signatures = line.specifiers.map((specifier) => {
      const [local, name] = [specifier.local, specifier.exported].map((id) => (id as BindingIdentifier).name);
      if (!declared.has(local)) throw new Error(`${index}: ${file} declares no function ${local}`);
      return { ...declared.get(local)!, name };
    });
    return tagOf(declarations[k].doc, "wide") === undefined
      ? signatures
      : [...signatures, ...signatures.map(widened)];
  });
}
