/**
 * x^y where y is ±1/2 or an integer from -2 to 4, which needs no logarithm. Each exponent has a kernel with the
 * signature of `pow`, which the engine runs when y is a number. `pow` itself sends such lanes through the same code.
 *
 * In f64, the cube, the fourth power and the inverse square are the exact power of a short head, and a correction
 * below 2^-10 of that. In f32 they are computed plainly, in f64 lanes.
 */
// prettier-ignore
import {
  abs, add, all, and, andNot, any, choose, clamp, div, eq, gt, leadingBits, lt, mul, mulAdd, nearest, or,
  signBitOf, splat, splatOf, sub, twoTo, vdouble, vfloat, vmask, vwide,
} from "../lanes";
import { anyPowerRare } from "./core";

/** Two operations that rule most exponents out: a small one has at most two significant bits. */
export function mayBeSmall(y: vdouble): vmask {
  return eq(leadingBits<f64>(y, 2), y);
}

export function isSmall(y: vdouble): vmask {
  return or(eq(nearest(clamp(y, -2.0, 4.0)), y), eq(abs(y), 0.5));
}

/** Unlike a square root, a half power takes -0 and -Infinity as positive. T is the lane type. */
function radicand<T extends number>(x: v128): v128 {
  return andNot(x, signBitOf<T>(v128.eq<T>(v128.add<T>(x, x), x)));
}

/** √(1/x) in that order, as in `rsqrt`. A power of four in place of the 1 keeps the quotient in the normal range. */
function inverseRootOf<T extends number>(x: v128): v128 {
  const isLow = v128.lt<T>(x, splatOf<T>(1.0));
  const quotient = v128.div<T>(choose(isLow, splatOf<T>(twoTo(-64)), splatOf<T>(twoTo(64))), radicand<T>(x));
  const undo = choose(isLow, splatOf<T>(twoTo(32)), splatOf<T>(twoTo(-32)));
  return or(v128.mul<T>(v128.sqrt<T>(quotient), undo), v128.lt<T>(radicand<T>(x), splatOf<T>(0.0)));
}

/** The corrected power, unless one of its terms may have left the normal range. A zero that gave zero is right. */
function inRange(x: vdouble, y: f64, power: vdouble): vdouble {
  const ordinary = or(and(gt(abs(power), twoTo(-960)), lt(abs(power), Infinity)), eq(power, x));
  return all(ordinary) ? power : choose(ordinary, power, anyPowerRare(x, splat(y)));
}

/** With t the head of 1/x, the products in e = 1 - t·x are exact, and the result is t²/(1 - e)². */
export function inverseSquare(x: vdouble, _y: vdouble): vdouble {
  const t = leadingBits<f64>(div(1.0, x), 26);
  const head = leadingBits<f64>(x, 26);
  const e = sub(sub(1.0, mul(t, head)), mul(t, sub(x, head)));
  const square = mul(t, t);
  return inRange(x, -2.0, mulAdd(mul(square, e), mulAdd(e, 3.0, 2.0), square));
}

export function inverse(x: vdouble, _y: vdouble): vdouble {
  return div(1.0, x);
}

export function inverseRoot(x: vdouble, _y: vdouble): vdouble {
  return inverseRootOf<f64>(x);
}

export function unity(_x: vdouble, _y: vdouble): vdouble {
  return splat(1.0);
}

export function root(x: vdouble, _y: vdouble): vdouble {
  return f64x2.sqrt(radicand<f64>(x));
}

export function identity(x: vdouble, _y: vdouble): vdouble {
  return x;
}

export function square(x: vdouble, _y: vdouble): vdouble {
  return mul(x, x);
}

/** x³ = h³ - (h - x)·(x·(x + h) + h²). Subtracting the correction keeps a -0. */
export function cube(x: vdouble, _y: vdouble): vdouble {
  const h = leadingBits<f64>(x, 17);
  const h2 = mul(h, h);
  return inRange(x, 3.0, sub(mul(h2, h), mul(sub(h, x), mulAdd(x, add(x, h), h2))));
}

/** x⁴ = h⁴ + (x - h)·(x + h)·(x² + h²) */
export function fourth(x: vdouble, _y: vdouble): vdouble {
  const h = leadingBits<f64>(x, 13);
  const h2 = mul(h, h);
  return inRange(x, 4.0, mulAdd(mul(sub(x, h), add(x, h)), mulAdd(x, x, h2), mul(h2, h2)));
}

export function inverseSquaref(x: vwide, _y: vwide): vwide {
  return div(1.0, mul(x, x));
}

export function inversef(x: vfloat, _y: vfloat): vfloat {
  return f32x4.div(f32x4.splat(1.0), x);
}

export function inverseRootf(x: vfloat, _y: vfloat): vfloat {
  return inverseRootOf<f32>(x);
}

export function unityf(_x: vfloat, _y: vfloat): vfloat {
  return f32x4.splat(1.0);
}

export function rootf(x: vfloat, _y: vfloat): vfloat {
  return f32x4.sqrt(radicand<f32>(x));
}

export function identityf(x: vfloat, _y: vfloat): vfloat {
  return x;
}

export function squaref(x: vfloat, _y: vfloat): vfloat {
  return f32x4.mul(x, x);
}

export function cubef(x: vwide, _y: vwide): vwide {
  return mul(mul(x, x), x);
}

export function fourthf(x: vwide, _y: vwide): vwide {
  return mul(mul(x, x), mul(x, x));
}

/**
 * For the lanes whose exponent is small. With `wide`, x is an f32, and the result rounds to that of the f32 kernel:
 * a product, quotient or root that is rounded to f64 first still rounds correctly to f32.
 * @noinline
 */
export function smallPowerRare(x: vdouble, y: vdouble, wide: bool): vdouble {
  let power = choose(eq(y, 2.0), square(x, y), choose(eq(y, 1.0), x, splat(1.0)));
  if (any(eq(y, 3.0))) power = choose(eq(y, 3.0), wide ? cubef(x, y) : cube(x, y), power);
  if (any(eq(y, 4.0))) power = choose(eq(y, 4.0), wide ? fourthf(x, y) : fourth(x, y), power);
  if (any(eq(y, 0.5))) power = choose(eq(y, 0.5), root(x, y), power);
  if (!any(lt(y, 0.0))) return power;
  if (any(eq(y, -1.0))) power = choose(eq(y, -1.0), inverse(x, y), power);
  if (any(eq(y, -2.0))) power = choose(eq(y, -2.0), wide ? inverseSquaref(x, y) : inverseSquare(x, y), power);
  if (!any(eq(y, -0.5))) return power;
  const ofHalf = wide
    ? f64x2.promote_low_f32x4(inverseRootOf<f32>(f32x4.demote_f64x2_zero(x)))
    : inverseRoot(x, y);
  return choose(eq(y, -0.5), ofHalf, power);
}
