/** The calling rules as the compiler sees them. */
import type { HalfBits } from "./arrays.ts";
import type { Strided } from "./strided.ts";

/** A native `Float16Array` or that of `@petamoriken/float16`, for programs whose `lib` has neither. */
export interface Float16ArrayLike extends ArrayLike<number> {
  readonly [Symbol.toStringTag]: "Float16Array";
}

/** An array of binary16 values. */
export type HalfArray = HalfBits | Float16ArrayLike;

/** An array, or a strided view of one. */
export type OrStrided<A extends ArrayLike<unknown>> = A | Strided<A>;

type WholeArray = Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Int32Array | Uint32Array;
type RealArray = Float64Array | Float32Array | HalfArray | WholeArray | readonly number[];

/** An array as a floating-point operand. A bare `Uint16Array` is not one, as it may hold integers or halves. */
export type ArrayOperand = OrStrided<RealArray>;

/** A floating-point operand. A number is broadcast. */
export type Operand = number | ArrayOperand;

/** An integer operand. It plays no part in choosing the precision. */
export type IntegerOperand =
  | number
  | bigint
  | OrStrided<RealArray | Uint16Array | BigInt64Array | BigUint64Array | readonly (number | bigint)[]>;

/** Where floating-point results can go. */
export type Output = OrStrided<Float64Array | Float32Array | HalfArray | Uint8ClampedArray>;

/** What one floating-point operand gives. */
export type Result<X> = X extends number
  ? number
  : X extends Strided<infer A>
    ? Result<A>
    : X extends Float32Array
      ? Float32Array<ArrayBuffer>
      : X extends HalfArray
        ? X
        : Float64Array<ArrayBuffer>;

/** The wider of two results. */
export type Wider<A, B> = A extends Float64Array
  ? A
  : B extends Float64Array
    ? B
    : A extends Float32Array
      ? A
      : B extends Float32Array
        ? B
        : A extends number
          ? B
          : A;

/** `One` if X is a number or a bigint, and otherwise `Many`. */
export type OneOrMany<X, One, Many> = X extends number | bigint ? One : Many;

/** What a floating-point operand X gives beside an integer operand N. */
export type ResultWithInteger<X, N> = X extends number
  ? OneOrMany<N, number, Float64Array<ArrayBuffer>>
  : Result<X>;

/** A function of one operand. */
export interface Unary {
  <X extends Operand>(x: X): Result<X>;
  <Out extends Output>(x: ArrayOperand, out: Out): Out;
  /** As a callback of `map`. */
  (x: number, index: number): number;
}

/** A function of two operands. */
export interface Binary {
  <X extends Operand, Y extends Operand>(x: X, y: Y): Wider<Result<X>, Result<Y>>;
  <Out extends Output>(x: Operand, y: Operand, out: Out): Out;
}

/** A function of three operands. */
export interface Ternary {
  <X extends Operand, Y extends Operand, Z extends Operand>(
    x: X,
    y: Y,
    z: Z,
  ): Wider<Wider<Result<X>, Result<Y>>, Result<Z>>;
  <Out extends Output>(x: Operand, y: Operand, z: Operand, out: Out): Out;
}

/** A function of four operands. */
export interface Quaternary {
  <X extends Operand, Y extends Operand, Z extends Operand, W extends Operand>(
    x: X,
    y: Y,
    z: Z,
    w: W,
  ): Wider<Wider<Result<X>, Result<Y>>, Wider<Result<Z>, Result<W>>>;
  <Out extends Output>(x: Operand, y: Operand, z: Operand, w: Operand, out: Out): Out;
}

/** A function of a floating-point operand and an integer. */
export interface WithInteger {
  <X extends Operand, N extends IntegerOperand>(x: X, n: N): ResultWithInteger<X, N>;
  <Out extends Output>(x: Operand, n: IntegerOperand, out: Out): Out;
}

/** A function of an integer order and a floating-point operand. */
export interface OfOrder {
  <N extends IntegerOperand, X extends Operand>(n: N, x: X): ResultWithInteger<X, N>;
  <Out extends Output>(n: IntegerOperand, x: Operand, out: Out): Out;
}

/** A function of one operand with two floating-point results. */
export interface TwoResults {
  <X extends Operand>(x: X): [Result<X>, Result<X>];
  <Out extends readonly [Output, Output]>(x: ArrayOperand, out: Out): Out;
  /** As a callback of `map`. */
  (x: number, index: number): [number, number];
}

/** A function of one operand with a floating-point result and an integer one. */
export interface ResultAndInteger {
  <X extends Operand>(x: X): [Result<X>, OneOrMany<X, number, Int32Array<ArrayBuffer>>];
  <Out extends readonly [Output, OrStrided<Int32Array>]>(x: ArrayOperand, out: Out): Out;
  /** As a callback of `map`. */
  (x: number, index: number): [number, number];
}

/** A function of one operand with a 32-bit integer result. */
export interface ToInteger {
  <X extends Operand>(x: X): OneOrMany<X, number, Int32Array<ArrayBuffer>>;
  <Out extends OrStrided<Int32Array>>(x: ArrayOperand, out: Out): Out;
  /** As a callback of `map`. */
  (x: number, index: number): number;
}

/** A function of one operand with a 64-bit integer result. */
export interface ToLong {
  <X extends Operand>(x: X): OneOrMany<X, bigint, BigInt64Array<ArrayBuffer>>;
  <Out extends OrStrided<BigInt64Array>>(x: ArrayOperand, out: Out): Out;
  /** As a callback of `map`. */
  (x: number, index: number): bigint;
}

/** A function of two operands with a floating-point result and an integer one. */
export interface RemainderAndQuotient {
  <X extends Operand, Y extends Operand>(
    x: X,
    y: Y,
  ): [Wider<Result<X>, Result<Y>>, OneOrMany<Wider<Result<X>, Result<Y>>, number, Int32Array<ArrayBuffer>>];
  <Out extends readonly [Output, OrStrided<Int32Array>]>(x: Operand, y: Operand, out: Out): Out;
}

/** A function of two operands whose result is f64, whatever their precision. */
export interface Distance {
  <A extends Operand, B extends Operand>(
    a: A,
    b: B,
  ): OneOrMany<Wider<Result<A>, Result<B>>, number, Float64Array<ArrayBuffer>>;
  <Out extends Output>(a: Operand, b: Operand, out: Out): Out;
}
