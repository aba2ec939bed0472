/** Rounding to whole numbers, and the fractions that it leaves. */
// prettier-ignore
import {
  and, andNot, fractionBitsOf, or, signBitOf, splatOf, twoTo, vdouble, vfloat, vlong, vwide,
} from "../lanes";
import { epsilon } from "../half/grid";
import { toLong } from "./long";

/** @interleave 4 */
export function ceil(x: vdouble): vdouble {
  return v128.ceil<f64>(x);
}

export function ceilf(x: vfloat): vfloat {
  return v128.ceil<f32>(x);
}

/** @interleave 4 */
export function floor(x: vdouble): vdouble {
  return v128.floor<f64>(x);
}

export function floorf(x: vfloat): vfloat {
  return v128.floor<f32>(x);
}

/** @interleave 4 */
export function trunc(x: vdouble): vdouble {
  return v128.trunc<f64>(x);
}

export function truncf(x: vfloat): vfloat {
  return v128.trunc<f32>(x);
}

export function rint(x: vdouble): vdouble {
  return v128.nearest<f64>(x);
}

export function rintf(x: vfloat): vfloat {
  return v128.nearest<f32>(x);
}

/** Adds the value just below 1/2. The rounding of that sum carries a tie to the next integer, and nothing less. */
function tiesAway<T extends number>(x: v128): v128 {
  const almostHalf = splatOf<T>(0.5 - twoTo(-2 - fractionBitsOf<T>()));
  return v128.trunc<T>(v128.add<T>(x, or(almostHalf, signBitOf<T>(x))));
}

export function round(x: vdouble): vdouble {
  return tiesAway<f64>(x);
}

export function roundf(x: vfloat): vfloat {
  return tiesAway<f32>(x);
}

export function llrint(x: vdouble): vlong {
  return toLong(rint(x));
}

export function llrintf(x: vwide): vlong {
  return llrint(x);
}

export function llround(x: vdouble): vlong {
  return toLong(round(x));
}

export function llroundf(x: vwide): vlong {
  return llround(x);
}

/** x - whole, or +0 if x is infinite. */
function beyond<T extends number>(x: v128, whole: v128): v128 {
  return andNot(v128.sub<T>(x, whole), v128.eq<T>(x, whole));
}

function splitAtPoint<T extends number>(x: v128): [v128, v128] {
  const whole = v128.trunc<T>(x);
  return [or(beyond<T>(x, whole), signBitOf<T>(x)), whole];
}

export function modf(x: vdouble): [vdouble, vdouble] {
  return splitAtPoint<f64>(x);
}

export function modff(x: vfloat): [vfloat, vfloat] {
  return splitAtPoint<f32>(x);
}

/** The fraction stays `gap` below 1. It keeps the sign of a zero or an infinity, where x + x is x. */
function splitAtFloor<T extends number>(x: v128, gap: f64): [v128, v128] {
  const whole = v128.floor<T>(x);
  const fraction = v128.pmin<T>(beyond<T>(x, whole), splatOf<T>(1.0 - gap));
  return [or(fraction, and(signBitOf<T>(x), v128.eq<T>(v128.add<T>(x, x), x))), whole];
}

export function fract(x: vdouble): [vdouble, vdouble] {
  return splitAtFloor<f64>(x, twoTo(-53));
}

export function fractf(x: vfloat): [vfloat, vfloat] {
  return splitAtFloor<f32>(x, twoTo(-24));
}

export function fracth(x: vdouble): [vdouble, vdouble] {
  return splitAtFloor<f64>(x, 0.5 * epsilon);
}
