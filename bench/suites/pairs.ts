/**
 * Double-double arithmetic against double.js, called in two ways: by its methods, which make an object for each
 * result, and by its static functions on two reused objects, which is the quickest that it can be.
 */
import { loadEntry } from "../../tools/facts/library.ts";
import { importPeer } from "../peers.ts";
import { arrayPass, versus, type Context, type Row } from "../suite.ts";
import { compilePass } from "../timing.ts";

const OPERATIONS = [
  ["add", "x.add(y)", "Double.add22(x, y)"],
  ["mul", "x.mul(y)", "Double.mul22(x, y)"],
  ["div", "x.div(y)", "Double.div22(x, y)"],
  ["root2", "x.sqrt()", "Double.sqrt2(x)"],
];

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
  for (const [name, method, inPlace] of OPERATIONS) {
    const isUnary = name === "root2";
    for (const [table, expression] of [
      ["pairs", method],
      ["pairs, reused objects", inPlace],
    ]) {
      const theirs = compilePass(
        `for (let i = 0; i < ${length}; i++) {
          x.hi = a.hi[i]; x.lo = a.lo[i];
          ${isUnary ? "" : "y.hi = b.hi[i]; y.lo = b.lo[i];"}
          const { hi, lo } = ${expression};
          out.hi[i] = hi; out.lo[i] = lo;
        }`,
        { Double, a, b, out, x: new Double(0.5), y: new Double(0.5) },
      );
      const result = await versus(
        arrayPass(pair[name], isUnary ? [a] : [a, b]),
        { "double.js": theirs },
        length,
      );
      yield { table, name, ...result, least: 4 };
    }
  }
}
