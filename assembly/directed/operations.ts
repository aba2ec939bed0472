/**
 * Arithmetic in any rounding mode.
 *
 * In f64, each operation finds its residual. In f32, it is done in f64 and narrowed: a product is then exact, and a
 * quotient or a root is an f32, or a tie between two, only if it is exact.
 */
// prettier-ignore
import {
  abs, absf, add, all, choose, div, eq, isFiniteOf, isNanf, lt, mul, neg, or, productError, signBit, signBitf,
  splatOf, sqrt, vdouble, vfloat, vwide, xor,
} from "../lanes";
import { LEAST_EXACT_PRODUCT, fused, fusedRare, isClearOfUnderflow } from "../arithmetic/fma";
import { oddSum, quotientRest, sumResidual } from "../arithmetic/residual";
import { larger, smaller } from "../representation/sign";
import { Mode, RM, RN, flushed, inMode, narrowed } from "./rounding";

/** Terms that cancel give -0 when rounding down. Negating the terms and their sum brings that about. */
function mirrored<T extends number>(x: v128, mode: Mode): v128 {
  return mode == RM ? v128.neg<T>(x) : x;
}

export function sum<T extends number>(x: v128, y: v128, mode: Mode): v128 {
  const rounded = mirrored<T>(v128.add<T>(mirrored<T>(x, mode), mirrored<T>(y, mode)), mode);
  return inMode<T>(rounded, sumResidual<T>(x, y, rounded), mode);
}

/** A value with the sign of target - x·y, where the two are close. */
function shortfall(target: vdouble, x: vdouble, y: vdouble): vdouble {
  const rest = quotientRest<f64>(target, y, x);
  return all(isFiniteOf<f64>(rest)) && isClearOfUnderflow(x, y) ? rest : shortfallRare(target, x, y);
}

/** @noinline */
function shortfallRare(target: vdouble, x: vdouble, y: vdouble): vdouble {
  const [rest, residual] = fusedRare(neg(x), y, target);
  return choose(eq(rest, 0.0), residual, rest);
}

export function product(x: vdouble, y: vdouble, mode: Mode): vdouble {
  const rounded = mul(x, y);
  if (mode == RN) return rounded;
  let residual = productError<f64>(x, y, rounded);
  // One comparison finds that the residual neither overflowed nor underflowed.
  if (!all(lt(add(abs(residual), LEAST_EXACT_PRODUCT), abs(rounded))))
    residual = neg(shortfall(rounded, x, y));
  return inMode<f64>(rounded, residual, mode);
}

export function quotient(x: vdouble, y: vdouble, mode: Mode): vdouble {
  const rounded = div(x, y);
  return mode == RN ? rounded : inMode<f64>(rounded, xor(shortfall(x, rounded, y), signBit(y)), mode);
}

export function root(x: vdouble, mode: Mode): vdouble {
  const rounded = sqrt(x);
  return mode == RN ? rounded : inMode<f64>(rounded, shortfall(x, rounded, rounded), mode);
}

export function productSum(x: vdouble, y: vdouble, z: vdouble, mode: Mode): vdouble {
  const [nearest, residual] = fused(mirrored<f64>(x, mode), y, mirrored<f64>(z, mode));
  const rounded = mirrored<f64>(nearest, mode);
  return inMode<f64>(rounded, mirrored<f64>(residual, mode), mode);
}

/** A subnormal sum is exact, so flushing it needs no second rounding. */
export function sumf(x: vfloat, y: vfloat, mode: Mode, ftz: bool): vfloat {
  return flushed<f32>(sum<f32>(flushed<f32>(x, ftz), flushed<f32>(y, ftz), mode), ftz);
}

export function productf(x: vwide, y: vwide, mode: Mode, ftz: bool): vfloat {
  return narrowed(mul(flushed<f64>(x, ftz), flushed<f64>(y, ftz)), mode, ftz);
}

export function quotientf(x: vwide, y: vwide, mode: Mode, ftz: bool): vfloat {
  return narrowed(div(flushed<f64>(x, ftz), flushed<f64>(y, ftz)), mode, ftz);
}

/** No root is subnormal. */
export function rootf(x: vwide, mode: Mode, ftz: bool): vfloat {
  return narrowed(sqrt(flushed<f64>(x, ftz)), mode, false);
}

export function productSumf(x: vwide, y: vwide, z: vwide, mode: Mode, ftz: bool): vfloat {
  const exact = mul(flushed<f64>(x, ftz), flushed<f64>(y, ftz));
  const odd = oddSum(mirrored<f64>(exact, mode), mirrored<f64>(flushed<f64>(z, ftz), mode));
  return narrowed(mirrored<f64>(odd, mode), mode, ftz);
}

/** NaN and -0 give +0, since pmax keeps its first operand unless the second is greater. */
export function saturated<T extends number>(x: v128): v128 {
  return v128.pmin<T>(v128.pmax<T>(splatOf<T>(0.0), x), splatOf<T>(1.0));
}

/** The choice that `extremum` makes, and the modifiers of PTX that can be added to it. */
export const MIN: i32 = 0;
export const MAX: i32 = 1;
export const NAN_WINS: i32 = 2;
export const XORSIGN_ABS: i32 = 4;

export function extremum(x: vfloat, y: vfloat, form: i32, ftz: bool): vfloat {
  const a = flushed<f32>(form & XORSIGN_ABS ? absf(x) : x, ftz);
  const b = flushed<f32>(form & XORSIGN_ABS ? absf(y) : y, ftz);
  const chosen = form & MAX ? larger<f32>(a, b) : smaller<f32>(a, b);
  const signed = form & XORSIGN_ABS ? or(chosen, signBitf(xor(x, y))) : chosen;
  return form & NAN_WINS ? or(signed, or(isNanf(x), isNanf(y))) : signed;
}
