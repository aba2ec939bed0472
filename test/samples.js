/** The code samples of the README and the docs. */
import { globSync, readFileSync } from "node:fs";

export const pages = globSync(["README.md", "docs/*.md"]).toSorted();

/** A sample whose first line is a comment with a file's name is that file. It needs more than Node to run. */
export const samples = pages.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/^```(\w*)\n([^]*?)^```/gm)].map(([, language, code], index) => ({
    page,
    number: index + 1,
    language,
    code,
    file: /^\/\/ ([\w.-]+\.js)\n/.exec(code)?.[1],
  })),
);
