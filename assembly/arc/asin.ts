/**
 * asin and acos, for either lane type T. One polynomial gives asin w on [0, 1/2], where w is abs(x) or, in the
 * outer lanes beyond 1/2, the sine of half the complement: acos abs(x) = 2·asin w with w = √((1 - abs(x))/2).
 */
import { PIF_HI, PIF_LO, asinExcess, asinExcessf } from "../fitted/arc";
import { PI_HI, PI_LO } from "../fitted/trig";
import { MIN_NORMALF, and, andNot, or, splat, splatOf, splatf, vdouble, vfloat, vmask, xor } from "../lanes";
import { Unit, angleIn } from "./unit";

function rightAngle<T extends number>(): [v128, v128] {
  if (sizeof<T>() == 8) return [splat(PI_HI / 2.0), splat(PI_LO / 2.0)];
  return [splatf(PIF_HI / 2.0), splatf(PIF_LO / 2.0)];
}

/**
 * asin w as a head and a tail. In the outer lanes the head is the root cut to half its bits, so that its square
 * is exact and gives the rest of the root. In the others that rest comes out as 0. Beyond 1, the root is NaN.
 */
function foldedArcsine<T extends number>(size: v128, outer: vmask): [v128, v128] {
  const folded = v128.mul<T>(v128.sub<T>(splatOf<T>(1.0), size), splatOf<T>(0.5));
  const square = v128.pmin<T>(folded, v128.mul<T>(size, size));
  const w = v128.pmin<T>(v128.sqrt<T>(folded), size);
  const dropped = sizeof<T>() == 8 ? i64x2.splat((1 << 27) - 1) : i32x4.splat((1 << 12) - 1);
  const head = andNot(w, and(outer, dropped));
  const twice = v128.pmax<T>(v128.add<T>(w, head), splatOf<T>(MIN_NORMALF));
  const rest = v128.div<T>(v128.sub<T>(square, v128.mul<T>(head, head)), twice);
  const excess = sizeof<T>() == 8 ? asinExcess(square) : asinExcessf(square);
  return [head, v128.add<T>(v128.mul<T>(v128.mul<T>(w, square), excess), rest)];
}

/** asin w, or π/2 - 2·asin w in the outer lanes, where the short head makes the leading difference exact. */
function arcsine<T extends number>(x: v128, unit: Unit): v128 {
  const size = v128.abs<T>(x);
  const outer = v128.gt<T>(size, splatOf<T>(0.5));
  const factor = v128.add<T>(and(outer, splatOf<T>(-3.0)), splatOf<T>(1.0));
  const [right, rightTail] = rightAngle<T>();
  const base = and(outer, right);
  const baseTail = and(outer, rightTail);
  const [arc, arcTail] = foldedArcsine<T>(size, outer);
  const head = v128.add<T>(base, v128.mul<T>(factor, arc));
  const tail = v128.add<T>(v128.mul<T>(factor, arcTail), baseTail);
  return or(angleIn<T>(unit, head, splatOf<T>(-0.0), tail), xor(x, size));
}

/** π/2 - asin x, or in the outer lanes 2·asin w for a positive x and π - 2·asin w for a negative one. */
function arccosine<T extends number>(x: v128, unit: Unit): v128 {
  const size = v128.abs<T>(x);
  const outer = v128.gt<T>(size, splatOf<T>(0.5));
  const sign = xor(x, size);
  const factor = xor(v128.sub<T>(and(outer, splatOf<T>(3.0)), splatOf<T>(1.0)), sign);
  const rightAngles = v128.sub<T>(splatOf<T>(1.0), and(outer, or(sign, splatOf<T>(1.0))));
  const [right, rightTail] = rightAngle<T>();
  const base = v128.mul<T>(rightAngles, right);
  const baseTail = v128.mul<T>(rightAngles, rightTail);
  const [arc, arcTail] = foldedArcsine<T>(size, outer);
  const offset = v128.mul<T>(factor, arc);
  return angleIn<T>(unit, base, offset, v128.add<T>(v128.mul<T>(factor, arcTail), baseTail));
}

/**
 * With a polynomial of degree 12.
 * Worst error: 0.698 ULP at 0.5000000109124413 (sampled).
 * @interleave 4
 */
export function asin(x: vdouble): vdouble {
  return arcsine<f64>(x, Unit.RADIANS);
}

/**
 * The same sum, divided by π before it is rounded.
 * Worst error: 0.75 ULP at -6.573198444816419e-308 (sampled).
 */
export function asinpi(x: vdouble): vdouble {
  return arcsine<f64>(x, Unit.HALF_TURNS);
}

/**
 * With the polynomial of asin.
 * Worst error: 0.774 ULP at -0.5107535622358957 (sampled).
 * @interleave 4
 */
export function acos(x: vdouble): vdouble {
  return arccosine<f64>(x, Unit.RADIANS);
}

/**
 * The same sum, divided by π before it is rounded.
 * Worst error: 0.621 ULP at 0.5658738743484873 (sampled).
 */
export function acospi(x: vdouble): vdouble {
  return arccosine<f64>(x, Unit.HALF_TURNS);
}

/**
 * In four lanes, with a polynomial of degree 5.
 * Worst error: 0.671 ULP at 0.5160860419273376 (exhaustive).
 * @interleave 2
 */
export function asinf(x: vfloat): vfloat {
  return arcsine<f32>(x, Unit.RADIANS);
}

/**
 * The same sum, divided by π before it is rounded.
 * Worst error: 0.751 ULP at 2.924875914204775e-38 (exhaustive).
 */
export function asinpif(x: vfloat): vfloat {
  return arcsine<f32>(x, Unit.HALF_TURNS);
}

/**
 * With the polynomial of asinf.
 * Worst error: 0.777 ULP at -0.5049376487731934 (exhaustive).
 * @interleave 2
 */
export function acosf(x: vfloat): vfloat {
  return arccosine<f32>(x, Unit.RADIANS);
}

/**
 * The same sum, divided by π before it is rounded.
 * Worst error: 0.628 ULP at 0.5573307871818542 (exhaustive).
 */
export function acospif(x: vfloat): vfloat {
  return arccosine<f32>(x, Unit.HALF_TURNS);
}
