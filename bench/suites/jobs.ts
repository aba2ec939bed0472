/** Whole jobs of cheap operations, of several results and by rows, and the time to compile one. */
import { loadEntry } from "../../tools/facts/library.ts";
import { drawing, timeJob, type Job } from "../job.ts";
import { requirePeer } from "../peers.ts";
import { cosineSimilarity, layerNorm, rowMoments, rowSoftmax } from "../row-jobs.ts";
import { versus, type Context, type Row } from "../suite.ts";

function jobs({ random, length: n }: Context): [Job, least: number][] {
  const [floats, doubles] = [drawing(random, Float32Array), drawing(random, Float64Array)];
  const waveshaper = {
    name: "waveshaper, 128 samples",
    formula: "s = clamp(drive * x, -1, 1); mix * (1.5 * s - 0.5 * s * s * s) + (1 - mix) * x",
    variables: { x: floats(128, -1, 1), drive: 1.7, mix: 0.6 },
    out: new Float32Array(128),
    loop: `for (let i = 0; i < n; i++) {
      const dry = x[i], driven = drive * dry, s = driven > 1 ? 1 : driven < -1 ? -1 : driven;
      out[i] = mix * (1.5 * s - 0.5 * s * s * s) + (1 - mix) * dry;
    }`,
    n: 128,
  };
  const arithmetic = {
    name: "13 operations",
    formula: "(a * b + c) * (a - b) + (c * c - a) * 0.3 + (b + 2) * c - a * 1.5",
    variables: { a: doubles(n, -1, 1), b: doubles(n, -1, 1), c: doubles(n, -1, 1) },
    out: new Float64Array(n),
    loop: `for (let i = 0; i < n; i++) {
      const p = a[i], q = b[i], r = c[i];
      out[i] = (p * q + r) * (p - q) + (r * r - p) * 0.3 + (q + 2) * r - p * 1.5;
    }`,
    n,
  };
  const gelu = {
    name: "GELU",
    formula: "0.5 * x * (1 + tanh(sqrt(2 / PI) * (x + 0.044715 * x**3)))",
    variables: { x: floats(n, -4, 4) },
    out: new Float32Array(n),
    loop: `const scale = Math.sqrt(2 / Math.PI);
      for (let i = 0; i < n; i++) { const t = x[i]; out[i] = 0.5 * t * (1 + Math.tanh(scale * (t + 0.044715 * t * t * t))); }`,
    n,
  };
  const greeks = {
    name: "Black-Scholes with Greeks",
    formula: `root = sqrt(T); w = v * root; d = (log(S / K) + (r + v**2 / 2) * T) / w;
      density = exp(-d**2 / 2) / sqrt(2 * PI); owed = K * exp(-r * T) * normcdf(d - w); delta = normcdf(d);
      [S * delta - owed, delta, density / (S * w), S * density * root, -S * density * v / (2 * root) - r * owed]`,
    variables: {
      S: doubles(n, 50, 150),
      K: doubles(n, 50, 150),
      T: doubles(n, 0.1, 3),
      v: doubles(n, 0.1, 0.6),
      r: 0.03,
    },
    out: Array.from({ length: 5 }, () => new Float64Array(n)),
    loop: `const [price, deltas, gamma, vega, theta] = out, scale = 1 / Math.sqrt(2 * Math.PI);
      for (let i = 0; i < n; i++) {
        const s = S[i], t = T[i], sd = v[i], root = Math.sqrt(t), w = sd * root;
        const d = (Math.log(s / K[i]) + (r + sd * sd / 2) * t) / w;
        const density = Math.exp(-d * d / 2) * scale, owed = K[i] * Math.exp(-r * t) * ndtr(d - w), delta = ndtr(d);
        price[i] = s * delta - owed; deltas[i] = delta; gamma[i] = density / (s * w);
        vega[i] = s * density * root; theta[i] = -s * density * sd / (2 * root) - r * owed;
      }`,
    extra: { ndtr: requirePeer("cephes").ndtr },
    n,
  };
  return [
    [waveshaper, 1.5],
    [arithmetic, 1.1],
    [gelu, 8],
    [greeks, 3],
    [layerNorm(floats, 512, 768), 3],
    [rowSoftmax(floats, 10_000, 10), 2],
    [rowMoments(doubles, 10_000, 10), 1],
    [cosineSimilarity(floats, 10_000, 768), 1.3],
  ];
}

/** Each text is new, so that no engine has its wasm already. */
async function compiling(): Promise<Row> {
  const { fuse } = await loadEntry("fuse");
  const x = new Float32Array(128);
  let serial = 0;
  const text = (): string => {
    const operators = [...(serial++).toString(3).padStart(25, "0")].map((digit) => "+-*"[Number(digit)]);
    return operators.reduce(
      (rest, operator, k) => (k % 8 === 7 ? `exp(${rest}) + x` : `(${rest}) * x ${operator} ${k}.5`),
      "x",
    );
  };
  const { ours } = await versus(() => fuse(text())({ x }), {}, 1e6);
  return {
    table: "compiling, ms",
    name: "50 operations, and one call",
    ours,
    rival: "target",
    theirs: 2,
    least: 1,
  };
}

export default async function* suite(context: Context): AsyncIterable<Row> {
  for (const [job, least] of jobs(context)) yield { table: "whole jobs", ...(await timeJob(job)), least };
  yield await compiling();
}
