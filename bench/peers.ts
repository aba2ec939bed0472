/**
 * The other libraries, each called in its quickest way: one thread, typed arrays in and a typed array out. A peer
 * counts wherever it has the function, however inaccurate, except jax-js in f64, which is good only to 1e-7.
 */
import { createRequire } from "node:module";
import { oneNodeModel } from "./onnx-model.ts";
import { loopOver, type Pass } from "./timing.ts";

export type Width = "f64" | "f32";

export interface Peer {
  name: string;
  /** Whether it works one number at a time. */
  isScalar: boolean;
  /** Our names to the peer's, for each width. */
  functions: Partial<Record<Width, Record<string, string>>>;
  prepare(theirName: string, operands: Float64Array[], width: Width, repeats: number): Pass | Promise<Pass>;
}

export const requirePeer = createRequire(import.meta.url);
// Through a variable, so that the type checker does not need the peers installed.
export const importPeer = (name: string): ReturnType<typeof requirePeer> => import(name);

/** "exp log:ln" maps exp to exp and log to ln. */
const names = (list: string): Record<string, string> =>
  Object.fromEntries(
    list
      .trim()
      .split(/\s+/)
      .map((word) => [word.split(":")[0], word.split(":").at(-1)!]),
  );
const inBoth = (functions: Record<string, string>): Peer["functions"] => ({ f64: functions, f32: functions });
const argumentsOf = (operands: unknown[]): string => ["x", "y"].slice(0, operands.length).join(", ");

const EVERYWHERE = "exp log sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow";
const USUAL = `${EVERYWHERE} exp2 expm1 log2 log10 log1p atan2 cbrt`;

const math: Peer = {
  name: "Math",
  isScalar: true,
  functions: inBoth({
    ...names(`${USUAL} hypot`),
    exp2: "2 ** x",
    exp10: "10 ** x",
    rsqrt: "1 / Math.sqrt(x)",
    sinpi: "Math.sin(Math.PI * x)",
    cospi: "Math.cos(Math.PI * x)",
  }),
  prepare: (name, operands, _, repeats) =>
    loopOver(name in Math ? `Math.${name}(${argumentsOf(operands)})` : name, operands, {}, repeats),
};

const stdlib: Peer = {
  name: "stdlib",
  isScalar: true,
  functions: inBoth(
    names(`${USUAL} log:ln exp10 sinpi cospi hypot rsqrt erf erfc erfcx erfinv erfcinv normcdf:cdf normcdfinv:quantile
      lgamma:gammaln tgamma:gamma j0:besselj0 j1:besselj1 y0:bessely0 y1:bessely1`),
  ),
  prepare: (name, operands, _, repeats) =>
    name === "cdf" || name === "quantile"
      ? loopOver(
          "f(x, 0, 1)",
          operands,
          { f: requirePeer(`@stdlib/stats/base/dists/normal/${name}`) },
          repeats,
        )
      : loopOver(
          `f(${argumentsOf(operands)})`,
          operands,
          { f: requirePeer(`@stdlib/math/base/special/${name}`) },
          repeats,
        ),
};

const cephes: Peer = {
  name: "cephes",
  isScalar: true,
  functions: inBoth(
    names(`${USUAL} exp10 erf erfc normcdf:ndtr normcdfinv:ndtri lgamma:lgam tgamma:gamma j0 j1 y0 y1
      jn:jv yn i0 i1`),
  ),
  prepare: (name, operands, _, repeats) =>
    loopOver(`f(${argumentsOf(operands)})`, operands, { f: requirePeer("cephes")[name] }, repeats),
};

const numpy: Peer = {
  name: "numpy-ts",
  isScalar: false,
  functions: inBoth(names(`${USUAL} pow:power hypot i0`)),
  async prepare(name, operands, width) {
    const np = await importPeer("numpy-ts");
    // Filling np.empty is the quick way in; np.array copies element by element.
    const resident = operands.map(({ length }) =>
      np.empty([length], width === "f32" ? "float32" : "float64"),
    );
    const out = operands[0].slice();
    return () => {
      resident.forEach((array, k) => array.data.set(operands[k]));
      const result = np[name](...resident);
      out.set(result.data);
      result.dispose();
    };
  },
};

/** tfjs, on its wasm backend. */
export async function startTfjs(): Promise<ReturnType<typeof requirePeer>> {
  const tf = requirePeer("@tensorflow/tfjs-core");
  if (tf.getBackend() !== "wasm") {
    requirePeer("@tensorflow/tfjs-backend-wasm").setThreadsCount(1);
    tf.enableProdMode();
    if (!(await tf.setBackend("wasm"))) throw new Error("the wasm backend of tfjs did not start");
  }
  return tf;
}

const tfjs: Peer = {
  name: "tfjs-wasm",
  isScalar: false,
  functions: { f32: names(`${EVERYWHERE} expm1 log1p atan2 rsqrt erf`) },
  async prepare(name, operands) {
    const tf = await startTfjs();
    return () => {
      const tensors = operands.map((values) => tf.tensor1d(values));
      const result = tf[name](...tensors);
      result.dataSync();
      for (const tensor of [...tensors, result]) tensor.dispose();
    };
  },
};

/** Runs one operator of onnxruntime. */
export async function onnxPass(
  operator: string,
  operands: [values: Float64Array, shape: number[]][],
  width: Width,
): Promise<() => Promise<{ out: { data: Float64Array } }>> {
  const ort = await importPeer("onnxruntime-web");
  ort.env.wasm.numThreads = 1;
  const feeds = Object.fromEntries(operands.map((operand, k) => [`x${k}`, new ort.Tensor(...operand)]));
  const shapes = Object.fromEntries(operands.map(([, shape], k) => [`x${k}`, shape]));
  const model = oneNodeModel(operator, shapes, width);
  const session = await ort.InferenceSession.create(model, { executionProviders: ["wasm"] });
  return () => session.run(feeds);
}

const onnx: Peer = {
  name: "onnxruntime",
  isScalar: false,
  functions: { f32: names(`${EVERYWHERE} erf`), f64: names("exp log sin cos tanh pow") },
  prepare: (name, operands, width) =>
    onnxPass(
      name[0].toUpperCase() + name.slice(1),
      operands.map((values) => [values, [values.length]]),
      width,
    ),
};

const jax: Peer = {
  name: "jax-js",
  isScalar: false,
  functions: { f32: names(`${USUAL} hypot erf erfc`) },
  async prepare(name, operands) {
    const { init, defaultDevice, numpy: np, scipySpecial, jit } = await importPeer("@jax-js/jax");
    await init("wasm");
    defaultDevice("wasm");
    const compiled = jit((...args: unknown[]) => (np[name] ?? scipySpecial[name])(...args));
    return () => compiled(...operands.map((values) => np.array(values, { dtype: np.float32 }))).dataSync();
  },
};

/** The array libraries are timed on Node alone. */
export const hasArrayPeers = !("Deno" in globalThis || "Bun" in globalThis);

export const peers: Peer[] = [math, stdlib, cephes, ...(hasArrayPeers ? [numpy, tfjs, onnx, jax] : [])];
