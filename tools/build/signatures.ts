/** Reads the signatures of the functions that a family's index.ts exports. */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";

export interface Signature {
  name: string;
  parameters: { name: string; type: string }[];
  /** One type, or the two of a `Both<A, B>`. */
  results: string[];
  /** How many vectors its loop takes at a time: 1, unless its doc comment says `@interleave 2` or 4. */
  copies: number;
}

function parse(path: string): readonly ts.Statement[] {
  return ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true).statements;
}

function signatureOf(name: string, declaration: ts.FunctionDeclaration): Signature {
  const { parameters, type } = declaration;
  const tag = ts.getJSDocTags(declaration).find(({ tagName }) => tagName.text === "interleave");
  const results = (ts.isTypeReferenceNode(type!) && type.typeArguments) || [type!];
  return {
    name,
    copies: Number(tag?.comment ?? 1),
    parameters: parameters.map((p) => ({ name: p.name.getText(), type: p.type!.getText() })),
    results: results.map((result) => result.getText()),
  };
}

/** The index may hold only lines of the form `export { a, b as c } from "./file"`. */
export function readSignatures(index: string): Signature[] {
  return parse(index).flatMap((line) => {
    if (!ts.isExportDeclaration(line) || !line.exportClause || !ts.isNamedExports(line.exportClause)) {
      throw new Error(`${index}: expected only named re-exports, found: ${line.getText()}`);
    }
    const file = join(dirname(index), `${(line.moduleSpecifier as ts.StringLiteral).text}.ts`);
    const functions = parse(file).filter(ts.isFunctionDeclaration);
    return line.exportClause.elements.map(({ name, propertyName = name }) => {
      const declaration = functions.find((f) => f.name!.text === propertyName.text);
      if (!declaration) throw new Error(`${index}: ${file} declares no function ${propertyName.text}`);
      return signatureOf(name.text, declaration);
    });
  });
}
