/** The pool against one thread, on a job that it shares out and on jobs that it should not. */
import { loadEntry } from "../../tools/facts/library.ts";
import { drawing } from "../job.ts";
import { arrayPass, versus, type Context, type Row } from "../suite.ts";

const [LONG, SHORT, REPEATS] = [10_000_019, 3000, 50];

export default async function* suite({ random }: Context): AsyncIterable<Row> {
  const [{ erfinv }, { fuse }, { createPool }] = await Promise.all(
    ["index", "fuse", "parallel"].map(loadEntry),
  );
  await using pool = await createPool({ threads: 2 });
  const draw = drawing(random, Float64Array);
  const [x, out] = [0, 1].map(() => new Float64Array(new SharedArrayBuffer(8 * LONG)));
  x.set(draw(LONG, -1, 1));
  const shared = await versus(
    () => pool.run("erfinv(x)", { x }, { out }),
    { "one thread": arrayPass(erfinv, [x], 1, out) },
    LONG,
  );
  yield { table: "two threads", name: "erfinv f64", ...shared, least: 1.7 };

  for (const text of ["2 * x + 1", "erfinv(x)"]) {
    const [variables, options] = [{ x: draw(SHORT, -1, 1) }, { out: new Float64Array(SHORT) }];
    const inTurn = async (): Promise<void> => {
      for (let k = 0; k < REPEATS; k++) await pool.run(text, variables, options);
    };
    const times = await versus(
      inTurn,
      { fuse: arrayPass(fuse(text), [variables], REPEATS, options.out) },
      SHORT * REPEATS,
    );
    yield { table: "pool, 3,000 elements", name: text, ...times, least: 0.5 };
  }
}
