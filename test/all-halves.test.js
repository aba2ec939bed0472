import { expect, test } from "vitest";
import { faultsOnHalves, takesOneHalf } from "../tools/facts/halves.ts";
import { facts } from "../tools/facts/index.ts";
import { functionOf } from "../tools/facts/library.ts";
import { Random } from "../tools/reference/random.ts";

// `npm run sweep:halves` compares all of them with MPFR.
test.each(facts.filter(takesOneHalf))(
  "$name gives every half the same bits by table and directly, and rounds a sample correctly",
  async (fact) => {
    const random = new Random(16);
    const share = 0.01 / (fact.cost ?? 1);
    expect(faultsOnHalves(await functionOf(fact), fact, () => random.uniform() < share).slice(0, 4)).toEqual(
      [],
    );
  },
);
