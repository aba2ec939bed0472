/** The special values of powers and roots. */
// prettier-ignore
import {
  abs, and, andNot, choose, eq, ge, gt, isNan, lt, mul, ne, nearest, not, or, signBit, splat, vdouble, vint,
  vmask, xor,
} from "../lanes";

/** C's rules for x^y, given abs(x)^y wherever x is finite and not zero, and the result is not `saturated`. */
export function withPowRules(x: vdouble, y: vdouble, magnitude: vdouble, saturated: vmask): vdouble {
  const size = abs(x);
  const finite = lt(size, Infinity);
  const extreme = or(saturated, or(eq(size, 0.0), eq(size, Infinity)));
  const limit = and(xor(gt(size, 1.0), lt(y, 0.0)), splat(Infinity));
  const unsigned = choose(eq(size, 1.0), size, choose(extreme, limit, magnitude));

  const whole = eq(nearest(y), y);
  const half = mul(y, 0.5);
  const odd = and(whole, ne(nearest(half), half));
  const invalid = or(andNot(and(lt(x, 0.0), finite), whole), or(isNan(x), isNan(y)));
  return choose(or(eq(x, 1.0), eq(y, 0.0)), splat(1.0), or(or(unsigned, and(odd, signBit(x))), invalid));
}

/** Where e^(y·ln x) has no value, though pow may give one: x < 0, 0^0, Infinity^0, 1^Infinity and any NaN. */
export function powrIsUndefined(x: vdouble, y: vdouble): vmask {
  const hasInfiniteLog = or(eq(x, 0.0), eq(x, Infinity));
  const indeterminate = or(and(hasInfiniteLog, eq(y, 0.0)), and(eq(x, 1.0), eq(abs(y), Infinity)));
  return or(or(not(ge(x, 0.0)), isNan(y)), indeterminate);
}

/** The sign bit of x where n is odd. */
export function signIfOdd(x: vdouble, n: vint): vdouble {
  return and(x, i64x2.shl(i64x2.extend_low_i32x4_s(n), 63));
}

/** The rules for the n-th root, given that of abs(x) wherever x is finite and not zero. */
export function withRootRules(x: vdouble, n: vint, magnitude: vdouble): vdouble {
  const degree = f64x2.convert_low_i32x4_s(n);
  const unsigned = withPowRules(abs(x), degree, magnitude, i64x2.splat(0));
  const sign = signIfOdd(x, n);
  return or(or(unsigned, sign), or(eq(degree, 0.0), lt(xor(x, sign), 0.0)));
}
