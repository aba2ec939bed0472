/** The tables of the accuracy page. */
import { CORRECTLY_ROUNDED, idOf, type Fact } from "../facts/fact.ts";
import { DISTRIBUTIONS, KINDS } from "../facts/distributions.ts";
import { facts } from "../facts/index.ts";
import { VENDORS } from "../facts/vendors.ts";
import { findings, showAgainst, showError, stdlibErrors } from "./data.ts";
import { table } from "./markdown.ts";

export const inexact: Fact[] = facts.filter(({ bound }) => bound.f32 !== CORRECTLY_ROUNDED);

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

const worstOf = (fact: Fact, width: "f64" | "f32"): string =>
  showAgainst(fact.bound[width]!, findings[`${idOf(fact)} ${width}`]!.error);

export function worstOfSpecial(): string {
  const rows = facts
    .filter(({ entry }) => entry === "special")
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map((fact) => [
      `\`${fact.name}\``,
      worstOf(fact, "f64"),
      findings[`${idOf(fact)} f64`]!.operands,
      worstOf(fact, "f32"),
    ]);
  return table(["Function", "Worst in f64", "At", "Worst in f32"], rows);
}

/** A row for each distribution: its worst error of each kind in f64, and of all kinds in f32. */
export function worstOfStats(): string {
  const rows = Object.keys(DISTRIBUTIONS).map((name) => {
    const members = facts.filter((fact) => fact.entry === "stats" && fact.name.startsWith(`${name}_`));
    const inSingle = Math.max(...members.map((fact) => findings[`${idOf(fact)} f32`]!.error));
    return [`\`${name}\``, ...members.map((fact) => worstOf(fact, "f64")), showAgainst(1, inSingle)];
  });
  return table(["", ...KINDS.map((kind) => `\`${kind}\``), "f32"], rows);
}
