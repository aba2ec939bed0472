/**
 * Double-double arithmetic against double.js, by the quicker of two ways to call it: its methods, which make an object
 * for each result, and its static functions on two reused objects.
 */
import { loadEntry } from "../../tools/facts/library.ts";
import { importPeer } from "../peers.ts";
import { arrayPass, versus, type Context, type Row } from "../suite.ts";
import { compilePass, type Pass } from "../timing.ts";

const OPERATIONS = [
  ["add", "x.add(y)", "Double.add22(x, y)"],
  ["mul", "x.mul(y)", "Double.mul22(x, y)"],
  ["div", "x.div(y)", "Double.div22(x, y)"],
  ["root2", "x.sqrt()", "Double.sqrt2(x)"],
];

/** V8 removes the peer's objects in some compilations of a loop and not in others, which take up to five times as long. */
const COMPILATIONS = 4;

export default async function* suite({ random, length }: Context): AsyncIterable<Row> {
  const pair = await loadEntry("pair");
  const peer = await importPeer("double.js/dist/double.esm.js");
  const Double = peer.Double ?? peer.default.Double;
  const thirds = (): unknown =>
    pair.div(
      Float64Array.from({ length }, () => random.uniform(0.1, 100)),
      3,
    );
  const [a, b, out] = [thirds(), thirds(), thirds()];
  for (const [name, ...expressions] of OPERATIONS) {
    const isUnary = name === "root2";
    const loopOf = (expression: string): Pass =>
      compilePass(
        `for (let i = 0; i < ${length}; i++) {
          x.hi = a.hi[i]; x.lo = a.lo[i];
          ${isUnary ? "" : "y.hi = b.hi[i]; y.lo = b.lo[i];"}
          const { hi, lo } = ${expression};
          out.hi[i] = hi; out.lo[i] = lo;
        }`,
        { Double, a, b, out, x: new Double(0.5), y: new Double(0.5) },
      );
    const loops = expressions.flatMap((each) => Array.from({ length: COMPILATIONS }, () => loopOf(each)));
    const ours = arrayPass(pair[name], isUnary ? [a] : [a, b]);
    const result = await versus(
      ours,
      loops.map((loop) => ["double.js", loop]),
      length,
    );
    yield { table: "pairs", name, ...result, least: 4 };
  }
}
