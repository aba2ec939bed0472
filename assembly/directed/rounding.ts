/**
 * The four rounding modes, and flushing to zero. Wasm rounds only to nearest, but a directed result is either that
 * value or its neighbour on the side of the residual. `mode` and `ftz` are always constants, and compile away.
 */
// prettier-ignore
import {
  MIN_NORMALF, absf, add, addBits, andNot, ltf, mul, signBitOf, splatOf, sub, twoTo, vdouble, vfloat, vmask,
  xor,
} from "../lanes";
import { stepToward } from "../arithmetic/residual";

export type Mode = i32;

/** To nearest, toward zero, toward minus infinity and toward plus infinity. */
export const RN: Mode = 0;
export const RZ: Mode = 1;
export const RM: Mode = 2;
export const RP: Mode = 3;

/** Whether f32 subnormals are flushed. */
export const FTZ: bool = true;
export const IEEE: bool = false;

/** What to add to the bits of the nearest value to round it in the mode instead: -1, 0 or 1. */
export function modeStep<T extends number>(rounded: v128, residual: v128, mode: Mode): v128 {
  const zero = splatOf<T>(0.0);
  if (mode == RN) return zero;
  if (mode == RZ) return v128.lt<T>(xor(residual, signBitOf<T>(rounded)), zero);
  return stepToward<T>(rounded, mode == RP ? v128.pmax<T>(residual, zero) : v128.pmin<T>(residual, zero));
}

export function inMode<T extends number>(rounded: v128, residual: v128, mode: Mode): v128 {
  return addBits<T>(rounded, modeStep<T>(rounded, residual, mode));
}

/** A whole number, by the mode. */
export function wholeInMode<T extends number>(x: v128, mode: Mode): v128 {
  if (mode == RN) return v128.nearest<T>(x);
  if (mode == RZ) return v128.trunc<T>(x);
  return mode == RM ? v128.floor<T>(x) : v128.ceil<T>(x);
}

function zeroedWhere<T extends number>(mask: vmask, x: v128): v128 {
  return andNot(x, v128.abs<T>(mask));
}

/** With `ftz`, a value below the normal range of f32 becomes a zero of its sign. */
export function flushed<T extends number>(x: v128, ftz: bool): v128 {
  return ftz ? zeroedWhere<T>(v128.lt<T>(v128.abs<T>(x), splatOf<T>(MIN_NORMALF)), x) : x;
}

/** The residual is enlarged, so that it keeps its sign as an f32. */
function demoted(x: vdouble, mode: Mode): vfloat {
  const rounded = f32x4.demote_f64x2_zero(x);
  const residual = mul(sub(x, f64x2.promote_low_f32x4(rounded)), twoTo(1000));
  return inMode<f32>(rounded, f32x4.demote_f64x2_zero(residual), mode);
}

/**
 * x as an f32. As in NVIDIA's assembler, `ftz` flushes what would be subnormal when rounded to 24 bits with no limit
 * on the exponent. Twice x has those 24 bits wherever that is in doubt.
 */
export function narrowed(x: vdouble, mode: Mode, ftz: bool): vfloat {
  const result = demoted(x, mode);
  return ftz ? zeroedWhere<f32>(ltf(absf(demoted(add(x, x), mode)), 2.0 * MIN_NORMALF), result) : result;
}
