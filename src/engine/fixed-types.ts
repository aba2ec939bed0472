/**
 * Functions of fixed type, as the compiler sees them. Numbers give a number, or a bigint for a 64-bit integer, and
 * any array gives an array of the type R.
 */
import type { HalfBits } from "./arrays.ts";
import type { Strided } from "./strided.ts";
import type { HalfArray, IntegerOperand, OneOrMany, Operand, OrStrided, Output } from "./types.ts";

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

type Many<In> = Extract<In, ArrayLike<unknown> | Strided>;

/** A function of one operand, which is floating-point unless `In` says otherwise. */
export interface FixedUnary<R, In = Operand> {
  <X extends In>(x: X): FixedResult<[X], R>;
  <Out extends OutputFor<R>>(x: Many<In>, out: Out): Out;
  /** As a callback of `map`. */
  (x: number, index: number): ElementOf<R>;
}

/** A conversion from an integer. */
export type FromInteger<R> = FixedUnary<R, IntegerOperand>;

/** A function of two operands, which are floating-point unless `First` and `Second` say otherwise. */
export interface FixedBinary<R, First = Operand, Second = Operand> {
  <X extends First, Y extends Second>(x: X, y: Y): FixedResult<[X, Y], R>;
  <Out extends OutputFor<R>>(x: First, y: Second, out: Out): Out;
}

/** A function of three operands. */
export interface FixedTernary<R> {
  <X extends Operand, Y extends Operand, Z extends Operand>(x: X, y: Y, z: Z): FixedResult<[X, Y, Z], R>;
  <Out extends OutputFor<R>>(x: Operand, y: Operand, z: Operand, out: Out): Out;
}

/** A function of four operands. */
export interface FixedQuaternary<R> {
  <X extends Operand, Y extends Operand, Z extends Operand, W extends Operand>(
    x: X,
    y: Y,
    z: Z,
    w: W,
  ): FixedResult<[X, Y, Z, W], R>;
  <Out extends OutputFor<R>>(x: Operand, y: Operand, z: Operand, w: Operand, out: Out): Out;
}

/** A function of one operand with two results. */
export interface FixedTwoResults<R, S = R> {
  <X extends Operand>(x: X): [FixedResult<[X], R>, FixedResult<[X], S>];
  <Out extends readonly [OutputFor<R>, OutputFor<S>]>(x: Many<Operand>, out: Out): Out;
  /** As a callback of `map`. */
  (x: number, index: number): [ElementOf<R>, ElementOf<S>];
}

/** A function of two operands with two results. */
export interface FixedBinaryTwoResults<R, S = R> {
  <X extends Operand, Y extends Operand>(x: X, y: Y): [FixedResult<[X, Y], R>, FixedResult<[X, Y], S>];
  <Out extends readonly [OutputFor<R>, OutputFor<S>]>(x: Operand, y: Operand, out: Out): Out;
}
