// Compiled by package.test.js, and never run.
import {
  exp,
  fma,
  frexp,
  hypot,
  jn,
  ldexp,
  llrint,
  log1p,
  pow,
  sincos,
  strided,
  ulpDistance,
} from "lanemath";
import { __float2half_rd, __float_as_uint, __popc, __umul64hi, expf, hexp } from "lanemath/cuda";
import * as fast from "lanemath/fast";
import { fuse, matrix } from "lanemath/fuse";
import {
  asE4m3,
  asHalf,
  Bfloat16Bits,
  E4m3Bits,
  fromE4m3,
  fromHalf,
  HalfBits,
  toBfloat16,
  toHalf,
} from "lanemath/half";
import { log_ep } from "lanemath/kernels";
import { add_rz_d } from "lanemath/nvvm";
import { native_exp } from "lanemath/opencl";
import { mul } from "lanemath/pair";
import { createPool } from "lanemath/parallel";

type Same<A, B> = [A, B] extends [B, A] ? (0 extends 1 & A ? never : true) : never;

/** Compiles only if the value has exactly the type T. */
declare function is<T>(): <V>(value: V, ...proof: [Same<V, T>] extends [never] ? [never] : []) => void;

type Floats = Float32Array<ArrayBuffer>;
type Doubles = Float64Array<ArrayBuffer>;
declare const floats: Float32Array;
declare const doubles: Float64Array;
declare const halves: HalfBits;
declare const either: number | Float32Array;

is<number>()(exp(1));
is<Floats>()(exp(floats));
is<Doubles>()(exp([1, 2]));
is<Doubles>()(exp(new Int16Array(1)));
is<HalfBits>()(exp(halves));
is<HalfBits>()(exp(halves.subarray(1)));
is<Floats>()(exp(strided(floats, 2)));
is<number | Floats>()(exp(either));
is<Float64Array>()(exp(floats, doubles));
is<number[]>()([1, 2].map(exp));
is<number[]>()(Array.from([1, 2], exp));
is<Floats>()(pow(2, floats));
is<Doubles>()(fma(floats, 2, doubles));
is<Floats>()(pow(halves, floats));
is<Floats>()(ldexp(floats, new Int32Array(1)));
is<Doubles>()(jn([1, 2], 0.5));
is<[Floats, Floats]>()(sincos(floats));
is<[number, number]>()(frexp(1));
is<bigint>()(llrint(1));
is<Doubles>()(ulpDistance(floats, 1));

is<HalfBits>()(toHalf(doubles));
is<Bfloat16Bits>()(exp(toBfloat16(doubles).subarray(1)));
is<E4m3Bits>()(exp(doubles, new E4m3Bits(1)));
is<E4m3Bits>()(pow(asE4m3(new Uint8Array(1)), 2));
is<Floats>()(pow(new E4m3Bits(1), halves));
is<Floats>()(fromE4m3(new Uint8Array(1)));
is<Floats>()(fromHalf(asHalf(new Uint8Array(2))));
is<Floats>()(fast.exp(doubles));
is<Floats>()(expf([1]));
is<HalfBits>()(hexp(new Uint16Array(1)));
is<number>()(__float2half_rd(1));
is<number>()(__popc(-1));
is<bigint>()(__umul64hi(1n, 2));
is<Uint32Array<ArrayBuffer>>()(__float_as_uint(floats));
is<HalfBits>()(native_exp(halves));
is<Doubles>()(add_rz_d(floats, 1));
is<number>()(mul(3, 0.1).lo);
is<number>()(log_ep(2).hi);

interface Inputs {
  x: Float32Array;
  k: number;
}
declare const inputs: Inputs;
is<Floats>()(fuse("x * k")(inputs));
is<number>()(fuse("k")({ k: 1 }));
is<number>()(fuse<number>("sum(x)")({ x: floats }));
is<Float64Array>()(fuse("x")({ x: floats }, doubles));

is<Floats>()(fuse("exp(x)")({ x: matrix(floats, 2), unused: doubles }));
is<number>()(fuse("exp(k) // x")(inputs));
is<number | Floats>()(fuse("x / sum(x)")(inputs));
is<number | Floats | Doubles>()(fuse("sum(x, axis=1)")({ x: matrix(floats, 2) }));
is<Floats | Doubles>()(fuse("ldexp(x, n)")({ x: floats, n: new Int32Array(1) }));
is<(number | Floats)[]>()(fuse("[s, c] = sincos(x); [s, k];")(inputs));
is<Floats>()(fuse("[s, c] = sincos(x); s")(inputs));
is<number | Floats | (number | Floats)[]>()(fuse(String(1))(inputs));
is<[Float32Array, Float64Array]>()(fuse("[x, -x]")(inputs, { out: [floats, doubles] }));
is<Uint8Array<ArrayBuffer>>()(fuse("x", { functions: fast })(inputs, new Uint8Array(1)));
export const softened = (x: Float32Array, out?: Float32Array): Float32Array => fuse("tanh(x)")({ x }, out);
export const doubled = <T extends Float32Array | Float64Array>(x: T, out: T) => fuse("2 * x")({ x }, out);

await using pool = await createPool();
is<Floats>()(await pool.run(fuse("x * k"), inputs));
is<number>()(await pool.run(fuse<number>("sum(x)"), inputs));
is<Doubles>()(await pool.run("x * y", { x: floats, y: doubles }));
is<number>()(await pool.run<number>("sum(x)", inputs));
is<Float32Array>()(await pool.run("x", { x: doubles }, { out: floats }));

// @ts-expect-error A bare Uint16Array may hold integers or halves.
exp(new Uint16Array(1));
// @ts-expect-error An integer array cannot take floating-point results.
exp(floats, new Int32Array(1));
// @ts-expect-error Only arrays have an out.
pow(1, 2, 3);
// @ts-expect-error Text is no operand.
fuse("x")({ x: "1" });

is<Float32Array>()(hypot(floats, floats, { out: floats }));
is<Doubles>()(exp(new BigInt64Array(1)));

export function softplus<T extends Float32Array | Float64Array>(x: T, out?: T): T {
  return log1p(exp(x), out);
}
export const scaled = <T extends Float32Array | Float64Array>(x: T, out?: T): T => pow(pow(x, x), 2, { out });
export const forwarded = (x: Float32Array, out?: Float32Array): Float32Array => fast.exp(exp(x, out), out);
export const ofEither = (x: Float32Array | Float64Array, out?: Float64Array) => sincos(fma(x, 2, x, out));
