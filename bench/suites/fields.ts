/** Ten formulas from colour, signal processing, geodesy and statistics, each at three lengths. */
import { drawing, timeJob, type Job } from "../job.ts";
import type { Context, Row } from "../suite.ts";

const LENGTHS = [128, 65_536, 10_000_019];

interface Field extends Pick<Job, "name" | "formula" | "loop"> {
  Type: Float32ArrayConstructor | Float64ArrayConstructor;
  /** A range for each array, or a number. */
  variables: Record<string, [from: number, to: number] | number>;
  /** The class of `out`, if not Type. A formula that gives a number has null. */
  Out?: Uint8ClampedArrayConstructor | null;
}

const each = (body: string): string => `for (let i = 0; i < n; i++) { ${body} }`;
const total = (body: string): string => `let total = 0; ${each(body)} return total;`;

const FIELDS: Field[] = [
  {
    name: "sRGB to linear",
    Type: Float32Array,
    formula: "c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055)**2.4",
    variables: { c: [0, 1] },
    loop: each("const t = c[i]; out[i] = t <= 0.04045 ? t / 12.92 : ((t + 0.055) / 1.055) ** 2.4;"),
  },
  {
    name: "luma to bytes",
    Type: Float32Array,
    formula: "255 * (0.2126 * r + 0.7152 * g + 0.0722 * b)",
    variables: { r: [0, 1], g: [0, 1], b: [0, 1] },
    Out: Uint8ClampedArray,
    loop: each("out[i] = 255 * (0.2126 * r[i] + 0.7152 * g[i] + 0.0722 * b[i]);"),
  },
  {
    name: "filmic tone curve",
    Type: Float32Array,
    formula: "clamp(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 0, 1)",
    variables: { x: [0, 4] },
    loop: each(
      "const t = x[i], y = t * (2.51 * t + 0.03) / (t * (2.43 * t + 0.59) + 0.14); out[i] = y > 1 ? 1 : y < 0 ? 0 : y;",
    ),
  },
  {
    name: "crossfade",
    Type: Float32Array,
    formula: "a + (b - a) * t",
    variables: { a: [-1, 1], b: [-1, 1], t: 0.3 },
    loop: each("const p = a[i]; out[i] = p + (b[i] - p) * t;"),
  },
  {
    name: "spectrum in decibels",
    Type: Float32Array,
    formula: "10 * log10(re**2 + im**2 + 1e-12)",
    variables: { re: [-1, 1], im: [-1, 1] },
    loop: each("const p = re[i], q = im[i]; out[i] = 10 * Math.log10(p * p + q * q + 1e-12);"),
  },
  {
    name: "root mean square",
    Type: Float32Array,
    formula: "sqrt(mean(x**2))",
    variables: { x: [-1, 1] },
    Out: null,
    loop: `let total = 0; ${each("const t = x[i]; total += t * t;")} return Math.sqrt(total / n);`,
  },
  {
    name: "haversine",
    Type: Float64Array,
    formula: "12742 * asin(sqrt(sin((lat - lat0) / 2)**2 + cos(lat0) * cos(lat) * sin((lon - lon0) / 2)**2))",
    variables: { lat: [-1.5, 1.5], lon: [-3, 3], lat0: 0.9, lon0: 0.1 },
    loop: `const c = Math.cos(lat0); ${each(`const p = Math.sin((lat[i] - lat0) / 2), q = Math.sin((lon[i] - lon0) / 2);
      out[i] = 12742 * Math.asin(Math.sqrt(p * p + c * Math.cos(lat[i]) * q * q));`)}`,
  },
  {
    name: "wrapped longitude",
    Type: Float64Array,
    formula: "mod(lon + 180, 360) - 180",
    variables: { lon: [-1000, 1000] },
    loop: each("const t = lon[i] + 180; out[i] = t - 360 * Math.floor(t / 360) - 180;"),
  },
  {
    name: "normal log-likelihood",
    Type: Float64Array,
    formula: "-0.5 * sum(((x - mu) / sd)**2) - size(x) * log(sd * sqrt(2 * PI))",
    variables: { x: [-3, 3], mu: 0.2, sd: 1.3 },
    Out: null,
    loop: `let total = 0; ${each("const z = (x[i] - mu) / sd; total += z * z;")} return -0.5 * total - n * Math.log(sd * Math.sqrt(2 * Math.PI));`,
  },
  {
    name: "logistic loss",
    Type: Float64Array,
    formula: "sum(max(z, 0) - z * y + log1p(exp(-abs(z))))",
    variables: { z: [-6, 6], y: [0, 1] },
    Out: null,
    loop: total("const t = z[i]; total += Math.max(t, 0) - t * y[i] + Math.log1p(Math.exp(-Math.abs(t)));"),
  },
];

export default async function* suite({ random }: Context): AsyncIterable<Row> {
  for (const n of LENGTHS) {
    for (const { Type, Out = Type, variables: ranges, ...field } of FIELDS) {
      const draw = drawing(random, Type);
      const variables = Object.fromEntries(
        Object.entries(ranges).map(([name, range]) => [
          name,
          typeof range === "number" ? range : draw(n, ...range),
        ]),
      );
      const row = await timeJob({ ...field, variables, out: Out ? new Out(n) : undefined, n });
      yield { table: `fields, n = ${n.toLocaleString("en")}`, ...row, least: 1 };
    }
  }
}
