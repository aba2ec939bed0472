/**
 * Compares every unary function with MPFR on all 65,536 halves.
 *
 *   npm run sweep:halves -- [name ...]
 */
import { faultsOnHalves, takesOneHalf } from "../facts/halves.ts";
import { selectFacts } from "../facts/index.ts";
import { functionOf } from "../facts/library.ts";

for (const fact of selectFacts(process.argv.slice(2)).filter(takesOneHalf)) {
  const faults = faultsOnHalves(await functionOf(fact), fact, () => true);
  if (faults.length > 0) process.exitCode = 1;
  const first = faults.slice(0, 5).map(({ operands, got }) => `${operands} gives ${got}`);
  console.log(
    `${fact.name}: ${faults.length === 0 ? "correctly rounded" : `${faults.length} FAULTS: ${first.join("; ")}`}`,
  );
}
