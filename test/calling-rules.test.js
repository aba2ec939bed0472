import { runInNewContext } from "node:vm";
import { Float16Array as Ponyfill } from "@petamoriken/float16";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exp, lgamma_r, log, pow, sincos, strided } from "lanemath";
import { asHalf, HalfBits, toHalf } from "lanemath/half";

// The accuracy tests tie numbers and dense arrays to MPFR. These tie every other way of calling to those two.
const check = (...args) => fc.assert(fc.property(...args), { seed: 2027, numRuns: 150 });

/** Short, and on both sides of the direct route's limits and of one and two tiles. */
const lengths = fc.oneof(
  fc.integer({ min: 0, max: 40 }),
  fc.constantFrom(2047, 2048, 2049, 4095, 4096, 4097, 9001),
);
const ramp = (length, step = 0.37) => Array.from({ length }, (_, i) => 0.25 + ((i * step) % 5));
const sameValues = (got, wanted) => {
  expect(got.length).toBe(wanted.length);
  expect(Array.from(got).findIndex((value, i) => !Object.is(value, wanted[i]))).toBe(-1);
};

/** A subclass whose constructor takes a length alone. */
class Vector extends Float32Array {
  constructor(length) {
    super(Number(length));
  }
}

const KINDS = [
  { make: (v) => Vector.from(v), rank: 2 },
  { make: (v) => Float64Array.from(v), rank: 3 },
  { make: (v) => [...v], rank: 3 },
  { make: (v) => Int8Array.from(v), rank: 3 },
  { make: (v) => Buffer.from(v), rank: 3 },
  { make: (v) => Uint8ClampedArray.from(v), rank: 3 },
  { make: (v) => Int16Array.from(v), rank: 3 },
  { make: (v) => Int32Array.from(v), rank: 3 },
  { make: (v) => Uint32Array.from(v), rank: 3 },
  { make: (v) => runInNewContext("Float64Array").from(v), rank: 3 },
  { make: (v) => runInNewContext("Array").from(v), rank: 3 },
  { make: (v) => Float32Array.from(v), rank: 2 },
  { make: (v) => Float32Array.from([9, ...v, 9]).subarray(1, -1), rank: 2 },
  { make: (v) => runInNewContext("Float32Array").from(v), rank: 2 },
  { make: (v) => Object.assign(new Float32Array(new SharedArrayBuffer(4 * v.length)), v), rank: 2 },
  { make: (v) => Ponyfill.from(v), rank: 1 },
  { make: (v) => toHalf(v), rank: 1 },
  { make: (v) => Float16Array.from(v), rank: 1 },
];
const valuesOf = (array) => Array.from(array instanceof HalfBits ? new Ponyfill(array.buffer) : array);

/** pow through dense arrays of the given rank. Halves go through f64. */
function densePow(xs, ys, rank) {
  const Type = rank === 2 ? Float32Array : Float64Array;
  const result = pow(Type.from(xs), Type.from(ys));
  return rank === 1 ? Ponyfill.from(result) : result;
}

describe("operands and precision", () => {
  test("the widest array sets the precision and the class of the result", () => {
    check(fc.constantFrom(...KINDS), fc.constantFrom(...KINDS), lengths, (first, second, length) => {
      const [x, y] = [first.make(ramp(length)), second.make(ramp(length, 0.11))];
      const rank = Math.max(first.rank, second.rank);
      const result = pow(x, y);
      expect(result.constructor).toBe([x.constructor, Float32Array, Float64Array][rank - 1]);
      sameValues(valuesOf(result), densePow(valuesOf(x), valuesOf(y), rank));
    });
  });

  test("numbers broadcast, rounded to f32 beside f32 but not narrowed beside halves", () => {
    check(
      fc.constantFrom(...KINDS),
      lengths,
      fc.double({ min: 0.1, max: 3, noNaN: true }),
      ({ make, rank }, length, number) => {
        const x = make(ramp(length));
        const filled = Array.from({ length }, () => number);
        sameValues(valuesOf(pow(x, number)), densePow(valuesOf(x), filled, rank));
        sameValues(valuesOf(pow(number, x)), densePow(filled, valuesOf(x), rank));
      },
    );
  });

  test("a wider out raises the precision, and a narrower one gets the result rounded once", () => {
    const outs = [Float64Array, Float32Array, Ponyfill, Uint8ClampedArray].map((Type, k) => ({
      Type,
      rank: 3 - k,
    }));
    check(fc.constantFrom(...KINDS), fc.constantFrom(...outs), lengths, (kind, { Type, rank }, length) => {
      const x = kind.make(ramp(length));
      const out = new Type(length);
      expect(exp(x, out)).toBe(out);
      const Working = Math.max(kind.rank, rank) === 2 ? Float32Array : Float64Array;
      sameValues(out, Type.from(exp(Working.from(valuesOf(x)))));
    });
  });

  test("a unary function works as a callback", () => {
    expect([0, 1].map(exp)).toEqual([1, exp(1)]);
    expect(Array.from([0, 1], exp)).toEqual([1, exp(1)]);
    expect([0].map(sincos)).toEqual([[0, 1]]);
  });

  test("an undefined out is no out", () => {
    expect(exp(0, undefined)).toBe(1);
    expect(pow(2, 3, undefined)).toBe(8);
    expect(sincos(0, undefined)).toEqual([0, 1]);
    expect(exp(Float32Array.of(0), undefined)).toEqual(Float32Array.of(1));
  });

  test("a plain array's getter may call the library", () => {
    const x = ramp(5000);
    const wanted = pow(Float64Array.from(x), Float64Array.from(x));
    const reentrant = new Proxy(x, { get: (target, key) => (pow([3, 4], new Float32Array(2)), target[key]) });
    sameValues(pow(Float64Array.from(x), reentrant), wanted);
  });
});

describe("strided views and overlap", () => {
  const SIZE = 40000;
  const views = fc.record({
    stride: fc.constantFrom(1, 1, 2, 3, -1, -2),
    offset: fc.integer({ min: 0, max: 9 }),
  });
  const indices = ({ stride, offset }, length) =>
    Array.from({ length }, (_, i) => offset + (stride < 0 ? -stride * length : 0) + i * stride);
  const viewOf = (array, view, length) => {
    const [first = 0] = indices(view, length);
    return view.stride === 1
      ? array.subarray(first, first + length)
      : strided(array, view.stride, first, length);
  };

  test("out may overlap the operands in any way, and only its own elements change", () => {
    const types = fc.constantFrom(Float64Array, Float32Array);
    check(
      types,
      views,
      views,
      views,
      lengths,
      fc.boolean(),
      (Type, xView, yView, outView, length, shared) => {
        const buffer = new (shared ? SharedArrayBuffer : ArrayBuffer)(SIZE * Type.BYTES_PER_ELEMENT);
        const array = new Type(buffer);
        array.set(ramp(SIZE));
        // A second object over the same shared memory, as a worker would be handed.
        const alias = new Type(shared ? structuredClone(buffer) : buffer);
        const pick = (view) => Type.from(indices(view, length), (i) => array[i]);
        const results = pow(pick(xView), pick(yView));
        const wanted = array.slice();
        indices(outView, length).forEach((at, i) => (wanted[at] = results[i]));
        pow(viewOf(array, xView, length), viewOf(array, yView, length), viewOf(alias, outView, length));
        expect(array.findIndex((value, i) => value !== wanted[i])).toBe(-1);
      },
    );
  });

  test("out may overlap an operand of another width", () => {
    const length = 9001;
    for (const Type of [Float32Array, Uint8Array, HalfBits]) {
      const buffer = new ArrayBuffer(8 * length);
      const x = Type === Uint8Array ? Buffer.from(buffer, 0, length) : new Type(buffer, 0, length);
      x.set(ramp(length));
      const wanted = exp(x, new Float64Array(length));
      sameValues(exp(x, new Float64Array(buffer)), wanted);
    }
  });

  test("offset and length default to all that fits, and the result is dense", () => {
    const powers = [1, 2, 3, 4, 5];
    expect(pow(2, strided(powers, 2))).toEqual(Float64Array.of(2, 8, 32));
    expect(pow(2, strided(Float32Array.from(powers), 2, 1))).toEqual(Float32Array.of(4, 16));
    expect(pow(2, strided(Int8Array.from(powers), -2))).toEqual(Float64Array.of(32, 8, 2));
    expect(pow(2, strided(powers, -3, 3, 1))).toEqual(Float64Array.of(16));
    expect(log(strided([], 2, 1))).toEqual(new Float64Array(0));
    expect(log(strided([], -1))).toEqual(new Float64Array(0));
  });

  test("two results go to a tuple, which may interleave or be the operand", () => {
    check(lengths, (length) => {
      const x = Float64Array.from(ramp(length));
      const [s, c] = sincos(x);
      const both = new Float64Array(2 * length);
      const out = [strided(both, 2, 0), strided(both, 2, 1)];
      expect(sincos(x, out)).toBe(out);
      sameValues(
        both,
        Array.from(both, (_, i) => (i % 2 ? c : s)[i >> 1]),
      );
      const cosines = new Float64Array(length);
      sincos(x, [x, cosines]);
      sameValues([...x, ...cosines], [...s, ...c]);
    });
  });

  test("two outputs are refused exactly when they share an element", () => {
    check(views, views, fc.integer({ min: 1, max: 6 }), (first, second, length) => {
      const array = new Float64Array(40);
      const run = () => sincos(ramp(length), [viewOf(array, first, length), viewOf(array, second, length)]);
      if (indices(first, length).some((i) => indices(second, length).includes(i)))
        expect(run).toThrow(RangeError);
      else expect(run).not.toThrow();
    });
  });
});

describe("misuse", () => {
  const detached = new Float64Array(3);
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  const holey = [1, 2, 3];
  delete holey[1];
  const three = new Float64Array(3);

  test.each([
    [
      (out) => pow(three, undefined, out),
      TypeError,
      /^pow: y must be a number or an array of them, got undefined$/,
    ],
    [(out) => exp("1", out), TypeError, /exp: x .* got a string/],
    [(out) => exp(null, out), TypeError, /got null/],
    [(out) => exp(1n, out), TypeError, /got the bigint 1/],
    [(out) => exp({ length: 3 }, out), TypeError, /got an object/],
    [(out) => exp(new DataView(new ArrayBuffer(3)), out), TypeError, /got a DataView/],
    [(out) => exp([[1], [2], [3]], out), TypeError, /x\[0\] must be a number, got a plain array/],
    [(out) => exp([1, 2, "3"], out), TypeError, /x\[2\] must be a number, got a string/],
    [(out) => exp([1, null, 3], out), TypeError, /x\[1\] .* got null/],
    [(out) => exp(holey, out), TypeError, /x\[1\] .* got a hole/],
    [(out) => exp(detached, out), TypeError, /detached/],
    [() => exp(detached), TypeError, /detached/],
    [(out) => exp(new Uint16Array(3), out), TypeError, /asHalf\(a\).*Float32Array\.from\(a\)/],
    [(out) => exp(1, out), TypeError, /out needs an array operand/],
    [(out) => pow(1, 2, out), TypeError, /out needs an array operand/],
    [() => pow(1, 2, 3), TypeError, /got 3/],
    [() => pow(1), TypeError, /y must be/],
    [() => exp(), TypeError, /x must be/],
    [(out) => exp(three, out, out), TypeError, /got 3 arguments/],
    [() => exp(three, 1), TypeError, /out must be .* got 1/],
    [() => exp(three, null), TypeError, /out must be .* got null/],
    [() => exp(three, [0, 0, 0]), TypeError, /out must be .* got a plain array/],
    [() => exp(three, new Int32Array(3)), TypeError, /out must be .* got an Int32Array/],
    [() => exp(three, new Uint16Array(3)), TypeError, /asHalf/],
    [(out) => sincos(three, out), TypeError, /tuple of 2/],
    [(out) => sincos(three, [out]), TypeError, /tuple of 2/],
    [(out) => lgamma_r(three, [out, new Float64Array(3)]), TypeError, /out\[1\] must be an Int32Array/],
    [(out) => pow(three, [1, 2], out), RangeError, /y must have the length of x, 3, got 2/],
    [(out) => exp(new Float64Array(4), out), RangeError, /out must have the length of x, 4, got 3/],
    [(out) => sincos(three, [out, new Float64Array(2)]), RangeError, /out\[1\]/],
    [(out) => sincos(three, [out, out]), RangeError, /overlap/],
    [() => strided(three, 0), RangeError, /stride/],
    [() => strided(three, 1.5), RangeError, /stride must be an integer/],
    [() => strided(three, "2"), TypeError, /stride must be an integer/],
    [() => strided(three, 2, 1, 2), RangeError, /within its array of 3/],
    [() => strided(three, 1, -1), RangeError, /within/],
    [() => strided(three, 1, 4), RangeError, /within/],
    [() => strided(three, -1, 3), RangeError, /within/],
    [() => strided("abc", 1), TypeError, /got a string/],
    [() => asHalf(three), TypeError, /toHalf/],
    [() => asHalf(new Uint8Array(3)), RangeError, /even/],
    [() => asHalf(new Uint16Array(2), 1), TypeError, /got 2 arguments/],
    [() => new HalfBits([1.5]), TypeError, /toHalf/],
    [() => new HalfBits(three), TypeError, /toHalf/],
  ])("%s throws, and leaves out untouched", (misuse, Type, message) => {
    const out = Float64Array.of(7, 7, 7);
    expect(() => misuse(out)).toThrow(Type);
    expect(() => misuse(out)).toThrow(message);
    expect(out).toEqual(Float64Array.of(7, 7, 7));
  });

  test("a bad element anywhere in a long array is found before anything is written", () => {
    check(fc.integer({ min: 0, max: 8999 }), (index) => {
      const out = new Float64Array(9000);
      expect(() => exp(ramp(9000).with(index, null), out)).toThrow(`x[${index}]`);
      expect(out.some((value) => value !== 0)).toBe(false);
    });
  });

  test("a view whose array has shrunk is refused", () => {
    const array = [1, 2, 3];
    const view = strided(array, 2);
    array.pop();
    expect(() => exp(view)).toThrow(RangeError);
  });
});
