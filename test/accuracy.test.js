import { describe, expect, test } from "vitest";
import { idOf, precisionsOf } from "../tools/facts/fact.ts";
import { facts } from "../tools/facts/index.ts";
import { hardInputs } from "../tools/facts/inputs.ts";
import { functionOf } from "../tools/facts/library.ts";
import { measure } from "../tools/facts/measure.ts";
import { Random } from "../tools/reference/random.ts";

const SAMPLES = { f64: 4000, f32: 3000, f16: 1000 };

describe.each(facts.map((fact) => [idOf(fact), fact]))("%s", (_, fact) => {
  test.each(precisionsOf(fact))("holds its bound on hard inputs in %s", async (precision) => {
    const inputs = hardInputs(fact, precision, SAMPLES[precision] / (fact.cost ?? 1), new Random(2027));
    const faults = measure(await functionOf(fact), fact, precision, inputs).filter((m) => !m.withinBound);
    expect(faults.slice(0, 4)).toEqual([]);
  });
});
