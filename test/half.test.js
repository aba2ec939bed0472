import { Float16Array as Ponyfill } from "@petamoriken/float16";
import { describe, expect, test } from "vitest";
import { exp, sin, strided } from "lanemath";
import { asHalf, fromBfloat16, fromHalf, HalfBits, toBfloat16, toHalf } from "lanemath/half";
import { stepFrom, twoTo } from "../tools/reference/floats.ts";

const everyPattern = Uint16Array.from({ length: 0x10000 }, (_, bits) => bits);

describe.each([
  { name: "binary16", pack: toHalf, unpack: fromHalf, fractionBits: 10, bias: 15 },
  { name: "bfloat16", pack: toBfloat16, unpack: fromBfloat16, fractionBits: 7, bias: 127 },
])("$name", ({ pack, unpack, fractionBits, bias }) => {
  const infinity = (2 * bias + 1) << fractionBits;
  /** The size of a pattern by the format's definition. That of infinity is the next power of two. */
  function sizeOf(bits) {
    const [exponent, fraction] = [bits >> fractionBits, bits % twoTo(fractionBits)];
    return (
      (fraction + (exponent > 0 ? twoTo(fractionBits) : 0)) *
      twoTo(Math.max(exponent, 1) - bias - fractionBits)
    );
  }
  function valueOf(bits) {
    const low = bits & 0x7fff;
    return (bits > 0x7fff ? -1 : 1) * (low > infinity ? NaN : low === infinity ? Infinity : sizeOf(low));
  }

  test("unpacks every pattern, in an array and alone", () => {
    const values = unpack(everyPattern);
    expect(values).toBeInstanceOf(Float32Array);
    expect(
      everyPattern.filter(
        (bits) => !Object.is(values[bits], valueOf(bits)) || !Object.is(unpack(bits), values[bits]),
      ).length,
    ).toBe(0);
  });

  test.each([
    ["f64", Float64Array],
    ["f32", Float32Array],
  ])("packs every value, every tie and both sides of it, from %s", (precision, Type) => {
    const cases = [];
    for (let bits = 0; bits < infinity; bits++) {
      const tie = (sizeOf(bits) + sizeOf(bits + 1)) / 2;
      cases.push([sizeOf(bits), bits], [tie, bits + (bits & 1)]);
      cases.push([stepFrom(tie, -1, precision), bits], [stepFrom(tie, 1, precision), bits + 1]);
    }
    cases.push(
      [Infinity, infinity],
      [stepFrom(Infinity, -1, precision), infinity],
      [stepFrom(0, 1, precision), 0],
    );
    const signed = cases.flatMap(([x, bits]) => [
      [x, bits],
      [-x, bits | 0x8000],
    ]);
    const packed = pack(Type.from(signed, ([x]) => x));
    expect(signed.filter(([x, bits], i) => packed[i] !== bits || pack(x) !== bits).slice(0, 4)).toEqual([]);
  });

  test("keeps NaN a NaN, whatever its payload", () => {
    const floats = new Float32Array(Uint32Array.of(0x7f800001, 0xffffffff, 0x7fc00000).buffer);
    const doubles = new Float64Array(BigUint64Array.of(0x7ff0000000000001n, 0xffffffffffffffffn).buffer);
    expect([...pack(floats), ...pack(doubles), pack(NaN)].map(valueOf)).toEqual(Array(6).fill(NaN));
  });

  test("refuses what is not bits", () => {
    for (const bits of [1.5, -1, 65536]) expect(() => unpack(bits)).toThrow(RangeError);
    for (const bits of [[1], new Float32Array(1), "1"]) expect(() => unpack(bits)).toThrow(TypeError);
    expect(() => pack([1], new Float32Array(1))).toThrow(TypeError);
  });
});

test("the two formats do not mix", () => {
  expect(toHalf([1])).toBeInstanceOf(HalfBits);
  expect(toBfloat16([1]).constructor).toBe(Uint16Array);
  expect(() => fromBfloat16(toHalf([1]))).toThrow(TypeError);
  expect(() => toBfloat16([1], new HalfBits(1))).toThrow(TypeError);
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
