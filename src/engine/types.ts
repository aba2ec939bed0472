/** The calling rules as the compiler sees them. */
import type { Marked16, Marked8 } from "./marked.ts";
import type { HalfBits } from "./packing.ts";
import type { Signed } from "./signed.ts";
import type { Strided } from "./strided.ts";

/** A native `Float16Array` or that of `@petamoriken/float16`, for programs whose `lib` has neither. */
export interface Float16ArrayLike extends ArrayLike<number> {
  readonly [Symbol.toStringTag]: "Float16Array";
}

/** An array of binary16 values. */
export type HalfArray = HalfBits | Float16ArrayLike;

/** An array of any format narrower than f32. */
export type NarrowArray = Marked16<string> | Marked8<string> | Float16ArrayLike;

/** An array, or a strided view of one. */
export type OrStrided<A extends ArrayLike<unknown>> = A | Strided<A>;

type WholeArray =
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Int32Array
  | Uint32Array
  | BigInt64Array
  | BigUint64Array;
type RealArray = Float64Array | Float32Array | NarrowArray | WholeArray | readonly number[];

/** An array as a floating-point operand. A bare `Uint16Array` is not one, as it may hold integers or halves. */
export type ArrayOperand = OrStrided<RealArray>;

/** A floating-point operand. A number is broadcast. */
export type Operand = number | ArrayOperand;

/** An integer operand. It plays no part in choosing the precision. */
export type IntegerOperand =
  number | bigint | OrStrided<RealArray | Uint16Array | readonly (number | bigint)[]>;

/** Where floating-point results can go. */
export type Output = OrStrided<Float64Array | Float32Array | NarrowArray | Uint8ClampedArray>;

/** An output as the last argument of a call. */
export type Into<Out> = Out | { out: Out };

/** The same, where there may be none. */
export type MaybeInto<Out> = Out | { out?: Out | undefined } | undefined;

/** The arrays that generic code is written over. Such an array gives its own type. */
export type FloatArray = Float64Array | Float32Array;

/** X, unless it is a type parameter: nothing is assignable to a condition that the compiler has put off. */
export type Known<X> = X & ([X] extends [Operand] ? unknown : never);

/** What one floating-point operand gives. */
export type Result<X> = X extends number
  ? number
  : X extends Strided<infer A>
    ? Result<A>
    : X extends Float32Array
      ? Float32Array<ArrayBuffer>
      : X extends NarrowArray
        ? X
        : Float64Array<ArrayBuffer>;

/** What two narrow arrays give: the class of the first, unless their formats differ. */
type Joined<A, B> = B extends (A extends HalfArray ? HalfArray : A) ? A : Float32Array<ArrayBuffer>;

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
          : B extends number
            ? A
            : Joined<A, B>;

/** `One` if X is a number or a bigint, and otherwise `Many`. */
export type OneOrMany<X, One, Many> = X extends number | bigint ? One : Many;

/** What a floating-point operand X gives beside an integer operand N. */
export type ResultWithInteger<X, N> = X extends number
  ? OneOrMany<N, number, Float64Array<ArrayBuffer>>
  : Result<X>;

/** A function of one operand. */
export interface Unary extends Signed<"f64>f64"> {
  <Out extends Output>(x: ArrayOperand, out: Into<Out>): Out;
  <X extends Operand, Out extends Output = never>(
    x: Known<X>,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | Result<X>;
  <T extends FloatArray>(x: T, out?: MaybeInto<T>): T;
  <X extends Operand, Out extends Output = never>(x: X, out?: MaybeInto<Out>): NoInfer<Out> | Result<X>;
  /** As a callback of `map`. */
  (x: number, index: number): number;
}

/** A function of two operands. */
export interface Binary extends Signed<"f64 f64>f64"> {
  <Out extends Output>(x: Operand, y: Operand, out: Into<Out>): Out;
  <X extends Operand, Y extends Operand, Out extends Output = never>(
    x: Known<X>,
    y: Known<Y>,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | Wider<Result<X>, Result<Y>>;
  <T extends FloatArray>(x: T | number, y: T | number, out?: MaybeInto<T>): T;
  <X extends Operand, Y extends Operand, Out extends Output = never>(
    x: X,
    y: Y,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | Wider<Result<X>, Result<Y>>;
}

/** A function of three operands. */
export interface Ternary extends Signed<"f64 f64 f64>f64"> {
  <Out extends Output>(x: Operand, y: Operand, z: Operand, out: Into<Out>): Out;
  <X extends Operand, Y extends Operand, Z extends Operand, Out extends Output = never>(
    x: Known<X>,
    y: Known<Y>,
    z: Known<Z>,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | Wider<Wider<Result<X>, Result<Y>>, Result<Z>>;
  <T extends FloatArray>(x: T | number, y: T | number, z: T | number, out?: MaybeInto<T>): T;
  <X extends Operand, Y extends Operand, Z extends Operand, Out extends Output = never>(
    x: X,
    y: Y,
    z: Z,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | Wider<Wider<Result<X>, Result<Y>>, Result<Z>>;
}

/** A function of four operands. */
export interface Quaternary extends Signed<"f64 f64 f64 f64>f64"> {
  <Out extends Output>(x: Operand, y: Operand, z: Operand, w: Operand, out: Into<Out>): Out;
  <X extends Operand, Y extends Operand, Z extends Operand, W extends Operand, Out extends Output = never>(
    x: Known<X>,
    y: Known<Y>,
    z: Known<Z>,
    w: Known<W>,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | Wider<Wider<Result<X>, Result<Y>>, Wider<Result<Z>, Result<W>>>;
  <T extends FloatArray>(x: T | number, y: T | number, z: T | number, w: T | number, out?: MaybeInto<T>): T;
  <X extends Operand, Y extends Operand, Z extends Operand, W extends Operand, Out extends Output = never>(
    x: X,
    y: Y,
    z: Z,
    w: W,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | Wider<Wider<Result<X>, Result<Y>>, Wider<Result<Z>, Result<W>>>;
}

/** A function of a floating-point operand and an integer. */
export interface WithInteger extends Signed<"f64 i32>f64"> {
  <Out extends Output>(x: Operand, n: IntegerOperand, out: Into<Out>): Out;
  <X extends Operand, N extends IntegerOperand, Out extends Output = never>(
    x: Known<X>,
    n: N,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | ResultWithInteger<X, N>;
  <T extends FloatArray>(x: T, n: IntegerOperand, out?: MaybeInto<T>): T;
  <X extends Operand, N extends IntegerOperand, Out extends Output = never>(
    x: X,
    n: N,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | ResultWithInteger<X, N>;
}

/** A function of an integer order and a floating-point operand. */
export interface OfOrder extends Signed<"i32 f64>f64"> {
  <Out extends Output>(n: IntegerOperand, x: Operand, out: Into<Out>): Out;
  <N extends IntegerOperand, X extends Operand, Out extends Output = never>(
    n: N,
    x: Known<X>,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | ResultWithInteger<X, N>;
  <T extends FloatArray>(n: IntegerOperand, x: T, out?: MaybeInto<T>): T;
  <N extends IntegerOperand, X extends Operand, Out extends Output = never>(
    n: N,
    x: X,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | ResultWithInteger<X, N>;
}

/** A function of one operand with two floating-point results. */
export interface TwoResults extends Signed<"f64>f64 f64"> {
  <Out extends readonly [Output, Output]>(x: ArrayOperand, out: Into<Out>): Out;
  <X extends Operand, Out extends readonly [Output, Output] = never>(
    x: X,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | [Result<X>, Result<X>];
  /** As a callback of `map`. */
  (x: number, index: number): [number, number];
}

/** A function of one operand with a floating-point result and an integer one. */
export interface ResultAndInteger extends Signed<"f64>f64 i32"> {
  <Out extends readonly [Output, OrStrided<Int32Array>]>(x: ArrayOperand, out: Into<Out>): Out;
  <X extends Operand, Out extends readonly [Output, OrStrided<Int32Array>] = never>(
    x: X,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | [Result<X>, OneOrMany<X, number, Int32Array<ArrayBuffer>>];
  /** As a callback of `map`. */
  (x: number, index: number): [number, number];
}

/** A function of one operand with a 32-bit integer result. */
export interface ToInteger extends Signed<"f64>i32"> {
  <Out extends OrStrided<Int32Array>>(x: ArrayOperand, out: Into<Out>): Out;
  <X extends Operand, Out extends OrStrided<Int32Array> = never>(
    x: X,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | OneOrMany<X, number, Int32Array<ArrayBuffer>>;
  /** As a callback of `map`. */
  (x: number, index: number): number;
}

/** A function of one operand with a 64-bit integer result. */
export interface ToLong extends Signed<"f64>i64"> {
  <Out extends OrStrided<BigInt64Array>>(x: ArrayOperand, out: Into<Out>): Out;
  <X extends Operand, Out extends OrStrided<BigInt64Array> = never>(
    x: X,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | OneOrMany<X, bigint, BigInt64Array<ArrayBuffer>>;
  /** As a callback of `map`. */
  (x: number, index: number): bigint;
}

/** A function of two operands with a floating-point result and an integer one. */
export interface RemainderAndQuotient extends Signed<"f64 f64>f64 i32"> {
  <Out extends readonly [Output, OrStrided<Int32Array>]>(x: Operand, y: Operand, out: Into<Out>): Out;
  <X extends Operand, Y extends Operand, Out extends readonly [Output, OrStrided<Int32Array>] = never>(
    x: X,
    y: Y,
    out?: MaybeInto<Out>,
  ):
    | NoInfer<Out>
    | [Wider<Result<X>, Result<Y>>, OneOrMany<Wider<Result<X>, Result<Y>>, number, Int32Array<ArrayBuffer>>];
}

/** A function of two operands whose result is f64, whatever their precision. */
export interface Distance extends Signed<"f64 f64>f64"> {
  <Out extends Output>(a: Operand, b: Operand, out: Into<Out>): Out;
  <A extends Operand, B extends Operand, Out extends Output = never>(
    a: A,
    b: B,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | OneOrMany<Wider<Result<A>, Result<B>>, number, Float64Array<ArrayBuffer>>;
}
