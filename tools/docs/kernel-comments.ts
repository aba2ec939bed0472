/** The line on the worst error in each kernel's comment. */
import { readdirSync, readFileSync } from "node:fs";
import { idOf } from "../facts/fact.ts";
import { inexact } from "./accuracy.ts";
import { findings, showAgainst } from "./data.ts";

/** A kernel's doc comment with its line on the worst error, which goes before any tag. */
function stamped(comment: string | undefined, line: string): string {
  const old = (comment ?? "").replace(/^\/\*\*\s*|\s*\*\/\n$/g, "").split("\n");
  const lines = old
    .map((each) => each.replace(/^ ?\* ?/, ""))
    .filter((each) => !each.startsWith("Worst error:"));
  const tags = lines.filter((each) => each.startsWith("@"));
  const text = [
    lines
      .filter((each) => !tags.includes(each))
      .join("\n")
      .trim(),
    line,
    ...tags,
  ]
    .filter(Boolean)
    .join("\n");
  return text.includes("\n")
    ? `/**\n${text.replace(/^/gm, " * ").replace(/ +$/gm, "")}\n */\n`
    : `/** ${text} */\n`;
}

/** Each file of kernels, with its comments brought up to date. */
export function stampedKernels(): [path: string, text: string][] {
  const paths = readdirSync("assembly", { recursive: true, encoding: "utf8" }).filter(
    (path) => path.endsWith(".ts") && !/^(fitted|lanes)/.test(path),
  );
  return paths.map((path) => {
    const isFast = path.startsWith("fast");
    const source = readFileSync(`assembly/${path}`, "utf8");
    const kernel = /(^\/\*\*(?:(?!\*\/)[^])*\*\/\n)?^export function (\w+)\(/gm;
    const text = source.replace(kernel, (whole, comment, name: string) => {
      const fact = inexact.find(
        (each) => (each.entry === "fast") === isFast && (name === each.name || name === `${each.name}f`),
      );
      if (!fact) return whole;
      const precision = isFast || name !== fact.name ? "f32" : "f64";
      const { error, operands, method } = findings[`${idOf(fact)} ${precision}`]!;
      const where = error === 0 && fact.errorOf ? "" : ` at ${operands}`;
      const line = `Worst error: ${showAgainst(fact.bound[precision]!, error)}${where} (${method}).`;
      return `${stamped(comment, line)}export function ${name}(`;
    });
    return [`assembly/${path}`, text];
  });
}
