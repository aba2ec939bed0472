/** Every function on long arrays, against the fastest peer. */
import { idOf, type Fact } from "../../tools/facts/fact.ts";
import { functionOf } from "../../tools/facts/library.ts";
import type { Width } from "../peers.ts";
import { arrayPass, ordinaryColumns, rivalsOf, versus, widthsOf, type Context, type Row } from "../suite.ts";

function targets({ group, name, naive }: Fact, width: Width): Pick<Row, "least" | "mean"> {
  const isSingle = width === "f32";
  if (group === "elementary") return { least: 1, mean: isSingle ? 2.5 : 2 };
  if (group === "special") return { least: 2, mean: isSingle ? 8 : 6 };
  if (group === "fast" && !naive) return { least: 1.5, mean: 3.5 };
  return { least: isSingle ? 1 : name === "fma" ? 0.5 : /norm\dd|rhypot/.test(name) ? 0.6 : 1 };
}

export default async function* suite({ facts, random, length }: Context): AsyncIterable<Row> {
  for (const fact of facts) {
    for (const width of widthsOf(fact)) {
      const operands = ordinaryColumns(fact, width, length, random);
      const rivals = await rivalsOf(fact, operands, width);
      if (Object.keys(rivals).length === 0) continue;
      const result = await versus(arrayPass(await functionOf(fact), operands), rivals, length);
      const group = fact.group === "fast" && fact.naive ? "peerless fast" : fact.group;
      yield { table: `${group} ${width}`, name: idOf(fact), ...result, ...targets(fact, width) };
    }
  }
}
