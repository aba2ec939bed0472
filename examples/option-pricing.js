// Prices a European call by Monte Carlo on every core, and checks the price against Black-Scholes.
import { fuse } from "lanemath/fuse";
import { createPool } from "lanemath/parallel";

const option = { S: 100, K: 105, T: 1, r: 0.03, v: 0.2 };
const paths = 10_000_000;

// One uniform draw from each of `paths` equal strata. Workers read shared memory in place.
const u = new Float64Array(new SharedArrayBuffer(8 * paths));
for (let i = 0; i < paths; i++) u[i] = (i + Math.random()) / paths;

function showProgress(done, total) {
  const filled = Math.round((40 * done) / total);
  process.stdout.write(`\r[${"#".repeat(filled).padEnd(40)}] ${Math.round((100 * done) / total)}%`);
}

const pool = await createPool();
const start = performance.now();
const simulated = await pool.run(
  `price = S * exp((r - v**2 / 2) * T + v * sqrt(T) * normcdfinv(u));
   exp(-r * T) * sum(max(price - K, 0)) / paths`,
  { ...option, u, paths },
  { onProgress: showProgress },
);
console.log(`\n${paths} paths on ${pool.threads} threads in ${(performance.now() - start).toFixed(0)} ms`);
await pool.close();

const blackScholes = fuse(`
  d1 = (log(S / K) + (r + v**2 / 2) * T) / (v * sqrt(T));
  d2 = d1 - v * sqrt(T);
  S * normcdf(d1) - K * exp(-r * T) * normcdf(d2)`);
console.log(`Monte Carlo    ${simulated.toFixed(4)}`);
console.log(`Black-Scholes  ${blackScholes(option).toFixed(4)}`);
