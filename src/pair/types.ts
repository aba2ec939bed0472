/** Pairs as the compiler sees them. */
import type { Doubles, Floats } from "../engine/fixed-types.ts";
import type {
  ArrayOperand,
  IntegerOperand,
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
  <A extends PairOperand>(a: A): PairOf<Plain<A>>;
  <Out extends PairOfArrays>(a: PairOfArrays | ArrayOperand, out: Out): Out;
  /** As a callback of `map`. */
  (a: number, index: number): Pair;
}

/** A function of two pairs. */
export interface PairBinary<In = PairOperand> {
  <A extends In, B extends In>(a: A, b: B): PairOf<Wider<Plain<A>, Plain<B>>>;
  <Out extends PairOfArrays>(a: In, b: In, out: Out): Out;
}

/** A function of a pair and an integer. */
export interface PairWithInteger {
  <A extends PairOperand, E extends IntegerOperand>(
    a: A,
    e: E,
  ): PairOf<Plain<A> extends number ? OneOrMany<E, number, Doubles> : Plain<A>>;
  <Out extends PairOfArrays>(a: PairOperand, e: IntegerOperand, out: Out): Out;
}

/** A function of one plain operand, whose result is a pair of numbers or of arrays of the fixed type R. */
export interface ToPair<R> {
  <X extends Operand>(x: X): OneOrMany<X, Pair, Pair<R>>;
  <Out extends PairOfArrays>(x: ArrayOperand, out: Out): Out;
  /** As a callback of `map`. */
  (x: number, index: number): Pair;
}
