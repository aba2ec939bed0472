/** Times passes side by side. */

/** One run over the data. Only onnxruntime's is asynchronous. */
export type Pass = () => unknown;

const WARM_UP_MS = 25;
const SLICE_MS = 6;
const ROUNDS = 5;

async function fastestWithin(pass: Pass, milliseconds: number): Promise<number> {
  let best = Infinity;
  const deadline = performance.now() + milliseconds;
  for (let start = performance.now(); start < deadline; start = performance.now()) {
    const result = pass();
    if (result instanceof Promise) await result;
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

/** Nanoseconds per element for each pass: the minimum of many short runs, taken in turns so that all share the noise. */
export async function race(passes: Pass[], elements: number): Promise<number[]> {
  for (const pass of passes) await fastestWithin(pass, WARM_UP_MS);
  const best = passes.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [k, pass] of passes.entries())
      best[k] = Math.min(best[k], await fastestWithin(pass, SLICE_MS));
  }
  return best.map((milliseconds) => (milliseconds * 1e6) / elements);
}

let serial = 0;

/** Compiles a pass of its own, as an application's call site would be. An engine shares feedback between equal sources. */
export function compilePass(body: string, scope: Record<string, unknown>): Pass {
  return new Function(...Object.keys(scope), `// ${serial++}\nreturn () => { ${body} };`)(
    ...Object.values(scope),
  );
}

/** A plain loop that stores `formula`, in x, y, z and w, for each element. Two results are written "[a, b]". */
export function loopOver(
  formula: string,
  operands: Float64Array[],
  scope: Record<string, unknown> = {},
  repeats = 1,
): Pass {
  const Type = (operands.find((a) => !(a instanceof Int32Array)) ?? operands[0])
    .constructor as Float64ArrayConstructor;
  const { length } = operands[0];
  const reads = operands.map((_, k) => `${"xyzw"[k]} = a${k}[i]`).join(", ");
  const pair = /^\[(.*\)), (.*)\]$/.exec(formula);
  const writes = pair ? `out[i] = ${pair[1]}; other[i] = ${pair[2]};` : `out[i] = ${formula};`;
  return compilePass(
    `for (let r = 0; r < ${repeats}; r++) for (let i = 0; i < ${length}; i++) { const ${reads}; ${writes} } return out;`,
    {
      ...Object.fromEntries(operands.map((a, k) => [`a${k}`, a])),
      out: new Type(length),
      other: new Type(length),
      ...scope,
    },
  );
}
