/** The other ways to call a function, against our own time on a dense array or against the loop they replace. */
import { loadEntry } from "../../tools/facts/library.ts";
import { arrayPass, versus, type Context, type Row } from "../suite.ts";
import { compilePass, loopOver, race } from "../timing.ts";

const TEN_MILLION = 10_000_019;

/** What ten million elements may cost beyond a length that fits the cache, in ns each. */
const MEMORY_ALLOWANCE = 0.5;

export default async function* suite({ random, length }: Context): AsyncIterable<Row> {
  const [root, cuda, opencl] = await Promise.all(["index", "cuda", "opencl"].map(loadEntry));
  const draw = (count: number): Float64Array => new Float64Array(count).map(() => random.uniform(0.01, 0.99));
  const narrow = (values: Float64Array): Float64Array => new Float32Array(values) as unknown as Float64Array;
  const [doubles, long] = [draw(length), draw(TEN_MILLION)];
  const floats = narrow(doubles);

  for (const name of ["exp", "sin", "erfinv"]) {
    for (const [width, short, all] of [
      ["f32", floats, narrow(long)],
      ["f64", doubles, long],
    ] as const) {
      const [theirs] = await race([arrayPass(root[name], [short])], length);
      const [ours] = await race([arrayPass(root[name], [all])], TEN_MILLION);
      yield {
        table: "ten million",
        name: `${name} ${width}`,
        ours,
        rival: "in cache",
        theirs,
        least: theirs / (theirs + MEMORY_ALLOWANCE),
      };
    }
  }

  const pairs = draw(2 * length);
  const kinds = {
    "strided, in and out": [
      root.strided(pairs, 2),
      root.strided(pairs.slice(), 2),
      "x[2 * i]",
      "out[2 * i]",
      pairs,
    ],
    "plain array": [[...doubles], doubles.slice(), "x[i]", "out[i]"],
    Int32Array: [Int32Array.from(doubles, (x) => 20 * x), doubles.slice(), "x[i]", "out[i]"],
    Uint8Array: [Uint8Array.from(doubles, (x) => 20 * x), doubles.slice(), "x[i]", "out[i]"],
  };
  for (const [name, [operand, out, read, write, x = operand]] of Object.entries(kinds)) {
    const loop = compilePass(`for (let i = 0; i < ${length}; i++) ${write} = Math.exp(${read});`, {
      x,
      out: pairs.slice(),
    });
    yield {
      table: "kinds of operand",
      name: `exp, ${name}`,
      ...(await versus(arrayPass(root.exp, [operand], 1, out), { Math: loop }, length)),
      least: 1,
    };
  }

  for (const [name, f, same, operands] of [
    ["cuda expf", cuda.expf, root.exp, [floats]],
    ["cuda __nv_erfinv", cuda.__nv_erfinv, root.erfinv, [doubles]],
    ["opencl half_sin", opencl.half_sin, root.sin, [floats]],
    ["opencl fmax", opencl.fmax, root.fmax, [floats, floats.toReversed()]],
  ] as const) {
    const onArrays = await versus(
      arrayPass(f, [...operands]),
      { root: arrayPass(same, [...operands]) },
      length,
    );
    yield { table: "vendor names", name, ...onArrays, least: 0.9 };
    const onNumbers = (g: unknown): ReturnType<typeof loopOver> =>
      loopOver(operands.length > 1 ? "g(x, y)" : "g(x)", [...operands], { g });
    yield {
      table: "vendor names",
      name: `${name}, one number`,
      ...(await versus(onNumbers(f), { root: onNumbers(same) }, length)),
      least: 0.9,
    };
  }
}
