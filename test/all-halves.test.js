import { expect, test } from "vitest";
import { faultsOnHalves, takesOneHalf } from "../tools/facts/halves.ts";
import { facts } from "../tools/facts/index.ts";
import { functionOf } from "../tools/facts/library.ts";
import { faultsOnCodes } from "../tools/facts/narrow.ts";
import { NARROW_FORMATS } from "../tools/reference/narrow.ts";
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

test.each(facts.filter(takesOneHalf))(
  "$name does so for every bfloat16, and rounds every fp8 correctly",
  async (fact) => {
    const random = new Random(8);
    for (const format of NARROW_FORMATS.slice(1)) {
      const share = format.saturates ? 1 : 0.003 / (fact.cost ?? 1);
      const faults = await faultsOnCodes(
        await functionOf(fact),
        fact,
        format,
        () => random.uniform() < share,
      );
      expect(faults.slice(0, 4), format.stem).toEqual([]);
    }
  },
);
