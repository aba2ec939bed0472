/** Reductions of arrays to one double-double pair. */
import kernels from "../../build/kernels/pair.ts";
import { checkCount } from "../engine/binder.ts";
import { reduce } from "../engine/reduce.ts";
import type { ArrayOperand } from "../engine/types.ts";
import { Parts } from "./parts.ts";
import type { Pair, PairOfArrays, PairOperand } from "./types.ts";

/** With each element scaled down by this many binades, no sum of products can overflow. */
const SHRINK = 540;

function total(caller: string, given: number, operands: Record<string, unknown>): Pair {
  const names = Object.keys(operands);
  checkCount(caller, given, ...names);
  const values = names.flatMap((name) => {
    const parts = new Parts();
    parts.read(operands[name], name, caller);
    return [parts.hi, parts.lo];
  });
  const { startTotal, addTerms, addProducts, totalHi, totalLo } = kernels.exports;
  return reduce(
    caller,
    names.flatMap((name) => [name, `${name}.lo`]),
    values,
    (feed) => {
      const shrunkBy = (binades: number): Pair => {
        startTotal(-binades);
        feed(names.length === 1 ? addTerms : addProducts);
        return { hi: totalHi(binades * names.length), lo: totalLo(binades * names.length) };
      };
      const direct = shrunkBy(0);
      if (Number.isFinite(direct.hi)) return direct;
      // Only a partial sum may have overflowed. But shrinking can also turn the factor of an infinity into zero.
      const shrunk = shrunkBy(SHRINK);
      return Number.isNaN(shrunk.hi) ? direct : shrunk;
    },
  );
}

/**
 * The sum of an array, or of an array of pairs, as if computed in twice the precision of f64.
 *
 * @example
 * sum([1e100, 1, -1e100]); // { hi: 1, lo: 0 }
 */
export function sum(x: ArrayOperand | PairOfArrays): Pair {
  return total("sum", arguments.length, { x });
}

/** The sum of the products of two arrays, or arrays of pairs, as if computed in twice the precision of f64. */
export function dot(x: PairOperand, y: PairOperand): Pair {
  return total("dot", arguments.length, { x, y });
}
