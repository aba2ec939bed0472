/** One number, and 16 elements, against the fastest scalar peer. */
import { functionOf } from "../../tools/facts/library.ts";
import { arrayPass, ordinaryColumns, rivalsOf, versus, widthsOf, type Context, type Row } from "../suite.ts";
import { loopOver } from "../timing.ts";

const SHORT = 16;
const REPEATS = 1000;

export default async function* suite({ facts, random, length }: Context): AsyncIterable<Row> {
  for (const fact of facts) {
    const { name, group } = fact;
    const inMath = group === "elementary" && name in Math && fact.ordinary("f64").length === 1;
    if (!inMath && group !== "special") continue;
    const f = await functionOf(fact);

    const numbers = ordinaryColumns(fact, "f64", length, random);
    const scalars = await rivalsOf(fact, numbers, "f64", true);
    if (Object.keys(scalars).length === 0) continue;
    const result = await versus(
      loopOver("f(x)", numbers, { f }),
      inMath ? { Math: scalars.Math } : scalars,
      length,
    );
    yield { table: `one number, ${group}`, name, ...result, ...(inMath ? { mean: 1 } : { least: 2 }) };

    for (const width of inMath ? widthsOf(fact) : []) {
      const operands = ordinaryColumns(fact, width, SHORT, random);
      const rivals = { Math: loopOver(`Math.${name}(x)`, operands, {}, REPEATS) };
      yield {
        table: `16 elements ${width}`,
        name,
        ...(await versus(arrayPass(f, operands, REPEATS), rivals, SHORT * REPEATS)),
        mean: 1.5,
      };
    }
  }
}
