/** Five real jobs through `fuse`, against one hand-fused loop over Math and the fastest scalar peer. */
import { loadEntry } from "../../tools/facts/library.ts";
import { timeJob, type Job } from "../job.ts";
import { requirePeer } from "../peers.ts";
import type { Context, Row } from "../suite.ts";

const MILLION = 1_000_003;

async function workloads({ random }: Context): Promise<Job[]> {
  const { strided } = await loadEntry();
  const { HalfBits } = (await loadEntry("half")) as unknown as { HalfBits: Uint16ArrayConstructor };
  const { ndtr, lgam } = requirePeer("cephes");
  const draw = (length: number, from: number, to: number): Float64Array =>
    Float64Array.from({ length }, () => random.uniform(from, to));
  const points = draw(2 * MILLION, -1.4, 1.4);
  return [
    {
      name: "softmax",
      formula: "e = exp(x - max(x)); e / sum(e)",
      variables: { x: Float32Array.from(draw(151936, -12, 12)) },
      out: new Float32Array(151936),
      loop: `let top = -Infinity, total = 0;
        for (let i = 0; i < n; i++) if (x[i] > top) top = x[i];
        for (let i = 0; i < n; i++) total += out[i] = Math.exp(x[i] - top);
        for (let i = 0; i < n; i++) out[i] /= total;`,
      n: 151936,
    },
    {
      name: "Black-Scholes",
      formula: `d1 = (log(S / K) + (r + v**2 / 2) * T) / (v * sqrt(T));
        d2 = d1 - v * sqrt(T);
        S * normcdf(d1) - K * exp(-r * T) * normcdf(d2)`,
      variables: {
        S: draw(MILLION, 50, 150),
        K: draw(MILLION, 50, 150),
        T: draw(MILLION, 0.1, 3),
        v: draw(MILLION, 0.1, 0.6),
        r: 0.03,
      },
      out: new Float64Array(MILLION),
      loop: `for (let i = 0; i < n; i++) {
          const spread = v[i] * Math.sqrt(T[i]), d1 = (Math.log(S[i] / K[i]) + (r + v[i] * v[i] / 2) * T[i]) / spread;
          out[i] = S[i] * ndtr(d1) - K[i] * Math.exp(-r * T[i]) * ndtr(d1 - spread);
        }`,
      extra: { ndtr },
      n: MILLION,
    },
    {
      // Both sides write to a second array of points, since a repeated pass in place would leave the latitudes behind.
      name: "Web Mercator",
      formula: "R * log(tan(PI / 4 + lat / 2))",
      variables: { lat: strided(points, 2, 1), R: 6378137 },
      out: strided(points.slice(), 2, 1),
      loop: "for (let i = 1; i < 2 * n; i += 2) projected[i] = R * Math.log(Math.tan(Math.PI / 4 + points[i] / 2));",
      extra: { points, projected: points.slice() },
      n: MILLION,
    },
    {
      name: "sigmoid to halves",
      formula: "1 / (1 + exp(-x))",
      variables: { x: Float32Array.from(draw(MILLION, -8, 8)) },
      out: new HalfBits(MILLION),
      loop: "for (let i = 0; i < n; i++) halves[i] = 1 / (1 + Math.exp(-x[i]));",
      extra: { halves: new Float16Array(MILLION) },
      n: MILLION,
    },
    {
      name: "Poisson likelihood",
      formula: "sum(k * log(rate) - rate - lgamma(k + 1))",
      variables: { k: draw(1000, 0, 50).map(Math.floor), rate: draw(1000, 0.5, 50) },
      loop: "let total = 0; for (let i = 0; i < n; i++) total += k[i] * Math.log(rate[i]) - rate[i] - lgam(k[i] + 1); sink[0] = total;",
      extra: { lgam, sink: new Float64Array(1) },
      n: 1000,
    },
  ];
}

export default async function* suite(context: Context): AsyncIterable<Row> {
  for (const job of await workloads(context))
    yield { table: "formulas", ...(await timeJob(job)), least: 3, mean: 5 };
}
