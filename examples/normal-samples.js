// Turns a million uniform samples into normal ones, and times a function that Math has beside a plain loop.
import { erfinv, mul, sin } from "lanemath";

const count = 1_000_000;
const uniform = Float32Array.from({ length: count }, () => (2 * Math.random() - 1) * 0.9999999);
const normal = new Float32Array(count);

function time(label, job) {
  let best = Infinity;
  for (let run = 0; run < 10; run++) {
    const start = performance.now();
    job();
    best = Math.min(best, performance.now() - start);
  }
  console.log(`${label.padEnd(28)} ${best.toFixed(1).padStart(5)} ms`);
}

time("√2·erfinv(u), lanemath", () => mul(erfinv(uniform, normal), Math.SQRT2, normal));
const mean = normal.reduce((sum, z) => sum + z, 0) / count;
const variance = normal.reduce((sum, z) => sum + (z - mean) ** 2, 0) / count;
console.log(`  ${count} samples: mean ${mean.toFixed(3)}, variance ${variance.toFixed(3)}\n`);

const sines = new Float32Array(count);
time("sin(z), lanemath", () => sin(normal, sines));
time("sin(z), a loop over Math", () => {
  for (let i = 0; i < count; i++) sines[i] = Math.sin(normal[i]);
});
