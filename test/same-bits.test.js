import { describe, expect, test } from "vitest";
import { precisionsOf } from "../tools/facts/fact.ts";
import { facts } from "../tools/facts/index.ts";
import { columns, hardInputs } from "../tools/facts/inputs.ts";
import { functionOf } from "../tools/facts/library.ts";
import { evaluate } from "../tools/facts/measure.ts";
import { Random } from "../tools/reference/random.ts";

/** The first few inputs whose results differ. Object.is tells zeros apart and takes all NaNs as one. */
function differences(inputs, wanted, got) {
  return inputs
    .map((operands, i) => ({ operands, wanted: wanted[i], got: got[i] }))
    .filter((row) => row.wanted.some((value, k) => !Object.is(value, row.got[k])))
    .slice(0, 4);
}

describe.each(facts.filter((fact) => fact.entry !== "fast"))("$name", (fact) => {
  // The distributions' many functions share a few cores, so each takes a smaller sample.
  const share = fact.entry === "stats" ? 0.25 : 1;

  test.each(precisionsOf(fact))(
    "gives the same bits whatever the length, position and neighbours in %s",
    async (precision) => {
      const fn = await functionOf(fact);
      const random = new Random(7);
      const inputs = hardInputs(fact, precision, share * (precision === "f16" ? 500 : 4500), random);
      const wanted = evaluate(fn, fact, precision, inputs);

      const alone = inputs.flatMap((tuple) => [tuple, tuple, tuple, tuple]);
      const amongItself = evaluate(fn, fact, precision, alone).filter((_, i) => i % 4 === 3);
      expect(differences(inputs, wanted, amongItself)).toEqual([]);

      const inPieces = [];
      while (inPieces.length < inputs.length) {
        const piece = inputs.slice(inPieces.length, inPieces.length + random.integer(1, 40));
        inPieces.push(...evaluate(fn, fact, precision, piece));
      }
      expect(differences(inputs, wanted, inPieces)).toEqual([]);
    },
  );

  test("gives numbers the bits of f64 arrays, and leaves its inputs alone", async () => {
    const fn = await functionOf(fact);
    const inputs = hardInputs(fact, "f64", share * 2000, new Random(8));
    const oneByOne = inputs.map((tuple) => [fn(...tuple)].flat());
    expect(differences(inputs, evaluate(fn, fact, "f64", inputs), oneByOne)).toEqual([]);

    const operands = columns(fact, "f64", inputs.slice(0, 50));
    fn(...operands);
    expect(operands).toEqual(columns(fact, "f64", inputs.slice(0, 50)));
  });
});
