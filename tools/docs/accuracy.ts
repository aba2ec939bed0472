/** The tables of the accuracy page, and the line on the worst error in each kernel's comment. */
import { readdirSync, readFileSync } from "node:fs";
import { CORRECTLY_ROUNDED, idOf, type Fact } from "../facts/fact.ts";
import { facts } from "../facts/index.ts";
import { VENDORS } from "../facts/vendors.ts";
import { findings, showError, stdlibErrors } from "./data.ts";
import { table } from "./markdown.ts";

const inexact = facts.filter(({ bound }) => bound.f32 !== CORRECTLY_ROUNDED);

export function worstErrors(width: "f64" | "f32", entry?: string): string {
  const rows = inexact
    .filter((fact) => fact.entry === entry)
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map((fact: Fact) => {
      const { error, operands, method } = findings[`${idOf(fact)} ${width}`]!;
      const vendor = entry ? undefined : VENDORS.get(fact.name);
      const stdlib = stdlibErrors[fact.name];
      const others = entry ? [] : [vendor?.cuda?.bounds[width], vendor?.opencl?.bounds[width]];
      if (width === "f64")
        others.push(
          stdlib === undefined ? "" : stdlib < 1000 ? stdlib.toPrecision(3) : stdlib.toExponential(0),
        );
      return [`\`${fact.name}\``, showError(error), operands, method, ...others];
    });
  return table(
    [
      "Function",
      "Worst",
      "At",
      "Method",
      ...(entry ? [] : ["CUDA", "OpenCL"]),
      ...(width === "f64" ? ["stdlib"] : []),
    ],
    rows,
  );
}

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
    const entry = path.startsWith("fast") ? "fast" : undefined;
    const source = readFileSync(`assembly/${path}`, "utf8");
    const kernel = /(^\/\*\*(?:(?!\*\/)[^])*\*\/\n)?^export function (\w+)\(/gm;
    const text = source.replace(kernel, (whole, comment, name: string) => {
      const fact = inexact.find(
        (each) => each.entry === entry && (name === each.name || name === `${each.name}f`),
      );
      if (!fact) return whole;
      const { error, operands, method } =
        findings[`${idOf(fact)} ${entry || name !== fact.name ? "f32" : "f64"}`]!;
      return `${stamped(comment, `Worst error: ${showError(error)} ULP at ${operands} (${method}).`)}export function ${name}(`;
    });
    return [`assembly/${path}`, text];
  });
}
