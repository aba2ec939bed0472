/** Short calls with two results or an integer operand, against our own calls of the simplest signatures. */
import { loadEntry } from "../../tools/facts/library.ts";
import { arrayPass, versus, type Context, type Row } from "../suite.ts";
import { compilePass } from "../timing.ts";

const SHORT = 16;
const REPEATS = 1000;

export default async function* suite({ random }: Context): AsyncIterable<Row> {
  const { add, cos, frexp, ldexp, modf, pow, pown, sin, sincos } = await loadEntry();
  for (const [width, Type] of [
    ["f32", Float32Array],
    ["f64", Float64Array],
  ] as const) {
    const [x, y] = [0, 1].map(() => new Type(SHORT).map(() => random.uniform(0.1, 9)));
    const n = new Int32Array(SHORT).map(() => random.integer(5, 12));
    const sum = { add: arrayPass(add, [x, y], REPEATS) };
    const inTurn = compilePass(`for (let r = 0; r < ${REPEATS}; r++) { sin(x, s); cos(x, c); }`, {
      sin,
      cos,
      x,
      s: x.slice(),
      c: x.slice(),
    });
    for (const [f, operands, rivals, least] of [
      [modf, [x], sum, 0.5],
      [frexp, [x], sum, 0.5],
      [ldexp, [x, n], sum, 0.5],
      [pown, [x, n], { pow: arrayPass(pow, [x, y], REPEATS) }, 1 / 1.5],
      [sincos, [x], { "sin, then cos": inTurn }, 1],
    ] as const) {
      const times = await versus(arrayPass(f, [...operands], REPEATS), rivals, SHORT * REPEATS);
      yield { table: "16 elements, any signature", name: `${f.name} ${width}`, ...times, least };
    }
  }
}
