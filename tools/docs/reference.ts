/** The table of every root function, from its doc comment, its facts and its measurements. */
import { readdirSync, readFileSync } from "node:fs";
import { routineOf } from "../../src/engine/define.ts";
import * as root from "../../src/index.ts";
import { parseSource } from "../build/syntax.ts";
import { CORRECTLY_ROUNDED, type Fact } from "../facts/fact.ts";
import { facts } from "../facts/index.ts";
import { findings, showError, timings } from "./data.ts";
import { table } from "./markdown.ts";

/** Each heading, with its files of src/functions/. */
const SECTIONS: Record<string, string[]> = {
  "Exponentials and logarithms": ["exp", "log"],
  "Powers, roots and lengths": ["pow", "roots", "norm"],
  Trigonometric: ["trig", "arc"],
  Hyperbolic: ["hyperbolic"],
  "Error and gamma functions": ["erf", "erfinv", "gamma"],
  Bessel: ["bessel", "bessel-i"],
  Arithmetic: ["arithmetic"],
  "Rounding and representation": ["rounding", "representation"],
};

const WIDTHS = ["f64", "f32"] as const;

/** The exports of a file, each with the first paragraph of its doc comment. */
function documented(file: string): [name: string, summary: string][] {
  const path = `src/functions/${file}.ts`;
  const source = readFileSync(path, "utf8");
  return parseSource(path, source).declarations.flatMap(({ node, isExported, doc }) => {
    if (!isExported) return [];
    const name = /^\w+ (\w+)/.exec(source.slice(node.start))![1];
    if (!doc) throw new Error(`${path}: ${name} has no doc comment`);
    return [[name, doc.split("\n\n")[0].replaceAll("\n", " ")]];
  });
}

function showBound({ bound, slack }: Fact, width: "f64" | "f32"): string {
  const ulps = bound[width]!;
  if (ulps === CORRECTLY_ROUNDED) return "exact";
  return ulps === 1 ? "< 1" : `≤ ${ulps}${slack ? " + abs(n)" : ""}`;
}

function row([name, summary]: [string, string]): string[] {
  const fact = facts.find((each) => each.name === name && !each.entry);
  const operands = routineOf(root[name as keyof typeof root])?.kernels[0].operands.map(
    (port) => port.name,
  ) ?? ["v"];
  const both = (cell: (width: "f64" | "f32") => string | undefined): string =>
    fact ? WIDTHS.map((width) => cell(width) ?? "–").join(" / ") : "";
  const speed = (width: string): string | undefined =>
    timings[0].rows
      .find((each) => each.name === name && each.table === `${fact!.group} ${width}`)
      ?.ours.toFixed(2);
  return [
    `\`${name}(${operands.join(", ")})\``,
    summary,
    both((width) => showBound(fact!, width)),
    both((width) => showError(findings[`${name} ${width}`]!.error)),
    both(speed),
  ];
}

export function referenceTables(): string {
  const files = readdirSync("src/functions").map((file) => file.replace(/\.ts$/, ""));
  const unplaced = files.filter(
    (file) => file !== "refusals" && !Object.values(SECTIONS).flat().includes(file),
  );
  if (unplaced.length > 0) throw new Error(`the reference has no section for ${unplaced}`);
  const head = ["Function", "Gives", "Bound", "Worst", "ns"];
  return Object.entries(SECTIONS)
    .map(([title, members]) => `## ${title}\n\n${table(head, members.flatMap(documented).map(row))}`)
    .join("\n\n");
}
