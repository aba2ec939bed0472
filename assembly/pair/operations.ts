/** OCML's operations on pairs, over core.ts. */
import {
  all,
  choose,
  isFiniteOf,
  neg,
  negf,
  signBitOf,
  splat,
  splatf,
  vdouble,
  vfloat,
  vint,
  vwide,
  xor,
} from "../lanes";
import { fma, fmaf, fmah } from "../arithmetic/fma";
import { scaled, split } from "../representation/exponent";
import { Operation, narrowedPair, normalizedPair, operate, settled } from "./core";

function withSignOf<T extends number>(aHi: v128, aLo: v128, bHi: v128, bLo: v128): [v128, v128] {
  const [hi, lo] = normalizedPair<T>(aHi, aLo);
  const flip = signBitOf<T>(xor(hi, normalizedPair<T>(bHi, bLo)[0]));
  return [xor(hi, flip), xor(lo, flip)];
}

/** Normalising comes first, since parts that cancel may each overflow when scaled. But so may their sum. */
function scaledPair<T extends number>(aHi: v128, aLo: v128, e: vint): [v128, v128] {
  const [hi, lo] = normalizedPair<T>(aHi, aLo);
  const isFinite = isFiniteOf<T>(hi);
  if (all(isFinite)) return settled<T>(scaled<T>(hi, e), scaled<T>(lo, e));
  const [head, tail] = normalizedPair<T>(scaled<T>(aHi, e), scaled<T>(aLo, e));
  return settled<T>(choose(isFinite, scaled<T>(hi, e), head), choose(isFinite, scaled<T>(lo, e), tail));
}

export function con(a: vdouble, b: vdouble): [vdouble, vdouble] {
  return [a, b];
}

export function conf(a: vfloat, b: vfloat): [vfloat, vfloat] {
  return [a, b];
}

export function nrm(aHi: vdouble, aLo: vdouble): [vdouble, vdouble] {
  return normalizedPair<f64>(aHi, aLo);
}

export function nrmf(aHi: vfloat, aLo: vfloat): [vfloat, vfloat] {
  return normalizedPair<f32>(aHi, aLo);
}

export function csgn(aHi: vdouble, aLo: vdouble, bHi: vdouble, bLo: vdouble): [vdouble, vdouble] {
  return withSignOf<f64>(aHi, aLo, bHi, bLo);
}

export function csgnf(aHi: vfloat, aLo: vfloat, bHi: vfloat, bLo: vfloat): [vfloat, vfloat] {
  return withSignOf<f32>(aHi, aLo, bHi, bLo);
}

export function ldx(aHi: vdouble, aLo: vdouble, e: vint): [vdouble, vdouble] {
  return scaledPair<f64>(aHi, aLo, e);
}

export function ldxf(aHi: vfloat, aLo: vfloat, e: vint): [vfloat, vfloat] {
  return scaledPair<f32>(aHi, aLo, e);
}

/** @interleave 2 */
export function add(aHi: vdouble, aLo: vdouble, bHi: vdouble, bLo: vdouble): [vdouble, vdouble] {
  return operate<f64>(Operation.SUM, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function addf(aHi: vfloat, aLo: vfloat, bHi: vfloat, bLo: vfloat): [vfloat, vfloat] {
  return operate<f32>(Operation.SUM, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function sub(aHi: vdouble, aLo: vdouble, bHi: vdouble, bLo: vdouble): [vdouble, vdouble] {
  return operate<f64>(Operation.SUM, aHi, aLo, neg(bHi), neg(bLo));
}

/** @interleave 2 */
export function subf(aHi: vfloat, aLo: vfloat, bHi: vfloat, bLo: vfloat): [vfloat, vfloat] {
  return operate<f32>(Operation.SUM, aHi, aLo, negf(bHi), negf(bLo));
}

/** @interleave 2 */
export function mul(aHi: vdouble, aLo: vdouble, bHi: vdouble, bLo: vdouble): [vdouble, vdouble] {
  return operate<f64>(Operation.PRODUCT, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function mulf(aHi: vfloat, aLo: vfloat, bHi: vfloat, bLo: vfloat): [vfloat, vfloat] {
  return operate<f32>(Operation.PRODUCT, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function sqr(aHi: vdouble, aLo: vdouble): [vdouble, vdouble] {
  return mul(aHi, aLo, aHi, aLo);
}

/** @interleave 2 */
export function sqrf(aHi: vfloat, aLo: vfloat): [vfloat, vfloat] {
  return mulf(aHi, aLo, aHi, aLo);
}

/** @interleave 2 */
export function div(aHi: vdouble, aLo: vdouble, bHi: vdouble, bLo: vdouble): [vdouble, vdouble] {
  return operate<f64>(Operation.QUOTIENT, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function divf(aHi: vfloat, aLo: vfloat, bHi: vfloat, bLo: vfloat): [vfloat, vfloat] {
  return operate<f32>(Operation.QUOTIENT, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function rcp(aHi: vdouble, aLo: vdouble): [vdouble, vdouble] {
  return div(splat(1.0), splat(0.0), aHi, aLo);
}

/** @interleave 2 */
export function rcpf(aHi: vfloat, aLo: vfloat): [vfloat, vfloat] {
  return divf(splatf(1.0), splatf(0.0), aHi, aLo);
}

/** @interleave 2 */
export function root2(aHi: vdouble, aLo: vdouble): [vdouble, vdouble] {
  return operate<f64>(Operation.ROOT, aHi, aLo, aHi, aLo);
}

/** @interleave 2 */
export function root2f(aHi: vfloat, aLo: vfloat): [vfloat, vfloat] {
  return operate<f32>(Operation.ROOT, aHi, aLo, aHi, aLo);
}

export function narrow(hi: vdouble, lo: vdouble): [vdouble, vdouble] {
  return narrowedPair(...normalizedPair<f64>(hi, lo));
}

export function fnma(a: vdouble, b: vdouble, c: vdouble): vdouble {
  return fma(neg(a), b, c);
}

export function fnmaf(a: vwide, b: vwide, c: vwide): vwide {
  return fmaf(neg(a), b, c);
}

export function fnmah(a: vdouble, b: vdouble, c: vdouble): vdouble {
  return fmah(neg(a), b, c);
}

export function frfrexp(x: vdouble): vdouble {
  return split<f64>(x)[0];
}

export function frfrexpf(x: vfloat): vfloat {
  return split<f32>(x)[0];
}

export function expfrexp(x: vdouble): vint {
  return split<f64>(x)[1];
}

export function expfrexpf(x: vfloat): vint {
  return split<f32>(x)[1];
}
