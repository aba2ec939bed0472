/** Ties a function's declared type to its kernel's signature, so that a wrong one fails the build. */

declare const signature: unique symbol;

/** The type of a function that suits a kernel with any of these signatures, such as "f64 i32>f64". */
export interface Signed<Signature extends string> {
  /** For the compiler alone. */
  readonly [signature]?: (signature: Signature) => void;
}

/** A kernel's signature without the names of its operands. */
export type Unnamed<Signature extends string> = Signature extends `${string}:${infer Rest}`
  ? Rest extends `${infer Format} ${infer Others extends `${string}:${string}`}`
    ? `${Format} ${Unnamed<Others>}`
    : Rest
  : Signature;
