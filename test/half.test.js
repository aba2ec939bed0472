import { Float16Array as Ponyfill } from "@petamoriken/float16";
import { describe, expect, test } from "vitest";
import { exp, mul, sin, strided } from "lanemath";
import * as half from "lanemath/half";
import { stepFrom, twoTo } from "../tools/reference/floats.ts";
import { everyCode, NARROW_FORMATS } from "../tools/reference/narrow.ts";
import { Random } from "../tools/reference/random.ts";

const { asHalf, fromHalf, HalfBits, toHalf } = half;
const everyPattern = Uint16Array.from({ length: 0x10000 }, (_, bits) => bits);

describe.each(NARROW_FORMATS)("$stem", (format) => {
  const { stem, signBit, last, saturates, sizeOf, valueOf } = format;
  const [pack, unpack] = [half[`to${stem}`], half[`from${stem}`]];
  const overflow = saturates ? last : last + 1;

  test("unpacks every pattern, to f32, to f64 and alone", () => {
    const codes = everyCode(format);
    const [floats, doubles] = [
      unpack(codes),
      mul(half[`as${stem}`](codes), 1, new Float64Array(codes.length)),
    ];
    expect(floats).toBeInstanceOf(Float32Array);
    const isWrong = (code) =>
      [floats[code], doubles[code], unpack(code)].some((x) => !Object.is(x, valueOf(code)));
    expect(codes.filter(isWrong).length).toBe(0);
  });

  test.each([
    ["f64", Float64Array],
    ["f32", Float32Array],
  ])("packs every value, every tie and both sides of it, from %s", (precision, Type) => {
    const cases = [];
    for (let bits = 0; bits <= last; bits++) {
      const tie = (sizeOf(bits) + sizeOf(bits + 1)) / 2;
      const next = Math.min(bits + 1, overflow);
      cases.push([sizeOf(bits), bits], [tie, bits & 1 ? next : bits]);
      cases.push([stepFrom(tie, -1, precision), bits], [stepFrom(tie, 1, precision), next]);
    }
    cases.push(
      [Infinity, overflow],
      [stepFrom(Infinity, -1, precision), overflow],
      [stepFrom(0, 1, precision), 0],
    );
    const signed = cases.flatMap(([x, bits]) => [
      [x, bits],
      [-x, bits | signBit],
    ]);
    const packed = pack(Type.from(signed, ([x]) => x));
    expect(signed.filter(([x, bits], i) => packed[i] !== bits || pack(x) !== bits).slice(0, 4)).toEqual([]);
  });

  test("gives one NaN, whatever the sign and payload", () => {
    const floats = new Float32Array(Uint32Array.of(0x7f800001, 0xffffffff, 0x7fc00000).buffer);
    const doubles = new Float64Array(BigUint64Array.of(0x7ff0000000000001n, 0xffffffffffffffffn).buffer);
    const nan = stem === "Bfloat16" ? 0x7fc0 : signBit - 1;
    expect([...pack(floats), ...pack(doubles), pack(NaN)]).toEqual(Array(6).fill(nan));
  });

  test("gives an element the same bits at any place, beside any other", () => {
    const values = [
      NaN,
      Infinity,
      -Infinity,
      -0,
      1.7,
      sizeOf(1) * (0.5 + twoTo(-20)),
      -sizeOf(1) * (1.5 - twoTo(-40)),
    ];
    const random = new Random(2);
    for (let length = 1; length < 200; length++) {
      const doubles = Float64Array.from({ length }, () =>
        random.uniform() < 0.2 ? random.pick(values) : 0.3,
      );
      for (const array of [doubles, Float32Array.from(doubles)]) {
        const wanted = Array.from(array, format.round);
        expect([Array.from(pack(array), valueOf), [...unpack(pack(array))]]).toEqual([wanted, wanted]);
      }
    }
  });

  test("refuses what is not bits", () => {
    for (const bits of [1.5, -1, 2 * signBit]) expect(() => unpack(bits)).toThrow(RangeError);
    for (const bits of [[1], new Float32Array(1), "1"]) expect(() => unpack(bits)).toThrow(TypeError);
    expect(() => pack([1], new Float32Array(1))).toThrow(TypeError);
  });
});

test("asHalf shares the memory of any view", () => {
  const buffer = new ArrayBuffer(12);
  const views = [
    new Uint16Array(buffer, 2, 2),
    new Ponyfill(buffer, 2, 2),
    Buffer.from(buffer, 2, 4),
    new DataView(buffer, 2, 4),
  ];
  for (const view of views) {
    const halves = asHalf(view);
    expect([halves.constructor, halves.buffer === buffer, halves.byteOffset, halves.length]).toEqual([
      HalfBits,
      true,
      2,
      2,
    ]);
  }
});

test("parts and copies of HalfBits stay halves", () => {
  const halves = toHalf([0, 1, 2]);
  for (const part of [halves.subarray(0, 1), halves.slice(0, 1), new HalfBits(Uint16Array.of(0))]) {
    expect(exp(part)).toEqual(new HalfBits(Uint16Array.of(0x3c00)));
  }
});

test("the table serves strided, reversed and in-place calls", () => {
  const wanted = toHalf(sin(fromHalf(everyPattern, new Float64Array(0x10000))));
  const halves = new HalfBits(everyPattern);
  sin(strided(halves, -1), halves);
  expect(fromHalf(halves).toReversed()).toEqual(fromHalf(wanted));
});
