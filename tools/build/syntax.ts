/** Reads TypeScript, and so AssemblyScript, with the doc comment of each declaration. */
import { parseSync, type Directive, type Program, type Statement } from "oxc-parser";

export interface Declaration {
  node: Statement | Directive;
  isExported: boolean;
  /** The text of its doc comment, without the stars. Empty if it has none. */
  doc: string;
}

export function parseSource(path: string, text: string): { program: Program; declarations: Declaration[] } {
  const { program, comments, errors } = parseSync(path, text);
  if (errors.length > 0) throw new Error(`${path}: ${errors[0].message}\n${errors[0].codeframe}`);
  const docs = new Map(comments.map(({ end, value }) => [end + 1, value]));
  const declarations = program.body.map((statement) => {
    const exported = statement.type === "ExportNamedDeclaration" ? statement.declaration : null;
    const doc = (docs.get(statement.start) ?? "").replace(/^ ?\* ?/gm, "").trim();
    return { node: exported ?? statement, isExported: exported !== null, doc };
  });
  return { program, declarations };
}

/** What follows `@name` on its line of a doc comment, if that tag is there. */
export const tagOf = (doc: string, name: string): string | undefined =>
  new RegExp(`^@${name}\\b *(.*)`, "m").exec(doc)?.[1];
