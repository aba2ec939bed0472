import type { NarrowArray, IntegerOperand, Operand, Result } from "../engine/types.ts";

/** The values of a formula's names. Numbers broadcast, and arrays must have equal lengths. */
export type Variables<V> = { readonly [Name in keyof V]: Operand | IntegerOperand };

/** The widest of a union of results. */
type Widest<R> = [Extract<R, Float64Array>] extends [never]
  ? [Extract<R, Float32Array>] extends [never]
    ? [Extract<R, NarrowArray>] extends [never]
      ? number
      : Extract<R, NarrowArray>
    : Float32Array<ArrayBuffer>
  : Float64Array<ArrayBuffer>;

/** What a formula gives for these variables, unless R states it. */
export type FormulaResult<R, V> = [R] extends [never] ? Widest<Result<Exclude<V[keyof V], bigint>>> : R;
