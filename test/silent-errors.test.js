// Calls that could give a wrong result, or destroy data, with no error.
import { Float16Array as Ponyfill } from "@petamoriken/float16";
import { describe, expect, test } from "vitest";
import * as root from "lanemath";
import * as cuda from "lanemath/cuda";
import * as fast from "lanemath/fast";
import { HalfBits, toHalf } from "lanemath/half";
import * as kernels from "lanemath/kernels";
import * as nvvm from "lanemath/nvvm";
import * as opencl from "lanemath/opencl";
import * as pair from "lanemath/pair";

const { add, exp, fract, frexp, ldexp, sincos, sqrt, strided } = root;
const F = (...values) => Float32Array.of(...values);
const D = (...values) => Float64Array.of(...values);

const spellings = (pattern) =>
  Object.entries({ root, cuda, fast, kernels, nvvm, opencl }).flatMap(([entry, exports]) =>
    Object.keys(exports).flatMap((name) => (pattern.test(name) ? [[`${entry} ${name}`, exports[name]]] : [])),
  );

describe("an argument that means something else elsewhere", () => {
  test.each(spellings(/^(__nv_)?(hypot|fmax|fmin)(f|_\w+)?$|^(max|min)$/))(
    "%s takes a third array only as { out }",
    (_, f) => {
      const [x, y, z] = [F(3, 5), F(4, 12), F(7, 7)];
      expect(() => f(x, y, z)).toThrow(
        expect.objectContaining({ name: "TypeError", message: expect.stringMatching(/\{ out \}/) }),
      );
      expect(() => f(x, 1, strided(z, 1))).toThrow(TypeError);
      expect(() => f(3, 4, 12)).toThrow(TypeError);
      expect(z).toEqual(F(7, 7));
      const wanted = F(...f(x, y));
      expect(f(x, y, { out: z })).toBe(z);
      expect([z, f(x, y, y)]).toEqual([wanted, wanted]);
    },
  );

  const strict =
    /^(__nv_|__nv_fast_|__|h|half_|native_|accurate_)?(log|atan|normcdf|normcdfinv|round|rint|nearbyint|floor|ceil|trunc)(f|_d|_f|_ftz_f|f_kernel|_ep|_ep_d)?$/;
  test.each(spellings(strict))("%s refuses a second number, but serves map", (_, f) => {
    for (const misuse of [() => f(8, 2), () => f([8], 2), () => f(8, 2, [1]), () => Array.from([8], f)])
      expect(misuse).toThrow(
        expect.objectContaining({ name: "TypeError", message: expect.stringMatching(/second number; \w/) }),
      );
    expect([8, 1].map(f)).toEqual([f(8), f(1)]);
  });

  test("the message names the cure", () => {
    expect(() => root.log(8, 2)).toThrow("log(x) / log(base)");
    expect(() => root.atan(1, -1)).toThrow("atan2");
    expect(() => root.hypot(3, 4, 12)).toThrow("norm3d");
  });

  test.each([exp, sincos, root.llrint, cuda.hexp, pair.sqr])("no third number is ignored", (f) => {
    expect(() => f(1, 2, 3)).toThrow(TypeError);
  });
});

describe.each([3, 5000])("at length %i", (length) => {
  const fours = new Float64Array(length).fill(4);
  const filled = (value, Type = Float64Array) => new Type(length).fill(value);

  test("{ out } stands wherever out may, and an undefined one is none", () => {
    const [out, other] = [filled(0), filled(0)];
    expect(sqrt(fours, { out })).toBe(out);
    expect([out, sqrt(fours, { out: undefined }), sqrt(4, {})]).toEqual([filled(2), filled(2), 2]);
    expect(root.modf(fours, { out: [out, other] })).toEqual([filled(0), fours]);
    expect(pair.sqr(fours, { out: { hi: out, lo: other } })).toEqual({ hi: filled(16), lo: filled(0) });
    expect(() => sqrt(fours, { out, dtype: 1 })).toThrow(/got the key dtype/);
  });

  test("an array of length 1 broadcasts and counts towards the precision, but out does neither", () => {
    expect(add(filled(4, Float32Array), [0.1])).toEqual(filled(4.1));
    expect(add(F(1), filled(4, Float32Array))).toEqual(filled(5, Float32Array));
    expect(ldexp(fours, Int8Array.of(1))).toEqual(filled(8));
    expect(add(toHalf([1]), fours)).toEqual(filled(5));
    expect(pair.dot([2], fours).hi).toBe(8 * length);
    const x = filled(4);
    expect(add(x, x.subarray(0, 1), x)).toEqual(filled(8));
    expect(add([1], [])).toEqual(D());
    expect(() => exp([1], filled(0))).toThrow(RangeError);
    expect(() => exp(fours, D(0))).toThrow(RangeError);
  });

  test("a subclass is read and written as its base class", () => {
    const refuse = () => expect.unreachable();
    class Vector extends Float32Array {
      set = refuse;
      subarray = refuse;
      get length() {
        return 1;
      }
      static get [Symbol.species]() {
        return refuse();
      }
    }
    const [x, out] = [new Vector(filled(4)), new Vector(length)];
    for (const operand of [x, strided(x, 1), fours]) {
      Float32Array.prototype.fill.call(out, 0);
      sqrt(operand, out);
      expect(new Float32Array(out)).toEqual(filled(2, Float32Array));
    }
    expect(sqrt(x)).toEqual(filled(2, Float32Array));
    for (const Base of [Float16Array, Ponyfill, HalfBits])
      expect(sqrt(new (class extends Base {})(length)).constructor).toBe(Base);
  });

  test("64-bit integers are rounded to nearest", () => {
    const values = [2n ** 53n + 1n, 2n ** 53n + 3n, 2n ** 63n - 513n];
    const cycle = (from) => Array.from({ length }, (_, i) => from[i % 3]);
    const wanted = [2 ** 53, 2 ** 53 + 4, 2 ** 63 - 1024];
    expect(
      add(
        BigInt64Array.from(cycle(values), (n) => -n),
        0,
      ),
    ).toEqual(Float64Array.from(cycle(wanted), (x) => -x));
    expect(
      add(
        BigUint64Array.from(cycle(values), (n) => 2n * n),
        0,
      ),
    ).toEqual(Float64Array.from(cycle(wanted), (x) => 2 * x));
  });
});

test("with no floating-point array the precision is f64, whatever out is", () => {
  expect(ldexp(1e-50, Int32Array.of(100), F(0))).toEqual(F(1e-50 * 2 ** 100));
  expect(pair.ldx(1e-50, Int32Array.of(100), { hi: F(0), lo: F(0) }).hi).toEqual(F(1e-50 * 2 ** 100));
});

test("a directed operation refuses a narrower out, and names the conversion", () => {
  expect(() => nvvm.add_rp_d([1], [1e-10], F(0))).toThrow(/d2f_rp/);
  expect(() => cuda.__dsqrt_rd([2], F(0))).toThrow(/__double2float_rd/);
  expect(() => nvvm.d2f_rz([1], new HalfBits(1))).toThrow(/__float2half_rz/);
  expect(() => nvvm.rcp_rm_f([3], new Uint8ClampedArray(1))).toThrow(TypeError);
  expect([nvvm.add_rn_d([1], [1e-10], F(0)), nvvm.add_rp_f([1], [1e-10], D(0))]).toEqual([
    F(1),
    D(1 + 2 ** -23),
  ]);
});

test("a fraction stays below 1 in a narrower out", () => {
  expect(fract([-1e-10], [F(0), F(0)])).toEqual([F(1 - 2 ** -24), F(-1)]);
  expect(fract(F(-1e-10), [new Float16Array(1), F(0)])[0][0]).toBe(1 - 2 ** -11);
  expect(frexp([1e-10 - 1, Infinity], [F(0, 0), new Int32Array(2)])[0]).toEqual(F(2 ** -24 - 1, Infinity));
});

test("a tensor's property is named", () => {
  expect(() => exp({ data: F(1), dims: [1] })).toThrow(/pass its \.data/);
  expect(() => exp(F(1), { values: F(1) })).toThrow(/pass its \.values/);
});

test("HalfBits.of and from refuse values", () => {
  expect(() => HalfBits.of(1.5, 2)).toThrow(/toHalf/);
  expect(() => HalfBits.from([1.5, 2])).toThrow(/toHalf/);
  expect(HalfBits.from(Uint16Array.of(0x3c00))).toEqual(toHalf([1]));
});

test("pairs have no preconditions", () => {
  expect([pair.fadd(1e-20, 1), pair.nrm({ hi: 1e-20, lo: 1 })]).toEqual([
    { hi: 1, lo: 1e-20 },
    { hi: 1, lo: 1e-20 },
  ]);
  expect(pair.mul(pair.con(1, 1), pair.con(1, 1))).toEqual({ hi: 4, lo: 0 });
  expect(pair.csgn({ hi: 1, lo: -3 }, { hi: -1, lo: 5 }).hi).toBe(2);
  expect(pair.sum(pair.con([1e-20], [1]))).toEqual({ hi: 1, lo: 1e-20 });
  const twiceLargest = pair.con(Number.MAX_VALUE, Number.MAX_VALUE);
  expect([pair.mul(twiceLargest, 0.5).hi, pair.ldx(twiceLargest, -1).hi]).toEqual([
    Number.MAX_VALUE,
    Number.MAX_VALUE,
  ]);
  expect(pair.mul(F(2 ** -100), 3 * 2 ** 166)).toEqual({ hi: F(3 * 2 ** 66), lo: F(0) });
  expect(pair.div(F(2 ** -100), 2 ** -200)).toEqual({ hi: F(2 ** 100), lo: F(0) });
});
