import kernels from "../../build/kernels/norm.ts";
import { checkCount } from "../engine/binder.ts";
import { define } from "../engine/define.ts";
import { reduce } from "../engine/reduce.ts";
import { Precision } from "../engine/routine.ts";
import type { ArrayOperand, Binary, Quaternary, Ternary } from "../engine/types.ts";
import { THIRD_COORDINATE } from "./refusals.ts";

/** sqrt(x² + y²), within 1 ULP and with no overflow or underflow on the way. An infinity wins over a NaN. */
export const hypot: Binary = /*#__PURE__*/ define(kernels, "hypot", { refuses: THIRD_COORDINATE });

/** 1/hypot(x, y), within 1 ULP. */
export const rhypot: Binary = /*#__PURE__*/ define(kernels, "rhypot");

/** sqrt(x² + y² + z²), within 1 ULP and with no overflow or underflow on the way. */
export const norm3d: Ternary = /*#__PURE__*/ define(kernels, "norm3d");

/** 1/norm3d(x, y, z), within 1 ULP: the factor that makes a unit vector. */
export const rnorm3d: Ternary = /*#__PURE__*/ define(kernels, "rnorm3d");

/** sqrt(x² + y² + z² + w²), within 1 ULP and with no overflow or underflow on the way. */
export const norm4d: Quaternary = /*#__PURE__*/ define(kernels, "norm4d");

/** 1/norm4d(x, y, z, w), within 1 ULP: the factor that makes a unit quaternion. */
export const rnorm4d: Quaternary = /*#__PURE__*/ define(kernels, "rnorm4d");

function lengthOf(caller: string, given: number, v: unknown, inverse: boolean): number {
  checkCount(caller, given, "v");
  const { startSquares, addSquares, neededScale, rootOfSquares } = kernels.exports;
  return reduce(caller, ["v"], [v], (feed, { inputs: [{ precision, packing }] }) => {
    startSquares(1);
    feed(addSquares);
    const scale = neededScale();
    if (scale !== 1) {
      startSquares(scale);
      feed(addSquares);
    }
    const length = rootOfSquares(Number(inverse));
    if (packing) return packing.valueOf(packing.bitsOf(length));
    return precision === Precision.SINGLE ? Math.fround(length) : length;
  });
}

/**
 * The Euclidean length of an array, rounded to the array's precision: within 1 ULP however many elements there are,
 * and with no overflow or underflow on the way. An empty array gives 0.
 */
export function norm(v: ArrayOperand): number {
  return lengthOf("norm", arguments.length, v, false);
}

/**
 * 1/norm(v), within 1 ULP. An empty array gives Infinity.
 *
 * @example
 * mul(embedding, rnorm(embedding), embedding);
 */
export function rnorm(v: ArrayOperand): number {
  return lengthOf("rnorm", arguments.length, v, true);
}
