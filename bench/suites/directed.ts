/** Arithmetic in the directed modes, against a JS loop that rounds to nearest. */
import { loadEntry } from "../../tools/facts/library.ts";
import { FLOATS } from "../../tools/reference/floats.ts";
import { arrayPass, versus, type Context, type Row } from "../suite.ts";
import { loopOver } from "../timing.ts";

const FORMULAS = { add: "x + y", mul: "x * y", div: "x / y", rcp: "1 / x", sqrt: "Math.sqrt(x)" };
const TYPES = [
  ["d", "f64"],
  ["f", "f32"],
  ["ftz_f", "f32"],
] as const;

export default async function* suite({ random, length }: Context): AsyncIterable<Row> {
  const nvvm = await loadEntry("nvvm");
  for (const [suffix, width] of TYPES) {
    for (const [operation, formula] of Object.entries(FORMULAS)) {
      const column = (): Float64Array =>
        FLOATS[width].Array.from({ length }, () => random.uniform(operation === "sqrt" ? 0 : -100, 100));
      const operands = formula.includes("y") ? [column(), column()] : [column()];
      for (const name of ["rz", "rm", "rp"].map((mode) => `${operation}_${mode}_${suffix}`)) {
        const result = await versus(
          arrayPass(nvvm[name], operands),
          { "JS loop": loopOver(formula, operands) },
          length,
        );
        yield { table: `directed ${width}`, name, ...result, least: 0.2 };
      }
    }
  }
}
