/** Jobs over the rows or the columns of a matrix, at any size. */
import { loadEntry } from "../tools/facts/library.ts";
import type { drawing, Job } from "./job.ts";

const { matrix } = await loadEntry("fuse");

export type RowJob = (draw: ReturnType<typeof drawing>, rows: number, columns: number) => Job;

const sized = (name: string, rows: number, columns: number): Pick<Job, "name" | "n" | "extra"> => ({
  name: `${name}, ${rows} × ${columns}`,
  n: rows * columns,
  extra: { rows, columns },
});

export const layerNorm: RowJob = (draw, rows, columns) => ({
  ...sized("layer norm", rows, columns),
  formula: "(x - mean(x, axis=1)) / sqrt(var(x, axis=1) + 1e-5) * gain + bias",
  variables: {
    x: matrix(draw(rows * columns, -3, 3), columns),
    gain: draw(columns, 0.5, 2),
    bias: draw(columns, -1, 1),
  },
  out: draw(rows * columns, 0, 0),
  loop: `for (let start = 0; start < n; start += columns) {
    let sum = 0, squares = 0;
    for (let j = 0; j < columns; j++) sum += x[start + j];
    const mean = sum / columns;
    for (let j = 0; j < columns; j++) { const d = x[start + j] - mean; squares += d * d; }
    const scale = 1 / Math.sqrt(squares / columns + 1e-5);
    for (let j = 0; j < columns; j++) out[start + j] = (x[start + j] - mean) * scale * gain[j] + bias[j];
  }`,
});

export const rowSoftmax: RowJob = (draw, rows, columns) => ({
  ...sized("softmax", rows, columns),
  formula: "e = exp(x - max(x, axis=1)); e / sum(e, axis=1)",
  variables: { x: matrix(draw(rows * columns, -8, 8), columns) },
  out: draw(rows * columns, 0, 0),
  loop: `for (let start = 0; start < n; start += columns) {
    const end = start + columns;
    let top = -Infinity, total = 0;
    for (let i = start; i < end; i++) if (x[i] > top) top = x[i];
    for (let i = start; i < end; i++) total += out[i] = Math.exp(x[i] - top);
    const scale = 1 / total;
    for (let i = start; i < end; i++) out[i] *= scale;
  }`,
});

export const rowMoments: RowJob = (draw, rows, columns) => ({
  ...sized("mean and variance", rows, columns),
  formula: "[mean(x, axis=1), var(x, axis=1)]",
  variables: { x: matrix(draw(rows * columns, 0, 9), columns) },
  out: [new Float64Array(rows), new Float64Array(rows)],
  loop: `const [means, variances] = out;
  for (let row = 0, start = 0; row < rows; row++, start += columns) {
    let sum = 0, squares = 0;
    for (let j = 0; j < columns; j++) sum += x[start + j];
    const mean = means[row] = sum / columns;
    for (let j = 0; j < columns; j++) { const d = x[start + j] - mean; squares += d * d; }
    variances[row] = squares / columns;
  }`,
});

export const cosineSimilarity: RowJob = (draw, rows, columns) => ({
  ...sized("cosine similarity", rows, columns),
  formula: "sum(A * q, axis=1) / sqrt(sum(A * A, axis=1) * sum(q * q))",
  variables: { A: matrix(draw(rows * columns, -1, 1), columns), q: draw(columns, -1, 1) },
  out: new Float64Array(rows),
  loop: `let own = 0;
  for (let j = 0; j < columns; j++) own += q[j] * q[j];
  for (let row = 0, start = 0; row < rows; row++, start += columns) {
    let dot = 0, squares = 0;
    for (let j = 0; j < columns; j++) { const a = A[start + j]; dot += a * q[j]; squares += a * a; }
    out[row] = dot / Math.sqrt(squares * own);
  }`,
});

export const rowArgmax: RowJob = (draw, rows, columns) => ({
  ...sized("argmax", rows, columns),
  formula: "argmax(x, axis=1)",
  variables: { x: matrix(draw(rows * columns, -8, 8), columns) },
  out: new Int32Array(rows),
  loop: `for (let row = 0, start = 0; row < rows; row++, start += columns) {
    let top = x[start], index = 0;
    for (let j = 1; j < columns; j++) if (x[start + j] > top) { top = x[start + j]; index = j; }
    out[row] = index;
  }`,
});

export const columnMoments: RowJob = (draw, rows, columns) => ({
  ...sized("column mean and sd", rows, columns),
  formula: "[mean(x, axis=0), std(x, axis=0)]",
  variables: { x: matrix(draw(rows * columns, 0, 9), columns) },
  out: [new Float64Array(columns), new Float64Array(columns)],
  loop: `const means = out[0].fill(0), sds = out[1].fill(0);
  for (let start = 0; start < n; start += columns) for (let j = 0; j < columns; j++) means[j] += x[start + j];
  for (let j = 0; j < columns; j++) means[j] /= rows;
  for (let start = 0; start < n; start += columns)
    for (let j = 0; j < columns; j++) { const d = x[start + j] - means[j]; sds[j] += d * d; }
  for (let j = 0; j < columns; j++) sds[j] = Math.sqrt(sds[j] / rows);`,
});
