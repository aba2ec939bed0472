/** The transcendental functions of the fast tier, against our own accurate f32 forms. */
import { idOf } from "../../tools/facts/fact.ts";
import { functionOf, loadEntry } from "../../tools/facts/library.ts";
import { arrayPass, ordinaryColumns, versus, type Context, type Row } from "../suite.ts";

const ALGEBRAIC = ["divide", "recip", "rsqrt", "sqrt"];

export default async function* suite({ facts, random, length }: Context): AsyncIterable<Row> {
  const root = await loadEntry();
  for (const fact of facts.filter(({ entry, name }) => entry === "fast" && !ALGEBRAIC.includes(name))) {
    const operands = ordinaryColumns(fact, "f32", length, random);
    const accurate = arrayPass(root[fact.name], operands);
    const result = await versus(arrayPass(await functionOf(fact), operands), { accurate }, length);
    yield { table: "fast against accurate", name: idOf(fact), ...result, least: 1 };
  }
}
