// The builds without relaxed SIMD, which Safari runs. Here the engine is made to deny that it has the other.
import { expect, test, vi } from "vitest";
import { facts } from "../tools/facts/index.ts";
import { idOf } from "../tools/facts/fact.ts";
import { hardInputs } from "../tools/facts/inputs.ts";
import { functionOf, loadEntry } from "../tools/facts/library.ts";
import { measure } from "../tools/facts/measure.ts";
import { Random } from "../tools/reference/random.ts";

const validate = vi.spyOn(WebAssembly, "validate").mockReturnValue(false);
await Promise.all(["index", "fast"].map(loadEntry));
const denials = validate.mock.calls.length;

test("both families asked, and were denied", () => expect(denials).toBe(2));

const cases = facts
  .filter(({ entry, name }) => entry === "fast" || name === "fma")
  .flatMap((fact) => Object.keys(fact.bound).map((precision) => [idOf(fact), precision, fact]));

test.each(cases)("%s in %s holds its bound", async (_, precision, fact) => {
  const fn = await functionOf(fact);
  const faults = measure(fn, fact, precision, hardInputs(fact, precision, 3000, new Random(21)));
  expect(faults.filter(({ withinBound }) => !withinBound).slice(0, 4)).toEqual([]);
});
