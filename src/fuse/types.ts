/** Formulas as the compiler sees them. It reads enough of a literal text to tell a number from an array. */
import type { Matrix } from "../engine/matrix.ts";
import type { Strided } from "../engine/strided.ts";
import type {
  HalfArray,
  IntegerOperand,
  NarrowArray,
  Operand,
  OrStrided,
  Output,
  Result,
} from "../engine/types.ts";

type Elements<X> = X extends Matrix<infer A> | Strided<infer A> ? A : X;
type OrMatrix<X> = X | Matrix<Extract<Exclude<X, Strided>, ArrayLike<unknown>>>;

/** The values of a formula's names. Their shapes broadcast as in NumPy. */
export type Variables<V> = { readonly [Name in keyof V]: OrMatrix<Operand | IntegerOperand> };

/** Where one result can go. An array of integers gets it rounded and saturated. */
export type FormulaOutput = OrMatrix<
  Output | OrStrided<Int8Array | Uint8Array | Int16Array | Int32Array | Uint32Array>
>;

/** The `out` of a formula: one output, or one for each of its results, with undefined for a number. */
export type FormulaOut = FormulaOutput | readonly (FormulaOutput | undefined)[] | readonly [];

/** What a call with this `out` returns. A result that had none is a number or a new array. */
export type Filled<Out, V> = Out extends readonly unknown[]
  ? { [K in keyof Out]: undefined extends Out[K] ? NonNullable<Out[K]> | AnyResult<V> : Out[K] }
  : Out;

type Doubles = Float64Array<ArrayBuffer>;
type Floats = Float32Array<ArrayBuffer>;

/** Different narrow formats give f32. */
type Narrow<R, All = R> = R extends unknown
  ? [All] extends [R extends HalfArray ? HalfArray : R]
    ? R
    : Floats
  : never;

/** The widest of a union of results. */
type Widest<R> = [Extract<R, Float64Array>] extends [never]
  ? [Extract<R, Float32Array>] extends [never]
    ? [Extract<R, NarrowArray>] extends [never]
      ? number
      : Narrow<Extract<R, NarrowArray>>
    : Floats
  : Doubles;

/** What is certainly a floating-point operand. Any other array may be an integer one, which sets no precision. */
type Floating = Float64Array | Float32Array | NarrowArray;

type IsUnion<T, All = T> = T extends unknown ? ([All] extends [T] ? never : true) : never;

/** What operands of these types give. */
type WidestOf<X> = Widest<Result<Exclude<Elements<X>, bigint>>>;

/** The same, if some of them may be integer operands. */
type EitherWay<X> = WidestOf<X> | Exclude<WidestOf<Extract<Elements<X>, Floating>>, number>;

/** If a variable's own type is a union, the result could follow any member of it. */
type Elementwise<V> = true extends { [Name in keyof V]: IsUnion<Result<Elements<V[Name]>>> }[keyof V]
  ? Result<Elements<V[keyof V]>> | EitherWay<V[keyof V]>
  : EitherWay<V[keyof V]>;

/** Reductions give a number, or along an axis, a Float64Array. */
type AnyResult<V> =
  number | Elementwise<V> | ([Extract<V[keyof V], Matrix>] extends [never] ? never : Doubles);

type Space = " " | "\n" | "\r" | "\t";
type Punctuation =
  | Space
  | "("
  | ")"
  | "["
  | "]"
  | ","
  | ";"
  | "+"
  | "-"
  | "*"
  | "/"
  | "%"
  | "<"
  | ">"
  | "="
  | "!"
  | "&"
  | "|"
  | "?"
  | ":";

/** Whether the name stands in the text as a word of its own. */
type Mentions<Text, Name extends string> = Text extends `${infer Before}${Name}${infer After}`
  ? [Before, After] extends [`${string}${Punctuation}`, `${Punctuation}${string}`]
    ? true
    : Mentions<`_${After}`, Name>
  : false;

type Mentioned<V, Text extends string> = {
  [Name in keyof V as Mentions<` ${Text} `, Name & string> extends true ? Name : never]: V[Name];
};

type Reducer = `${"sum" | "min" | "max" | "mean" | "var" | "std" | "size" | "logsumexp"}${"(" | Space}`;

/** The text without the comments that run from this mark to the end of a line. */
type Without<Text, Mark extends string> = Text extends `${infer Code}${Mark}${infer Rest}`
  ? Rest extends `${string}\n${infer Next}`
    ? `${Code} ${Without<Next, Mark>}`
    : Code
  : Text;

/** A bracket that no "=" follows closes the results. */
type EndsInTuple<Code> = Code extends `${string}]${infer Rest}`
  ? Rest extends `${string}=${string}`
    ? EndsInTuple<Rest>
    : true
  : false;

type ResultOfCode<V, Code> = Code extends `${string}/*${string}`
  ? AnyResult<V> | AnyResult<V>[]
  : EndsInTuple<Code> extends true
    ? AnyResult<V>[]
    : [Code, string] extends [`${string}${Reducer}${string}`, string] | [unknown, keyof V]
      ? AnyResult<V>
      : Elementwise<Mentioned<V, Code & string>>;

/** What a formula gives for these variables, unless R states it. */
export type FormulaResult<R, V, Text extends string = string> = [R] extends [never]
  ? string extends Text
    ? AnyResult<V> | AnyResult<V>[]
    : ResultOfCode<V, Without<Without<Text, "#">, "//">>
  : R;
