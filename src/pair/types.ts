/** Pairs as the compiler sees them. */
import type { Doubles, Floats } from "../engine/fixed-types.ts";
import type {
  ArrayOperand,
  IntegerOperand,
  Into,
  MaybeInto,
  OneOrMany,
  Operand,
  OrStrided,
  Result,
  Wider,
} from "../engine/types.ts";

/** The unevaluated sum hi + lo. It is normalised if hi is that sum rounded to nearest. */
export interface Pair<Part = number> {
  hi: Part;
  lo: Part;
}

/** Many pairs: double-double or double-single. */
export type PairOfArrays = Pair<OrStrided<Float64Array>> | Pair<OrStrided<Float32Array>>;

/** A pair, or a plain operand, which stands for a pair whose low part is zero. */
export type PairOperand = Pair | PairOfArrays | Operand;

/** What the operand would give in a function of the root entry. */
type Plain<A> = A extends Pair<infer Part> ? Result<Part> : Result<A>;

/** The pair for a plain result. Halves give double-double. */
export type PairOf<R> = R extends number ? Pair : R extends Float32Array ? Pair<Floats> : Pair<Doubles>;

/** A function of one pair. */
export interface PairUnary {
  <Out extends PairOfArrays>(a: PairOfArrays | ArrayOperand, out: Into<Out>): Out;
  <A extends PairOperand, Out extends PairOfArrays = never>(
    a: A,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | PairOf<Plain<A>>;
  /** As a callback of `map`. */
  (a: number, index: number): Pair;
}

/** A function of two pairs. */
export interface PairBinary<In = PairOperand> {
  <Out extends PairOfArrays>(a: In, b: In, out: Into<Out>): Out;
  <A extends In, B extends In, Out extends PairOfArrays = never>(
    a: A,
    b: B,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | PairOf<Wider<Plain<A>, Plain<B>>>;
}

/** A function of a pair and an integer. */
export interface PairWithInteger {
  <Out extends PairOfArrays>(a: PairOperand, e: IntegerOperand, out: Into<Out>): Out;
  <A extends PairOperand, E extends IntegerOperand, Out extends PairOfArrays = never>(
    a: A,
    e: E,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | PairOf<Plain<A> extends number ? OneOrMany<E, number, Doubles> : Plain<A>>;
}

/** A function of one plain operand, whose result is a pair of numbers or of arrays of the fixed type R. */
export interface ToPair<R> {
  <Out extends PairOfArrays>(x: ArrayOperand, out: Into<Out>): Out;
  <X extends Operand, Out extends PairOfArrays = never>(
    x: X,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | OneOrMany<X, Pair, Pair<R>>;
  /** As a callback of `map`. */
  (x: number, index: number): Pair;
}
