/** `pow` with a small number as its exponent, against our own product or square root. */
import { SMALL_EXPONENTS } from "../../tools/facts/families/pow.ts";
import { loadEntry } from "../../tools/facts/library.ts";
import { FLOATS } from "../../tools/reference/floats.ts";
import { arrayPass, versus, type Context, type Row } from "../suite.ts";

const TARGETS: Record<number, number> = { 3: 0.33, 0.5: 0.7 };

export default async function* suite({ random, length }: Context): AsyncIterable<Row> {
  const { mul, pow, sqrt } = await loadEntry();
  for (const width of ["f32", "f64"] as const) {
    const x = FLOATS[width].Array.from({ length }, () => random.uniform(0.01, 100));
    for (const y of SMALL_EXPONENTS.filter((each) => each !== 0 && each !== 1)) {
      const [rival, pass] = Number.isInteger(y)
        ? ["mul", arrayPass(mul, [x, x.toReversed()])]
        : ["sqrt", arrayPass(sqrt, [x])];
      const result = await versus(arrayPass(pow, [x, y]), { [rival]: pass }, length);
      yield { table: `small powers ${width}`, name: `pow(x, ${y})`, ...result, least: TARGETS[y] };
    }
  }
}
