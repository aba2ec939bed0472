/** Every function on long arrays, against the fastest peer. */
import { TILE_BYTES } from "../../src/engine/memory.ts";
import { idOf, type Fact } from "../../tools/facts/fact.ts";
import { functionOf } from "../../tools/facts/library.ts";
import type { Width } from "../peers.ts";
import { arrayPass, ordinaryColumns, rivalsOf, versus, widthsOf, type Context, type Row } from "../suite.ts";
import { race, type Pass } from "../timing.ts";

function targets({ group, name, naive }: Fact, width: Width): Pick<Row, "least" | "mean"> {
  const isSingle = width === "f32";
  if (group === "elementary") return { least: 1.5, mean: isSingle ? 3.6 : 2.5 };
  if (group === "special") return { least: 3, mean: isSingle ? 12 : 8 };
  if (group === "fast" && !naive) return { least: 1.5, mean: 4.5 };
  if (name === "jn" || name === "yn") return { least: 2.5 };
  return { least: isSingle ? 1 : name === "fma" ? 0.5 : /norm\dd|rhypot/.test(name) ? 0.6 : 1 };
}

/** Copies each operand into a tile, and a tile into each result, with no kernel between. */
function copyPass(operands: Float64Array[], results: Float64Array[]): Pass {
  const tileLength = TILE_BYTES / operands[0].BYTES_PER_ELEMENT;
  const [ins, outs] = [operands, results].map((arrays) => arrays.map((array) => array.slice(0, tileLength)));
  return () => {
    for (let start = 0; start < operands[0].length; start += tileLength) {
      ins.forEach((tile, k) => tile.set(operands[k].subarray(start, start + tileLength)));
      outs.forEach((tile, k) => results[k].set(tile.subarray(0, results[k].length - start), start));
    }
  };
}

export default async function* suite({ facts, random, length }: Context): AsyncIterable<Row> {
  for (const fact of facts.filter(({ group }) => group !== "statistical")) {
    for (const width of widthsOf(fact)) {
      const operands = ordinaryColumns(fact, width, length, random);
      const rivals = await rivalsOf(fact, operands, width);
      if (Object.keys(rivals).length === 0) continue;
      const f = await functionOf(fact);
      const result = await versus(arrayPass(f, operands), rivals, length);
      const group = fact.group === "fast" && fact.naive ? "peerless fast" : fact.group;
      const target = targets(fact, width);
      // An exact function may also be within twice the time of its copies alone.
      if (fact.group === "exact" && fact.name !== "fma") {
        const [copying] = await race([copyPass(operands, [f(...operands)].flat())], length);
        target.least = Math.min(1, result.theirs / (2 * copying));
      }
      yield { table: `${group} ${width}`, name: idOf(fact), ...result, ...target };
    }
  }
}
