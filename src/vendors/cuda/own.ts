/** The CUDA functions whose arguments or edge cases are not the root's. */
import { describe, lengthOf } from "../../engine/arrays.ts";
import { Operand } from "../../engine/operand.ts";
import { checkCount } from "../../engine/binder.ts";
import { floatPort } from "../../engine/routine.ts";
import { Strided, strided } from "../../engine/strided.ts";
import type { ArrayOperand, OfOrder, Unary } from "../../engine/types.ts";
import * as root from "../../index.ts";
import { amended } from "../amend.ts";
import { inDouble, inSingle, renamed } from "../retype.ts";

/** The Bessel function of the first kind and order n. A negative order gives NaN. */
export const jn: OfOrder = /*#__PURE__*/ amended(root.jn, "nanAtNegativeOrder", "jn");

/** The Bessel function of the second kind and order n. A negative order gives NaN. */
export const yn: OfOrder = /*#__PURE__*/ amended(root.yn, "nanAtNegativeOrder", "yn");

/** A function of the first `dim` values of an array. */
export type OfFirstValues = (dim: number | bigint, v: ArrayOperand) => number;

/** A norm ignores signs, so `fabs` in the wanted type serves to check and convert its operand. */
function ofFirstValues(
  norm: (v: ArrayOperand) => number,
  retype: (fn: Unary, name: string) => Unary,
  name: string,
): OfFirstValues {
  const convert = retype(root.fabs, name);
  return function (dim, v) {
    checkCount(name, arguments.length, "dim", "v");
    if (typeof dim !== "number" && typeof dim !== "bigint")
      throw new TypeError(`${name}: dim must be an integer, got ${describe(dim)}`);
    if (!Array.isArray(v)) new Operand().readInput(v, floatPort("v"), name);
    if (typeof v === "number") throw new TypeError(`${name}: v must be an array, got ${v}`);
    const count = Number(dim);
    const length = lengthOf(v);
    if (!Number.isInteger(count) || count < 0 || count > length) {
      throw new RangeError(
        `${name}: dim must be an integer from 0 to the length of v, ${length}, got ${dim}`,
      );
    }
    return norm(
      convert(v instanceof Strided ? strided(v.array, v.stride, v.offset, count) : strided(v, 1, 0, count)),
    );
  };
}

function nanOfTag(name: string): (tag: string) => number {
  return function (tag) {
    checkCount(name, arguments.length, "tag");
    if (typeof tag !== "string") throw new TypeError(`${name}: tag must be a string, got ${describe(tag)}`);
    return NaN;
  };
}

/** The Euclidean length of the first `dim` values of v. */
export const norm: OfFirstValues = /*#__PURE__*/ ofFirstValues(root.norm, renamed, "norm");

/** The Euclidean length of the first `dim` values of v, in f32. */
export const normf: OfFirstValues = /*#__PURE__*/ ofFirstValues(root.norm, inSingle, "normf");

/** The Euclidean length of the first `dim` values of v, in f64. */
export const __nv_norm: OfFirstValues = /*#__PURE__*/ ofFirstValues(root.norm, inDouble, "__nv_norm");

/** The Euclidean length of the first `dim` values of v, in f32. */
export const __nv_normf: OfFirstValues = /*#__PURE__*/ ofFirstValues(root.norm, inSingle, "__nv_normf");

/** One over the length of the first `dim` values of v. */
export const rnorm: OfFirstValues = /*#__PURE__*/ ofFirstValues(root.rnorm, renamed, "rnorm");

/** One over the length of the first `dim` values of v, in f32. */
export const rnormf: OfFirstValues = /*#__PURE__*/ ofFirstValues(root.rnorm, inSingle, "rnormf");

/** One over the length of the first `dim` values of v, in f64. */
export const __nv_rnorm: OfFirstValues = /*#__PURE__*/ ofFirstValues(root.rnorm, inDouble, "__nv_rnorm");

/** One over the length of the first `dim` values of v, in f32. */
export const __nv_rnormf: OfFirstValues = /*#__PURE__*/ ofFirstValues(root.rnorm, inSingle, "__nv_rnormf");

/** NaN, whatever the tag: a JavaScript number keeps no payload. */
export const nan: (tag: string) => number = /*#__PURE__*/ nanOfTag("nan");

/** NaN, whatever the tag: a JavaScript number keeps no payload. */
export const nanf: (tag: string) => number = /*#__PURE__*/ nanOfTag("nanf");

/** NaN, whatever the tag: a JavaScript number keeps no payload. */
export const __nv_nan: (tag: string) => number = /*#__PURE__*/ nanOfTag("__nv_nan");

/** NaN, whatever the tag: a JavaScript number keeps no payload. */
export const __nv_nanf: (tag: string) => number = /*#__PURE__*/ nanOfTag("__nv_nanf");
