/** Rows of every width and precision against their loops. */
import { drawing, timeJob } from "../job.ts";
import { columnMoments, layerNorm, rowArgmax, rowMoments, rowSoftmax } from "../row-jobs.ts";
import type { Context, Row } from "../suite.ts";

const WIDTHS = [2, 3, 10, 100, 1000, 100_000];
const ELEMENTS = 400_000;

export default async function* suite({ random }: Context): AsyncIterable<Row> {
  for (const [table, Type, jobs] of [
    ["rows f32", Float32Array, [layerNorm, rowSoftmax, rowArgmax, columnMoments]],
    ["rows f64", Float64Array, [layerNorm, rowMoments, columnMoments]],
    ["rows f16", Float16Array, [layerNorm]],
  ] as const) {
    for (const job of jobs) {
      for (const columns of WIDTHS)
        yield {
          table,
          ...(await timeJob(job(drawing(random, Type), Math.round(ELEMENTS / columns), columns))),
          least: 1,
        };
    }
  }
}
