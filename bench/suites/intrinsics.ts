/** Conversions of bfloat16 and fp8, and CUDA's integer intrinsics, against the loops that one would write. */
import { loadEntry } from "../../tools/facts/library.ts";
import { arrayPass, versus, type Context, type Row } from "../suite.ts";
import { compilePass } from "../timing.ts";

/** Rounds the bits of an f32 to fp8, given its fraction bits, its bias and its last finite code. */
const toFp8 = (fraction: number, bias: number, last: number): string => `
  const x = words[i], size = x & 0x7fffffff, sign = (x >>> 24) & 0x80;
  if (size > 0x7f800000) out[i] = 0x7f;
  else if (size < ${(128 - bias) << 23}) out[i] = sign | (Math.abs(floats[i]) * ${1 << (bias + fraction - 1)} + 0x18000000000000 - 0x18000000000000);
  else out[i] = sign | Math.min((size - ${((127 - bias) << 23) - (1 << (22 - fraction)) + 1} + ((size >> ${23 - fraction}) & 1)) >> ${23 - fraction}, ${last});`;

const TO_NARROW = {
  Bfloat16: `const x = words[i]; out[i] = (x & 0x7fffffff) > 0x7f800000 ? 0x7fc0 : (x + 0x7fff + ((x >> 16) & 1)) >> 16;`,
  E4m3: toFp8(3, 7, 0x7e),
  E5m2: toFp8(2, 15, 0x7b),
};

const popc = (word: string): string =>
  `(t = ${word}, t -= (t >>> 1) & 0x55555555, t = (t & 0x33333333) + ((t >>> 2) & 0x33333333), Math.imul((t + (t >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24)`;
const brev = (word: string): string =>
  `(t = ${word}, t = ((t >>> 1) & 0x55555555) | ((t & 0x55555555) << 1), t = ((t >>> 2) & 0x33333333) | ((t & 0x33333333) << 2),
    t = ((t >>> 4) & 0x0f0f0f0f) | ((t & 0x0f0f0f0f) << 4), (t << 24) | ((t & 0xff00) << 8) | ((t >>> 8) & 0xff00) | (t >>> 24))`;
const byteOf = (k: number): string =>
  `((((z >> ${4 * k}) & 4 ? y : x) >>> (8 * ((z >> ${4 * k}) & 3))) & 255) << ${8 * k}`;

/** The name, the class and number of the operands, and an element. `lo` and `hi` are the words of a 64-bit x. */
const INTEGER: [string, { new (buffer: ArrayBuffer): unknown }, number, string][] = [
  ["abs", Int32Array, 1, "(x ^ (x >> 31)) - (x >> 31)"],
  ["max", Int32Array, 2, "Math.max(x, y)"],
  ["umin", Uint32Array, 2, "Math.min(x, y)"],
  ["hadd", Int32Array, 2, "(x & y) + ((x ^ y) >> 1)"],
  ["urhadd", Uint32Array, 2, "(x | y) - ((x ^ y) >>> 1)"],
  ["sad", Int32Array, 3, "Math.abs(x - y) + z"],
  ["mul24", Int32Array, 2, "Math.imul((x << 8) >> 8, (y << 8) >> 8)"],
  ["mulhi", Int32Array, 2, "Math.round((x * y - (Math.imul(x, y) >>> 0)) / 0x100000000)"],
  ["clz", Int32Array, 1, "Math.clz32(x)"],
  ["ffs", Int32Array, 1, "32 - Math.clz32(x & -x)"],
  ["popc", Uint32Array, 1, popc("x | 0")],
  ["brev", Uint32Array, 1, brev("x | 0")],
  ["byte_perm", Uint32Array, 3, [0, 1, 2, 3].map(byteOf).join(" | ")],
  ["llabs", BigInt64Array, 1, "x < 0n ? BigInt.asIntN(64, -x) : x"],
  ["llmax", BigInt64Array, 2, "x > y ? x : y"],
  ["ullmin", BigUint64Array, 2, "x < y ? x : y"],
  ["umul64hi", BigUint64Array, 2, "(x * y) >> 64n"],
  ["clzll", BigInt64Array, 1, "hi === 0 ? 32 + Math.clz32(lo) : Math.clz32(hi)"],
  ["popcll", BigUint64Array, 1, `${popc("lo")} + ${popc("hi")}`],
];

export default async function* suite({ random, length }: Context): AsyncIterable<Row> {
  const [half, cuda] = [await loadEntry("half"), await loadEntry("cuda")];
  const loop = (body: string, scope: Record<string, unknown>): Parameters<typeof versus>[1] => ({
    "JS loop": compilePass(`for (let i = 0; i < ${length}; i++) { ${body} }`, scope),
  });

  const doubles = Float64Array.from({ length }, () => random.uniform(-100, 100));
  const floats = Float32Array.from(doubles);
  const words = new Int32Array(floats.buffer);
  for (const [stem, body] of Object.entries(TO_NARROW)) {
    const [pack, unpack] = [half[`to${stem}`], half[`from${stem}`]];
    const packed = pack(floats);
    const bits = stem === "Bfloat16" ? new Uint16Array(packed) : new Uint8Array(packed);
    const table = Float32Array.from({ length: 256 }, (_, code) => unpack(code));
    const scope = { doubles, floats, words, bits, table, out: bits.slice() };
    for (const [name, f, operand, theirs] of [
      [`to${stem} from f32`, pack, floats, body],
      [`to${stem} from f64`, pack, doubles, `floats[i] = doubles[i]; ${body}`],
      [
        `from${stem}`,
        unpack,
        packed,
        stem === "Bfloat16" ? "words[i] = bits[i] << 16;" : "floats[i] = table[bits[i]];",
      ],
    ]) {
      const times = await versus(arrayPass(f, [operand]), loop(theirs, scope), length);
      yield { table: "bfloat16 and fp8 conversions", name, ...times, least: 2 };
    }
  }

  const noise = [0, 1, 2].map(() =>
    Uint32Array.from({ length: 2 * length }, () => random.integer(0, 0xffffffff)),
  );
  for (const [name, Type, count, element] of INTEGER) {
    const operands = noise
      .slice(0, count)
      .map(({ buffer }) => (new Type(buffer) as Int32Array).subarray(0, length));
    const f = cuda[`__nv_${name}`];
    const reads = /\bhi\b/.test(element)
      ? "lo = words[2 * i], hi = words[2 * i + 1]"
      : operands.map((_, k) => `${"xyz"[k]} = a${k}[i]`).join(", ");
    const [a0, a1, a2] = operands;
    const scope = { a0, a1, a2, words: new Int32Array(noise[0].buffer), out: f(...operands) };
    const times = await versus(
      arrayPass(f, operands),
      loop(`let t; const ${reads}; out[i] = ${element};`, scope),
      length,
    );
    yield { table: "integer intrinsics", name, ...times, least: 1 };
  }
}
