/** Data that leaves the ordinary path, against our own time on ordinary data. */
import { idOf } from "../../tools/facts/fact.ts";
import { columns, ordinaryInputs } from "../../tools/facts/inputs.ts";
import { functionOf } from "../../tools/facts/library.ts";
import { arrayPass, versus, widthsOf, type Context, type Row } from "../suite.ts";

export default async function* suite({ facts, random, length }: Context): AsyncIterable<Row> {
  for (const fact of facts.filter(({ group }) => group === "elementary" || group === "special")) {
    const f = await functionOf(fact);
    for (const width of widthsOf(fact)) {
      const ordinary = ordinaryInputs(fact, width, length, random);
      const compare = (tuples: number[][]): ReturnType<typeof versus> =>
        versus(
          arrayPass(f, columns(fact, width, tuples)),
          { ordinary: arrayPass(f, columns(fact, width, ordinary)) },
          length,
        );

      const withNans = ordinary.map((tuple) => (random.uniform() < 0.01 ? tuple.with(0, NaN) : tuple));
      yield { table: `1% NaN ${width}`, name: idOf(fact), ...(await compare(withNans)), least: 0.5 };
      if (!fact.awkward) continue;
      const { label, slowdown, draw } = fact.awkward;
      const result = await compare(ordinary.map(() => draw(random, width)));
      yield {
        table: `awkward data ${width}`,
        name: `${idOf(fact)}, ${label}`,
        ...result,
        least: 1 / slowdown,
      };
    }
  }
}
