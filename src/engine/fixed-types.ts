/**
 * Functions of fixed type, as the compiler sees them. Numbers give a number, or a bigint for a 64-bit integer, and
 * any array gives an array of the type R.
 */
import type { HalfBits } from "./packing.ts";
import type { Signed } from "./signed.ts";
import type { Strided } from "./strided.ts";
import type { HalfArray, Into, MaybeInto, OneOrMany, Operand, OrStrided, Output } from "./types.ts";

export type Doubles = Float64Array<ArrayBuffer>;
export type Floats = Float32Array<ArrayBuffer>;
export type Ints = Int32Array<ArrayBuffer>;
export type Uints = Uint32Array<ArrayBuffer>;
export type Longs = BigInt64Array<ArrayBuffer>;
export type Ulongs = BigUint64Array<ArrayBuffer>;

/** The bits of one half, or an array of halves. */
export type HalfOperand = number | OrStrided<HalfArray | Uint16Array>;

/** One element of R. */
export type ElementOf<R> = R extends BigInt64Array | BigUint64Array ? bigint : number;

/** Where results of the type R can go. */
export type OutputFor<R> = R extends Float64Array | Float32Array
  ? Output
  : OrStrided<
      R extends HalfBits
        ? HalfArray | Uint16Array
        : R extends Int32Array
          ? Int32Array
          : R extends Uint32Array
            ? Uint32Array
            : R extends BigInt64Array
              ? BigInt64Array
              : R extends BigUint64Array
                ? BigUint64Array
                : Uint16Array
    >;

/** What the operands X give: one element if each is a number or a bigint, and otherwise R. */
export type FixedResult<X extends unknown[], R> = X extends [infer First, ...infer Rest]
  ? OneOrMany<First, FixedResult<Rest, R>, R>
  : ElementOf<R>;

/** The formats that a kernel may have for an operand of the type In, and the one that it has for results R. */
type Takes<In> = bigint extends In
  ? "i32" | "u32" | "i64" | "u64"
  : Uint16Array extends In
    ? "f16"
    : "f64" | "f32";
type Gives<R> = R extends Float64Array
  ? "f64"
  : R extends Float32Array
    ? "f32"
    : R extends Int32Array
      ? "i32"
      : R extends Uint32Array
        ? "u32"
        : R extends BigInt64Array
          ? "i64"
          : R extends BigUint64Array
            ? "u64"
            : "f16";

type Many<In> = Extract<In, ArrayLike<unknown> | Strided>;

/** A function of one operand, which is floating-point unless `In` says otherwise. */
export interface FixedUnary<R, In = Operand> extends Signed<`${Takes<In>}>${Gives<R>}`> {
  <Out extends OutputFor<R>>(x: Many<In>, out: Into<Out>): Out;
  <X extends In, Out extends OutputFor<R> = never>(
    x: X,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | FixedResult<[X], R>;
  /** As a callback of `map`. */
  (x: number, index: number): ElementOf<R>;
}

/** A function of two operands, which are floating-point unless `First` and `Second` say otherwise. */
export interface FixedBinary<
  R,
  First = Operand,
  Second = Operand,
> extends Signed<`${Takes<First>} ${Takes<Second>}>${Gives<R>}`> {
  <Out extends OutputFor<R>>(x: First, y: Second, out: Into<Out>): Out;
  <X extends First, Y extends Second, Out extends OutputFor<R> = never>(
    x: X,
    y: Y,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | FixedResult<[X, Y], R>;
}

/** A function of three operands. */
export interface FixedTernary<
  R,
  First = Operand,
  Second = Operand,
  Third = Operand,
> extends Signed<`${Takes<First>} ${Takes<Second>} ${Takes<Third>}>${Gives<R>}`> {
  <Out extends OutputFor<R>>(x: First, y: Second, z: Third, out: Into<Out>): Out;
  <X extends First, Y extends Second, Z extends Third, Out extends OutputFor<R> = never>(
    x: X,
    y: Y,
    z: Z,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | FixedResult<[X, Y, Z], R>;
}

/** A function of four operands. */
export interface FixedQuaternary<
  R,
> extends Signed<`${Gives<R>} ${Gives<R>} ${Gives<R>} ${Gives<R>}>${Gives<R>}`> {
  <Out extends OutputFor<R>>(x: Operand, y: Operand, z: Operand, w: Operand, out: Into<Out>): Out;
  <
    X extends Operand,
    Y extends Operand,
    Z extends Operand,
    W extends Operand,
    Out extends OutputFor<R> = never,
  >(
    x: X,
    y: Y,
    z: Z,
    w: W,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | FixedResult<[X, Y, Z, W], R>;
}

/** A function of one operand with two results. */
export interface FixedTwoResults<R, S = R> extends Signed<`${Gives<R>}>${Gives<R>} ${Gives<S>}`> {
  <Out extends readonly [OutputFor<R>, OutputFor<S>]>(x: Many<Operand>, out: Into<Out>): Out;
  <X extends Operand, Out extends readonly [OutputFor<R>, OutputFor<S>] = never>(
    x: X,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | [FixedResult<[X], R>, FixedResult<[X], S>];
  /** As a callback of `map`. */
  (x: number, index: number): [ElementOf<R>, ElementOf<S>];
}

/** A function of two operands with two results. */
export interface FixedBinaryTwoResults<
  R,
  S = R,
> extends Signed<`${Gives<R>} ${Gives<R>}>${Gives<R>} ${Gives<S>}`> {
  <Out extends readonly [OutputFor<R>, OutputFor<S>]>(x: Operand, y: Operand, out: Into<Out>): Out;
  <X extends Operand, Y extends Operand, Out extends readonly [OutputFor<R>, OutputFor<S>] = never>(
    x: X,
    y: Y,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | [FixedResult<[X, Y], R>, FixedResult<[X, Y], S>];
}
