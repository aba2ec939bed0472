/** OCML's operations on pairs, over core.ts. */
// prettier-ignore
import {
  Both, both, neg, negf, second, signBitOf, splat, splatf, vdouble, vfloat, vint, vwide, xor,
} from "../lanes";
import { fma, fmaf, fmah } from "../arithmetic/fma";
import { scaled, split } from "../representation/exponent";
import { Operation, narrowedPair, normalizedPair, operate, settled } from "./core";

function withSignOf<T extends number>(aHi: v128, aLo: v128, bHi: v128): Both<v128, v128> {
  const flip = signBitOf<T>(xor(aHi, bHi));
  return both(xor(aHi, flip), xor(aLo, flip));
}

export function con(a: vdouble, b: vdouble): Both<vdouble, vdouble> {
  return both(a, b);
}

export function conf(a: vfloat, b: vfloat): Both<vfloat, vfloat> {
  return both(a, b);
}

export function nrm(aHi: vdouble, aLo: vdouble): Both<vdouble, vdouble> {
  return normalizedPair<f64>(aHi, aLo);
}

export function nrmf(aHi: vfloat, aLo: vfloat): Both<vfloat, vfloat> {
  return normalizedPair<f32>(aHi, aLo);
}

export function csgn(aHi: vdouble, aLo: vdouble, bHi: vdouble, _bLo: vdouble): Both<vdouble, vdouble> {
  return withSignOf<f64>(aHi, aLo, bHi);
}

export function csgnf(aHi: vfloat, aLo: vfloat, bHi: vfloat, _bLo: vfloat): Both<vfloat, vfloat> {
  return withSignOf<f32>(aHi, aLo, bHi);
}

export function ldx(aHi: vdouble, aLo: vdouble, e: vint): Both<vdouble, vdouble> {
  return settled<f64>(scaled<f64>(aHi, e), scaled<f64>(aLo, e));
}

export function ldxf(aHi: vfloat, aLo: vfloat, e: vint): Both<vfloat, vfloat> {
  return settled<f32>(scaled<f32>(aHi, e), scaled<f32>(aLo, e));
}

/** @interleave 2 */
export function add(aHi: vdouble, aLo: vdouble, bHi: vdouble, bLo: vdouble): Both<vdouble, vdouble> {
  return operate<f64>(Operation.SUM, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function addf(aHi: vfloat, aLo: vfloat, bHi: vfloat, bLo: vfloat): Both<vfloat, vfloat> {
  return operate<f32>(Operation.SUM, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function sub(aHi: vdouble, aLo: vdouble, bHi: vdouble, bLo: vdouble): Both<vdouble, vdouble> {
  return operate<f64>(Operation.SUM, aHi, aLo, neg(bHi), neg(bLo));
}

/** @interleave 2 */
export function subf(aHi: vfloat, aLo: vfloat, bHi: vfloat, bLo: vfloat): Both<vfloat, vfloat> {
  return operate<f32>(Operation.SUM, aHi, aLo, negf(bHi), negf(bLo));
}

/** @interleave 2 */
export function fadd(aHi: vdouble, aLo: vdouble, bHi: vdouble, bLo: vdouble): Both<vdouble, vdouble> {
  return operate<f64>(Operation.ORDERED_SUM, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function faddf(aHi: vfloat, aLo: vfloat, bHi: vfloat, bLo: vfloat): Both<vfloat, vfloat> {
  return operate<f32>(Operation.ORDERED_SUM, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function fsub(aHi: vdouble, aLo: vdouble, bHi: vdouble, bLo: vdouble): Both<vdouble, vdouble> {
  return operate<f64>(Operation.ORDERED_SUM, aHi, aLo, neg(bHi), neg(bLo));
}

/** @interleave 2 */
export function fsubf(aHi: vfloat, aLo: vfloat, bHi: vfloat, bLo: vfloat): Both<vfloat, vfloat> {
  return operate<f32>(Operation.ORDERED_SUM, aHi, aLo, negf(bHi), negf(bLo));
}

/** @interleave 2 */
export function mul(aHi: vdouble, aLo: vdouble, bHi: vdouble, bLo: vdouble): Both<vdouble, vdouble> {
  return operate<f64>(Operation.PRODUCT, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function mulf(aHi: vfloat, aLo: vfloat, bHi: vfloat, bLo: vfloat): Both<vfloat, vfloat> {
  return operate<f32>(Operation.PRODUCT, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function sqr(aHi: vdouble, aLo: vdouble): Both<vdouble, vdouble> {
  return mul(aHi, aLo, aHi, aLo);
}

/** @interleave 2 */
export function sqrf(aHi: vfloat, aLo: vfloat): Both<vfloat, vfloat> {
  return mulf(aHi, aLo, aHi, aLo);
}

/** @interleave 2 */
export function div(aHi: vdouble, aLo: vdouble, bHi: vdouble, bLo: vdouble): Both<vdouble, vdouble> {
  return operate<f64>(Operation.QUOTIENT, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function divf(aHi: vfloat, aLo: vfloat, bHi: vfloat, bLo: vfloat): Both<vfloat, vfloat> {
  return operate<f32>(Operation.QUOTIENT, aHi, aLo, bHi, bLo);
}

/** @interleave 2 */
export function rcp(aHi: vdouble, aLo: vdouble): Both<vdouble, vdouble> {
  return div(splat(1.0), splat(0.0), aHi, aLo);
}

/** @interleave 2 */
export function rcpf(aHi: vfloat, aLo: vfloat): Both<vfloat, vfloat> {
  return divf(splatf(1.0), splatf(0.0), aHi, aLo);
}

/** @interleave 2 */
export function root2(aHi: vdouble, aLo: vdouble): Both<vdouble, vdouble> {
  return operate<f64>(Operation.ROOT, aHi, aLo, aHi, aLo);
}

/** @interleave 2 */
export function root2f(aHi: vfloat, aLo: vfloat): Both<vfloat, vfloat> {
  return operate<f32>(Operation.ROOT, aHi, aLo, aHi, aLo);
}

export function narrow(hi: vdouble, lo: vdouble): Both<vdouble, vdouble> {
  return narrowedPair(hi, lo);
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
  return split<f64>(x);
}

export function frfrexpf(x: vfloat): vfloat {
  return split<f32>(x);
}

export function expfrexp(x: vdouble): vint {
  split<f64>(x);
  return second();
}

export function expfrexpf(x: vfloat): vint {
  split<f32>(x);
  return second();
}
