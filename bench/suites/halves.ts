/** Halves, against loops over the native Float16Array and numpy-ts. */
import { loadEntry } from "../../tools/facts/library.ts";
import { importPeer, peers } from "../peers.ts";
import { arrayPass, ordinaryColumns, versus, type Context, type Row } from "../suite.ts";
import { compilePass, loopOver, type Pass } from "../timing.ts";

const LENGTH = 1_000_003;

async function numpyPass(name: string, halves: Float64Array): Promise<Pass> {
  const np = await importPeer("numpy-ts");
  const [resident, out] = [np.empty([halves.length], "float16"), halves.slice()];
  return () => {
    resident.data.set(halves);
    const result = np[name](resident);
    out.set(result.data);
    result.dispose();
  };
}

export default async function* suite({ facts, random, length }: Context): AsyncIterable<Row> {
  const Halves = Float16Array as unknown as Float64ArrayConstructor;
  const root = await loadEntry();

  for (const fact of facts.filter(
    ({ name, entry }) => !entry && ["exp", "log", "sin", "tanh"].includes(name),
  )) {
    const halves = Halves.from(ordinaryColumns(fact, "f32", LENGTH, random)[0]);
    const rivals: Record<string, Pass> = { Math: loopOver(`Math.${fact.name}(x)`, [halves]) };
    if (peers.some((peer) => peer.name === "numpy-ts"))
      rivals["numpy-ts"] = await numpyPass(fact.name, halves);
    yield {
      table: "unary f16",
      name: fact.name,
      ...(await versus(arrayPass(root[fact.name], [halves]), rivals, LENGTH)),
      least: 4,
    };
  }

  const { toHalf, fromHalf } = await loadEntry("half");
  const nativeCopy = (from: Float64Array, to: Float64Array): Record<string, Pass> => ({
    "native loop": compilePass(`for (let i = 0; i < ${length}; i++) to[i] = from[i];`, { from, to }),
  });
  const doubles = Float64Array.from({ length }, () => random.uniform(-100, 100));
  const [floats, halves] = [Float32Array.from(doubles) as unknown as Float64Array, Halves.from(doubles)];
  for (const [name, f, from, to, least] of [
    ["toHalf from f32", toHalf, floats, halves.slice(), 2.5],
    ["toHalf from f64", toHalf, doubles, halves.slice(), 2.5],
    ["fromHalf", fromHalf, halves, floats.slice(), 1.3],
  ] as const) {
    yield {
      table: "half conversions",
      name,
      ...(await versus(arrayPass(f, [from]), nativeCopy(from, to), length)),
      least,
    };
  }
}
