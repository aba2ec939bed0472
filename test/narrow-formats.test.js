// What HalfBits, Bfloat16Bits, E4m3Bits and E5m2Bits share, as operands and outputs.
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import * as root from "lanemath";
import { fuse } from "lanemath/fuse";
import * as half from "lanemath/half";
import { createPool } from "lanemath/parallel";
import { stepFrom, twoTo } from "../tools/reference/floats.ts";
import { everyCode, NARROW_FORMATS } from "../tools/reference/narrow.ts";
import { Random } from "../tools/reference/random.ts";

const { add, exp, fdivide, fract, frexp, ldexp, mad, mul, nextafter, norm, sqrt, strided, ulpDistance } =
  root;
const { toBfloat16, toE4m3, toE5m2, toHalf } = half;

describe.each(NARROW_FORMATS)("$stem", (format) => {
  const { stem, Bare, signBit, last, saturates, sizeOf, valueOf, codeOf, round } = format;
  const [Bits, pack, unpack, mark] = [`${stem}Bits`, `to${stem}`, `from${stem}`, `as${stem}`].map(
    (name) => half[name],
  );
  const valuesOf = (bits) => Array.from(bits, valueOf);
  const finite = mark(everyCode(format).filter((code) => code % signBit <= last));
  const [largest, belowOne] = [sizeOf(last), sizeOf(codeOf(1) - 1)];
  const overflow = saturates ? largest : Infinity;

  test("its class takes bits and refuses values", () => {
    expect([Bits.name, Object.getPrototypeOf(Bits), pack([1]).constructor]).toEqual([
      `${stem}Bits`,
      Bare,
      Bits,
    ]);
    for (const misuse of [
      () => new Bits([1]),
      () => Bits.of(1),
      () => Bits.from([1]),
      () => mark(new Float32Array(2)),
    ])
      expect(misuse).toThrow(`to${stem}(values)`);
    const bits = Bare.of(codeOf(4), codeOf(4));
    for (const same of [new Bits(bits), Bits.from(bits), mark(bits).subarray(0), mark(bits).slice()])
      expect(sqrt(same)).toStrictEqual(pack([2, 2]));
    expect(mark(new DataView(bits.buffer)).buffer).toBe(bits.buffer);
    expect([...pack([4, 4], new Bare(2))]).toEqual([...bits]);
  });

  test.each(NARROW_FORMATS.filter((other) => other !== format))("is never taken for $stem", (other) => {
    const bits = half[`to${other.stem}`]([1, 2]);
    for (const misuse of [unpack, mark, (b) => pack([1, 2], b), (b) => new Bits(b), (b) => Bits.from(b)])
      expect(() => misuse(bits)).toThrow(TypeError);
    expect(Array.from(bits, other.valueOf)).toEqual([1, 2]);
    expect(valuesOf(pack(bits))).toEqual([1, 2]);
  });

  test("arithmetic is rounded once", () => {
    const random = new Random(3);
    // Within these, the sum and the product of two values are exact in f64.
    const draw = () =>
      Array.from({ length: 3001 }, () => round(random.sign() * random.pattern(twoTo(-16), twoTo(16), "f32")));
    const [x, y, z] = [draw(), draw(), draw()];
    expect(valuesOf(add(pack(x), pack(y)))).toEqual(x.map((a, i) => round(a + y[i])));
    expect(valuesOf(mul(pack(x), pack(y)))).toEqual(x.map((a, i) => round(a * y[i])));
    expect(valuesOf(mad(pack(x), pack(y), pack(z)))).toEqual(x.map((a, i) => round(round(a * y[i]) + z[i])));
    const halfStep = (sizeOf(codeOf(1) + 1) - 1) / 2;
    expect([...add(pack([1]), stepFrom(halfStep, 1, "f64"))]).toEqual([codeOf(1) + 1]);
  });

  test("is an output of any precision, and an integer operand", () => {
    for (const Type of [Float32Array, Float64Array])
      expect(valuesOf(fdivide(Type.of(1, 1, 1), Type.of(3, 0, -0), new Bits(3)))).toEqual([
        round(1 / 3),
        overflow,
        -overflow,
      ]);
    expect(valuesOf(sqrt(strided(pack([4, 0, 16]), -2), new Bits(2)))).toEqual([4, 2]);
    expect(ldexp(1, pack([3]))).toEqual(Float64Array.of(8));
    expect(norm(pack([1, 1]))).toBe(round(Math.SQRT2));
  });

  test("nextafter steps in it", () => {
    const above = (code) => (code === signBit ? 1 : code > signBit ? code - 1 : code + 1);
    const up = Array.from(finite, (code) => (code === last ? overflow : valueOf(above(code))));
    expect(valuesOf(nextafter(finite, Infinity))).toEqual(up);
    expect(valuesOf(nextafter(mul(finite, -1), -Infinity))).toEqual(up.map((x) => -x));
    expect(nextafter(finite, finite)).toEqual(finite);
    expect([...nextafter(1 + twoTo(-40), pack([0, 2]))]).toEqual([codeOf(1), codeOf(1) + 1]);
    expect(valuesOf(nextafter(Infinity, pack([0, NaN])))).toEqual([largest, NaN]);
  });

  test("ulpDistance counts in it", () => {
    const places = Float64Array.from(finite, (code) =>
      code < signBit ? last + code : last + signBit - code,
    );
    expect(ulpDistance(finite, -largest)).toEqual(places);
    expect([...ulpDistance(pack([largest, 1, NaN]), Float64Array.of(Infinity, 1 + twoTo(-20), 1))]).toEqual([
      1,
      0,
      Infinity,
    ]);
  });

  test("a fraction stays below 1 in it", () => {
    expect(fract(pack([-sizeOf(1)])).map(valuesOf)).toEqual([[belowOne], [-1]]);
    expect(valuesOf(fract([-1e-30], [new Bits(1), new Bits(1)])[0])).toEqual([belowOne]);
    expect(valuesOf(frexp([1 - 1e-9], [new Bits(1), new Int32Array(1)])[0])).toEqual([belowOne]);
  });

  test("a formula takes and gives it", () => {
    expect(fuse("x / 3 * y")({ x: pack([1, 2]), y: pack([3, 6]) })).toStrictEqual(pack([1, 4]));
    expect([...fuse("nextafter(x, 2)")({ x: pack([1]) })]).toEqual([codeOf(1) + 1]);
    expect(valuesOf(fuse("[f, whole] = fract(x); f")({ x: pack([-sizeOf(1)]) }))).toEqual([belowOne]);
  });

  test("a copy of the library that lacks the class still reads and writes it", async () => {
    const stdin = { contents: 'export { mul } from "./build/dist/index.js";', resolveDir: "." };
    const [{ text }] = (await build({ stdin, bundle: true, format: "esm", write: false })).outputFiles;
    const copy = await import(`data:text/javascript,${encodeURIComponent(text)}`);
    const halved = valuesOf(finite).map((x) => round(x / 2));
    expect(copy.mul(finite, 0.5).constructor.name).toBe(Bits.name);
    expect(valuesOf(copy.mul(finite, 0.5))).toEqual(halved);
    expect(valuesOf(copy.mul(finite, Float32Array.of(0.5), new Bits(finite.length)))).toEqual(halved);
  });
});

test("a pool's workers read and write every format", async () => {
  const pool = await createPool({ threads: 2 });
  try {
    for (const { stem, codeOf } of NARROW_FORMATS) {
      const x = half[`to${stem}`](new Float32Array(400_000).fill(2));
      const got = await pool.run("nextafter(x * 2, 9)", { x });
      expect([got.constructor, new Set(got)]).toEqual([x.constructor, new Set([codeOf(4) + 1])]);
    }
  } finally {
    await pool.close();
  }
});

describe("two narrow formats in one call", () => {
  test("are computed in f64 and give f32, with or without out", () => {
    const [x, y] = [toHalf(Array.from({ length: 500 }, (_, i) => i / 7)), toE4m3([0.3])];
    const wanted = Float32Array.from(root.pow(half.fromHalf(x, new Float64Array(500)), 0.3125));
    expect(root.pow(x, y)).toStrictEqual(wanted);
    expect(root.pow(x, y, new Float32Array(500))).toStrictEqual(wanted);
    expect(fuse("x + y")({ x: toBfloat16([256]), y: toE5m2([0.25]) })).toStrictEqual(Float32Array.of(256.25));
  });

  test("step in f32, and are counted in the coarser", () => {
    expect(nextafter(toBfloat16([1]), toHalf([2]))).toStrictEqual(Float32Array.of(1 + twoTo(-23)));
    expect(ulpDistance(toHalf([1]), toE5m2([2]))).toEqual(Float64Array.of(4));
  });

  test("share no table", () => {
    const zeros = new Float32Array(70_000);
    for (const pack of [toHalf, toBfloat16, toE4m3, toE5m2]) {
      expect(exp(pack(zeros)).at(-1)).toBe(pack(1));
      expect(exp(pack(zeros), toBfloat16(zeros)).at(-1)).toBe(0x3f80);
    }
  });
});
