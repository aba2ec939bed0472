/** The OpenCL functions whose edge cases are not the root's. */
import kernels from "../../../build/kernels/vendor.ts";
import { arrayKind, describe } from "../../engine/arrays.ts";
import { define, publish } from "../../engine/define.ts";
import type { Doubles, Floats, OutputFor } from "../../engine/fixed-types.ts";
import type { HalfBits } from "../../engine/packing.ts";
import { fixedRoutine, kernelOf } from "../../engine/routine.ts";
import { Strided } from "../../engine/strided.ts";
import type { Binary, Into, OrStrided, ResultAndInteger, ToInteger } from "../../engine/types.ts";
import { THIRD_EXTREME } from "../../functions/refusals.ts";
import * as root from "../../index.ts";
import { amended } from "../amend.ts";

/** floor(log2 abs(x)). Zero gives -2^31; NaN and the infinities give 2^31 - 1. */
export const ilogb: ToInteger = /*#__PURE__*/ amended(root.ilogb, "largestAtNan", "ilogb");

/** The larger operand. A lone NaN is ignored, and of two zeros the first is returned. */
export const fmax: Binary = /*#__PURE__*/ define(kernels, "fmax", { refuses: THIRD_EXTREME });

/** The smaller operand. A lone NaN is ignored, and of two zeros the first is returned. */
export const fmin: Binary = /*#__PURE__*/ define(kernels, "fmin", { refuses: THIRD_EXTREME });

/** The operand of larger magnitude, or else `fmax(x, y)`. */
export const maxmag: Binary = /*#__PURE__*/ define(kernels, "maxmag");

/** The operand of smaller magnitude, or else `fmin(x, y)`. */
export const minmag: Binary = /*#__PURE__*/ define(kernels, "minmag");

/** `[lgamma(x), sign]`, the sign being that of Γ(x), and 0 at zero and the negative integers. */
export const lgamma_r: ResultAndInteger = /*#__PURE__*/ amended(root.lgamma_r, "noSignAtPoles", "lgamma_r");

/** Quiet NaNs as wide as their codes. */
export interface NanOfCode {
  (code: OrStrided<Uint16Array>): HalfBits;
  (code: OrStrided<Uint32Array>): Floats;
  (code: OrStrided<BigUint64Array>): Doubles;
  <Out extends OutputFor<HalfBits>>(code: OrStrided<Uint16Array>, out: Into<Out>): Out;
  <Out extends OutputFor<Floats>>(code: OrStrided<Uint32Array | BigUint64Array>, out: Into<Out>): Out;
  (code: number | bigint, index?: number): number;
}

function defineNan(): NanOfCode {
  const [half, single, double] = (["nan16", "nan32", "nan64"] as const).map(
    (kernel): ((...args: unknown[]) => unknown) => publish(fixedRoutine(kernelOf(kernels, kernel), "nan")),
  );
  const byKind = new Map([
    ["Uint16Array", half],
    ["Uint32Array", single],
    ["BigUint64Array", double],
    ["number", double],
    ["bigint", double],
  ]);
  return function nan(code: unknown, ...rest: unknown[]): unknown {
    const source = code instanceof Strided ? code.array : code;
    const fn = byKind.get(arrayKind(source) ?? typeof source);
    if (fn) return fn(typeof code === "number" ? 0 : code, ...rest); // A number keeps no payload.
    throw new TypeError(
      `nan: code must be an unsigned integer, or a Uint16Array, Uint32Array or BigUint64Array, got ${describe(source)}`,
    );
  } as NanOfCode;
}

/** A quiet NaN that carries `code` in its significand. Codes of 16, 32 and 64 bits give halves, f32 and f64. */
export const nan: NanOfCode = /*#__PURE__*/ defineNan();
