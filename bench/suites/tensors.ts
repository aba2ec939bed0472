/** Layer norm and softmax through `fuse`, beside the tensor libraries. Every side takes a typed array and gives one. */
import { drawing, timeJob, type Job } from "../job.ts";
import { hasArrayPeers, onnxPass, startTfjs } from "../peers.ts";
import { layerNorm, rowSoftmax } from "../row-jobs.ts";
import type { Context, Row } from "../suite.ts";

const TOLERANCE = 1e-4;

/** A peer's result must be ours, or its time would be that of another job. */
function checkAgreement({ name, out }: Job, rival: string, theirs: Float64Array): void {
  if (!(out as Float64Array).every((ours, i) => Math.abs(ours - theirs[i]) < TOLERANCE))
    throw new Error(`${name}: ${rival} gives another result`);
}

export default async function* suite({ random }: Context): AsyncIterable<Row> {
  if (!hasArrayPeers) return;
  const tf = await startTfjs();
  /** tfjs has no operator for it. `moments` would subtract the mean a second time. */
  function tfjsLayerNorm(x: unknown, gain: unknown, bias: unknown): unknown {
    const centred = tf.sub(x, tf.mean(x, 1, true));
    const scale = tf.rsqrt(tf.add(tf.mean(tf.square(centred), 1, true), 1e-5));
    return tf.add(tf.mul(tf.mul(centred, scale), gain), bias);
  }

  for (const [makeJob, rows, columns, operator, inTfjs] of [
    [layerNorm, 512, 768, "LayerNormalization", tfjsLayerNorm],
    [rowSoftmax, 10_000, 10, "Softmax", tf.softmax],
    [rowSoftmax, 8, 50_257, "Softmax", tf.softmax],
  ] as const) {
    const job = makeJob(drawing(random, Float32Array), rows, columns);
    const { x, ...vectors } = job.variables as Record<string, Float64Array & { array: Float64Array }>;
    const operands: Parameters<typeof onnxPass>[1] = [[x.array, [rows, columns]]];
    for (const vector of Object.values(vectors)) operands.push([vector, [columns]]);

    const session = await onnxPass(operator, operands, "f32");
    const rivals = {
      onnxruntime: async () => (await session()).out.data,
      "tfjs-wasm"() {
        // The data is read outside `tidy`, which would search a returned array for tensors, element by element.
        const result = tf.tidy(() => inTfjs(...operands.map((operand) => tf.tensor(...operand))));
        const data = result.dataSync();
        result.dispose();
        return data;
      },
    };
    for (const [rival, pass] of Object.entries(rivals)) {
      const times = await timeJob(job, { [rival]: pass });
      checkAgreement(job, rival, await pass());
      yield { table: `tensors, ${rival}`, ...times };
    }
  }
}
