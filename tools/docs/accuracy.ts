/** The tables of the accuracy page. */
import { CORRECTLY_ROUNDED, idOf, type Fact } from "../facts/fact.ts";
import { facts } from "../facts/index.ts";
import { VENDORS } from "../facts/vendors.ts";
import { findings, showError, stdlibErrors } from "./data.ts";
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
