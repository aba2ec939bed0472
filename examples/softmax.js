// Softmax with a temperature over a language model's vocabulary: one formula, with no temporary array.
import { fuse } from "lanemath/fuse";

const softmax = fuse("e = exp((x - max(x)) / temperature); e / sum(e)");
const entropy = fuse("-sum(p > 0 ? p * log2(p) : 0)");

const logits = Float32Array.from({ length: 151_936 }, () => 20 * Math.random() ** 8);
const p = new Float32Array(logits.length);

for (const temperature of [0.5, 1, 2]) {
  const start = performance.now();
  softmax({ x: logits, temperature }, p);
  const elapsed = performance.now() - start;
  console.log(
    `temperature ${temperature}: entropy ${entropy({ p }).toFixed(4)} bits, in ${elapsed.toFixed(2)} ms`,
  );
}
