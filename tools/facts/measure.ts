/** Compares a function with its exact reference. */
import { roundTo, type Precision } from "../reference/floats.ts";
import { Real, real, withPrecision } from "../reference/real.ts";
import { ulpError } from "../reference/ulp.ts";
import { CORRECTLY_ROUNDED, type Fact } from "./fact.ts";
import { columns } from "./inputs.ts";

export type AnyFunction = (...args: any[]) => any;

export interface Measured {
  operands: number[];
  got: (number | bigint)[];
  /** In the bound's unit: the larger, for two results. */
  error: number;
  withinBound: boolean;
}

/** Calls the function on whole arrays, and returns the results of each tuple. */
export function evaluate(
  fn: AnyFunction,
  fact: Fact,
  precision: Precision,
  tuples: number[][],
): (number | bigint)[][] {
  const result = fn(...columns(fact, precision, tuples));
  const arrays: ArrayLike<number>[] = Array.isArray(result) ? result : [result];
  return tuples.map((_, i) => arrays.map((array) => array[i]));
}

export function judge(
  fact: Fact,
  precision: Precision,
  operands: number[],
  got: (number | bigint)[],
): Measured {
  return withPrecision(fact.bits ?? 128, () => {
    const bound = fact.bound[precision]! + (fact.slack?.(operands, precision) ?? 0);
    if (fact.errorOf) {
      const error = fact.errorOf(operands, got[0] as number, precision);
      return { operands, got, error, withinBound: error <= bound };
    }
    const unit = fact.unit?.(operands, precision);
    const verdicts = [fact.exact!(operands.map(real), precision)]
      .flat()
      .map((exact, k): [number, boolean] => {
        if (!(exact instanceof Real)) return got[k] === exact ? [0, true] : [Infinity, false];
        const error = ulpError(got[k] as number, exact, precision, unit);
        const nearest = roundTo(exact, precision);
        if (Object.is(got[k], nearest)) return [error, true];
        if (bound > 1) return [error, error <= bound];
        return [error, bound > CORRECTLY_ROUNDED && error < bound && !exact.eq(nearest)];
      });
    return {
      operands,
      got,
      error: Math.max(...verdicts.map(([error]) => error)),
      withinBound: verdicts.every(([, ok]) => ok),
    };
  });
}

export function measure(fn: AnyFunction, fact: Fact, precision: Precision, tuples: number[][]): Measured[] {
  return evaluate(fn, fact, precision, tuples).map((got, i) => judge(fact, precision, tuples[i], got));
}
