// The round-to-nearest cases of musl's libc-test, if LIBC_TEST_VECTORS names a folder of them. Each line of
// <name>.<precision>.tsv has the operands, the correctly rounded result, and the exact value's offset in ULP.
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CORRECTLY_ROUNDED, precisionsOf } from "../tools/facts/fact.ts";
import { facts } from "../tools/facts/index.ts";
import { functionOf } from "../tools/facts/library.ts";
import { evaluate } from "../tools/facts/measure.ts";
import { ulpExponent } from "../tools/reference/floats.ts";
import { real, withPrecision } from "../tools/reference/real.ts";
import { ulpError } from "../tools/reference/ulp.ts";

const folder = process.env.LIBC_TEST_VECTORS;

const cases = facts
  .filter((fact) => !fact.entry)
  .flatMap((fact) =>
    precisionsOf(fact).map((precision) => ({
      fact,
      precision,
      path: `${folder}/${fact.name}.${precision}.tsv`,
    })),
  )
  .filter(({ path }) => existsSync(path));

function isWithinBound(fact, precision, operands, got, rounded, offset) {
  if (Object.is(got, rounded)) return true;
  if (fact.bound[precision] === CORRECTLY_ROUNDED || !Number.isFinite(rounded) || rounded === 0) return false;
  return withPrecision(128, () => {
    const side = real(rounded).add(real(offset).scale(ulpExponent(real(rounded), precision) - 1));
    const exact = real(rounded).add(real(offset).scale(ulpExponent(side, precision)));
    const bound = fact.bound[precision] + (fact.slack?.(operands, precision) ?? 0);
    return ulpError(got, exact, precision, fact.unit?.(operands, precision)) < bound;
  });
}

test.runIf(folder)("the folder has vectors", () => expect(cases.length).toBeGreaterThan(0));

test.each(cases)("$fact.name passes libc-test in $precision", async ({ fact, precision, path }) => {
  const rows = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t").map(Number));
  const results = evaluate(
    await functionOf(fact),
    fact,
    precision,
    rows.map((row) => row.slice(0, -2)),
  );
  const faults = rows.filter(
    (row, i) => !isWithinBound(fact, precision, row.slice(0, -2), results[i][0], ...row.slice(-2)),
  );
  expect(faults).toEqual([]);
});
