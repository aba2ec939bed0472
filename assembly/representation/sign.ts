/** Signs, and choices between two operands. */
import { and, isNanOf, or, signBitOf, vdouble, vfloat, vmask } from "../lanes";

/** @interleave 4 */
export function fabs(x: vdouble): vdouble {
  return v128.abs<f64>(x);
}

export function fabsf(x: vfloat): vfloat {
  return v128.abs<f32>(x);
}

function withSignOf<T extends number>(x: v128, y: v128): v128 {
  return or(v128.abs<T>(x), signBitOf<T>(y));
}

export function copysign(x: vdouble, y: vdouble): vdouble {
  return withSignOf<f64>(x, y);
}

export function copysignf(x: vfloat, y: vfloat): vfloat {
  return withSignOf<f32>(x, y);
}

/**
 * pmax keeps its first operand on a tie or a NaN, so the two orders differ only for zeros of opposite sign, whose
 * `and` is +0, and for a NaN, which as all ones drops out of it.
 */
export function larger<T extends number>(x: v128, y: v128): v128 {
  return and(or(v128.pmax<T>(x, y), isNanOf<T>(x)), or(v128.pmax<T>(y, x), isNanOf<T>(y)));
}

export function smaller<T extends number>(x: v128, y: v128): v128 {
  return v128.neg<T>(larger<T>(v128.neg<T>(x), v128.neg<T>(y)));
}

export function fmax(x: vdouble, y: vdouble): vdouble {
  return larger<f64>(x, y);
}

export function fmaxf(x: vfloat, y: vfloat): vfloat {
  return larger<f32>(x, y);
}

export function fmin(x: vdouble, y: vdouble): vdouble {
  return smaller<f64>(x, y);
}

export function fminf(x: vfloat, y: vfloat): vfloat {
  return smaller<f32>(x, y);
}

function exceeds<T extends number>(x: v128, y: v128): vmask {
  return v128.gt<T>(v128.abs<T>(x), v128.abs<T>(y));
}

// The operand that loses by size becomes a NaN, which is then ignored.
export function largerInSize<T extends number>(x: v128, y: v128): v128 {
  return larger<T>(or(x, exceeds<T>(y, x)), or(y, exceeds<T>(x, y)));
}

export function smallerInSize<T extends number>(x: v128, y: v128): v128 {
  return smaller<T>(or(x, exceeds<T>(x, y)), or(y, exceeds<T>(y, x)));
}

export function maxmag(x: vdouble, y: vdouble): vdouble {
  return largerInSize<f64>(x, y);
}

export function maxmagf(x: vfloat, y: vfloat): vfloat {
  return largerInSize<f32>(x, y);
}

export function minmag(x: vdouble, y: vdouble): vdouble {
  return smallerInSize<f64>(x, y);
}

export function minmagf(x: vfloat, y: vfloat): vfloat {
  return smallerInSize<f32>(x, y);
}
