// The debug build keeps its assertions, and is neither inlined, optimised nor interleaved. Hard inputs must trip no
// assertion there, and must give the bits of the release build.
import { instantiateSync } from "@assemblyscript/loader";
import { expect, test } from "vitest";
import { MEMORY_PAGES } from "../src/engine/layout.ts";
import { compile } from "../tools/build/compile.ts";
import { dataBase, families } from "../tools/build/families.ts";
import { readSignatures } from "../tools/build/signatures.ts";
import { facts } from "../tools/facts/index.ts";
import { hardInputs } from "../tools/facts/inputs.ts";
import { functionOf } from "../tools/facts/library.ts";
import { evaluate } from "../tools/facts/measure.ts";
import { Random } from "../tools/reference/random.ts";

const transcendental = facts.filter(({ entry, group }) => !entry && group !== "exact");

const cases = families
  .filter((family) => family !== "fast")
  .map((family) => {
    const names = readSignatures(`assembly/${family}/index.ts`).map(({ name }) => name);
    return { family, members: transcendental.filter(({ name }) => names.includes(name)) };
  })
  .filter(({ members }) => members.length > 0);

test.each(cases)("$family", async ({ family, members }) => {
  const memory = new WebAssembly.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES });
  const { bytes, tables } = await compile(family, dataBase(family), "debug");
  const { exports } = instantiateSync(bytes, { env: { memory } });
  for (const table of tables) new Uint8Array(memory.buffer).set(table.bytes, table.address);
  for (const fact of members) {
    for (const [precision, suffix] of [
      ["f64", ""],
      ["f32", "f"],
    ]) {
      const inputs = hardInputs(fact, precision, 1000, new Random(3));
      const released = evaluate(await functionOf(fact), fact, precision, inputs);
      const kernel = exports[`${fact.name}${suffix}_one`];
      expect(
        inputs.filter((operands, i) => !Object.is(kernel(...operands), released[i][0])).slice(0, 4),
        fact.name,
      ).toEqual([]);
    }
  }
});
