/**
 * Compares every unary function with MPFR on every code of every narrow format.
 *
 *   npm run sweep:halves -- [name ...] [--format Half|Bfloat16|E4m3|E5m2]
 */
import { parseArgs } from "node:util";
import { faultsOnHalves, takesOneHalf } from "../facts/halves.ts";
import { selectFacts } from "../facts/index.ts";
import { functionOf } from "../facts/library.ts";
import { faultsOnCodes } from "../facts/narrow.ts";
import { NARROW_FORMATS } from "../reference/narrow.ts";

const { values, positionals } = parseArgs({
  options: { format: { type: "string" } },
  allowPositionals: true,
});

for (const fact of selectFacts(positionals).filter(takesOneHalf)) {
  const fn = await functionOf(fact);
  for (const format of NARROW_FORMATS.filter(({ stem }) => stem === (values.format ?? stem))) {
    const faults =
      format.stem === "Half"
        ? faultsOnHalves(fn, fact, () => true).map(({ operands }) => operands[0])
        : await faultsOnCodes(fn, fact, format, () => true);
    if (faults.length > 0) process.exitCode = 1;
    const verdict =
      faults.length === 0 ? "no faults" : `${faults.length} FAULTS, at ${faults.slice(0, 5).join(", ")}`;
    console.log(`${fact.name}, ${format.stem}: ${verdict}`);
  }
}
