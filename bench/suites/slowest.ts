/** Each function's slowest hard input, against a limit of 20 µs. Bessel orders are exempt, as their time is linear. */
import { idOf } from "../../tools/facts/fact.ts";
import { columns, hardInputs } from "../../tools/facts/inputs.ts";
import { functionOf } from "../../tools/facts/library.ts";
import { widthsOf, type Context, type Row } from "../suite.ts";

const LIMIT_NS = 20_000;
const SHOWN = 5;

export default async function* suite({ facts, random }: Context): AsyncIterable<Row> {
  const rows: Row[] = [];
  for (const fact of facts.filter(({ name }) => name !== "jn" && name !== "yn")) {
    const f = await functionOf(fact);
    for (const width of widthsOf(fact)) {
      const calls = hardInputs(fact, width, 1000, random).map((tuple) => columns(fact, width, [tuple]));
      const options = { out: f(...calls[0]) };
      const best = calls.map(() => Infinity);
      for (let round = 0; round < 5; round++) {
        calls.forEach((operands, i) => {
          const start = performance.now();
          f(...operands, options);
          best[i] = Math.min(best[i], performance.now() - start);
        });
      }
      rows.push({
        table: "slowest element",
        name: `${idOf(fact)} ${width}`,
        ours: 1e6 * Math.max(...best),
        rival: "limit",
        theirs: LIMIT_NS,
        least: 1,
      });
    }
  }
  yield* rows.toSorted((a, b) => b.ours - a.ours).slice(0, SHOWN);
}
