/** Steps between representable values. Within one sign, bit patterns count them. */
// prettier-ignore
import {
  abs, absf, add, addBits, and, andNot, atLeast, atMost, bitsOf, choose, div, eq, floor, gt, isNan, isNanOf,
  lt, mul, mulAdd, or, signBit, signBitOf, splat, splatOf, sub, twoTo, vdouble, vfloat, xor,
} from "../lanes";
import { stepToward } from "../arithmetic/residual";
import { binadeOf, epsilon, largest, minNormal, roundToGrid, spacingAt } from "../half/grid";
import { wordsOf } from "./long";

/** x, but a zero takes the sign of y, so that the step from it is outward. A NaN in y passes on. */
function facing<T extends number>(x: v128, y: v128): v128 {
  return or(choose(v128.eq<T>(x, splatOf<T>(0.0)), signBitOf<T>(y), x), isNanOf<T>(y));
}

function neighbour<T extends number>(x: v128, y: v128): v128 {
  const start = facing<T>(x, y);
  return addBits<T>(start, stepToward<T>(start, v128.sub<T>(y, x)));
}

export function nextafter(x: vdouble, y: vdouble): vdouble {
  return neighbour<f64>(x, y);
}

export function nextafterf(x: vfloat, y: vfloat): vfloat {
  return neighbour<f32>(x, y);
}

/** The next f64, rounded onward to the narrow format. So a number x need not be in that format. */
export function nextafterh(x: vdouble, y: vdouble): vdouble {
  const next = neighbour<f64>(x, y);
  const spacing = spacingAt(next);
  const steps = div(abs(next), spacing);
  const size = mul(choose(gt(abs(next), abs(x)), f64x2.ceil(steps), floor(steps)), spacing);
  const beyond = choose(lt(abs(next), abs(x)), splat(largest), splat(Infinity));
  return or(choose(gt(size, largest), beyond, size), signBit(next));
}

function withNanRules(x: vdouble, y: vdouble, distance: vdouble): vdouble {
  return or(andNot(distance, or(isNan(x), isNan(y))), and(xor(isNan(x), isNan(y)), splat(Infinity)));
}

/** A count above 2^53 is rounded once. */
export function ulpDistance(a: vdouble, b: vdouble): vdouble {
  const far = atLeast(abs(a), abs(b));
  const near = atMost(abs(a), abs(b));
  const isAcrossZero = i64x2.lt_s(xor(a, b), i64x2.splat(0));
  const [high, low] = wordsOf(choose(isAcrossZero, i64x2.add(far, near), i64x2.sub(far, near)), false);
  return withNanRules(a, b, add(high, low));
}

/** The signed count of steps from zero to x, from the pattern of its size. */
function place(x: vdouble, size: v128): vdouble {
  return or(f64x2.convert_low_i32x4_s(size), signBit(x));
}

export function ulpDistancef(a: vfloat, b: vfloat): vdouble {
  const x = f64x2.promote_low_f32x4(a);
  const y = f64x2.promote_low_f32x4(b);
  return withNanRules(x, y, abs(sub(place(x, absf(a)), place(y, absf(b)))));
}

/** The same in a narrow format: the steps in the binades below x, those within its own, and one more to infinity. */
function placeInGrid(x: vdouble): vdouble {
  const rounded = roundToGrid(abs(x));
  const size = atMost(rounded, largest);
  const exponent = i64x2.shr_u(i64x2.sub(binadeOf(size), splat(minNormal)), 52);
  const binades = sub(or(exponent, splat(twoTo(52))), twoTo(52));
  const toInfinity = and(bitsOf(eq(atLeast(rounded, abs(x)), Infinity)), splat(1.0));
  return or(add(mulAdd(binades, 1.0 / epsilon, div(size, spacingAt(size))), toInfinity), signBit(x));
}

export function ulpDistanceh(a: vdouble, b: vdouble): vdouble {
  return withNanRules(a, b, abs(sub(placeInGrid(a), placeInGrid(b))));
}
