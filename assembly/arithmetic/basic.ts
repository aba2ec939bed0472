/**
 * The operations that wasm has, each correctly rounded.
 *
 * A number beside halves keeps its 53 bits, so rounding to f64 could land on a tie between two halves. The forms
 * for halves round to odd instead. Their residuals fail only far outside the range of every narrow format.
 */
// prettier-ignore
import {
  andNot, div, le, lef, mul, mulAdd, mulAddf, neg, productError, signBit, sub, subf, vdouble, vfloat, xor,
} from "../lanes";
import { roundToGrid } from "../half/grid";
import { oddSum, quotientRest, toOdd } from "./residual";

/** @interleave 4 */
export function sum(x: vdouble, y: vdouble): vdouble {
  return v128.add<f64>(x, y);
}

/** @interleave 2 */
export function sumf(x: vfloat, y: vfloat): vfloat {
  return v128.add<f32>(x, y);
}

export function sumh(x: vdouble, y: vdouble): vdouble {
  return oddSum(x, y);
}

/** @interleave 4 */
export function difference(x: vdouble, y: vdouble): vdouble {
  return v128.sub<f64>(x, y);
}

/** @interleave 2 */
export function differencef(x: vfloat, y: vfloat): vfloat {
  return v128.sub<f32>(x, y);
}

export function differenceh(x: vdouble, y: vdouble): vdouble {
  return oddSum(x, neg(y));
}

/** @interleave 4 */
export function product(x: vdouble, y: vdouble): vdouble {
  return v128.mul<f64>(x, y);
}

/** @interleave 2 */
export function productf(x: vfloat, y: vfloat): vfloat {
  return v128.mul<f32>(x, y);
}

export function producth(x: vdouble, y: vdouble): vdouble {
  const rounded = mul(x, y);
  return toOdd(rounded, productError<f64>(x, y, rounded));
}

export function fdivide(x: vdouble, y: vdouble): vdouble {
  return v128.div<f64>(x, y);
}

export function fdividef(x: vfloat, y: vfloat): vfloat {
  return v128.div<f32>(x, y);
}

export function fdivideh(x: vdouble, y: vdouble): vdouble {
  const rounded = div(x, y);
  return toOdd(rounded, xor(quotientRest<f64>(x, y, rounded), signBit(y)));
}

export function sqrt(x: vdouble): vdouble {
  return v128.sqrt<f64>(x);
}

export function sqrtf(x: vfloat): vfloat {
  return v128.sqrt<f32>(x);
}

/** @interleave 4 */
export function mad(x: vdouble, y: vdouble, z: vdouble): vdouble {
  return mulAdd(x, y, z);
}

export function madf(x: vfloat, y: vfloat, z: vfloat): vfloat {
  return mulAddf(x, y, z);
}

export function madh(x: vdouble, y: vdouble, z: vdouble): vdouble {
  return oddSum(roundToGrid(producth(x, y)), z);
}

export function fdim(x: vdouble, y: vdouble): vdouble {
  return andNot(sub(x, y), le(x, y));
}

export function fdimf(x: vfloat, y: vfloat): vfloat {
  return andNot(subf(x, y), lef(x, y));
}

export function fdimh(x: vdouble, y: vdouble): vdouble {
  return andNot(differenceh(x, y), le(x, y));
}
