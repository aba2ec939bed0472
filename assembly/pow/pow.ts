/** Powers. They share the method of core.ts, and differ in their rules for signs and special values. */
import { exp2Wide } from "../exp/core";
import { abs, all, andNot, any, choose, gt, mul, or, vdouble, vint, vmask, vwide } from "../lanes";
import { log2Wide } from "../log/core";
// prettier-ignore
import {
  WIDE_ORDINARY, anyPowerRare, expOfSum, isOrdinaryPower, isOrdinaryPowerf, powerExponent,
} from "./core";
import { powrIsUndefined, signIfOdd, withPowRules } from "./rules";
import { isSmall, mayBeSmall, smallPowerRare } from "./small";

/** x^y, and the lanes in which that is right. */
function ordinaryPower(x: vdouble, y: vdouble): [vdouble, vmask] {
  const [head, tail] = powerExponent(x, y);
  return [expOfSum(head, tail, false), isOrdinaryPower(x, head)];
}

/** Lanes with a small exponent take the route of small.ts. `wide` asks for an f32 result. */
function power(x: vdouble, y: vdouble, wide: bool): vdouble {
  let small = mayBeSmall(y);
  if (any(small)) {
    small = isSmall(y);
    if (all(small)) return smallPowerRare(x, y, wide);
  }
  const [result, ordinary] = wide ? ordinaryPowerf(x, y) : ordinaryPower(x, y);
  if (all(andNot(ordinary, small))) return result;
  let general = result;
  if (!all(or(ordinary, small)))
    general = wide ? anyPowerRaref(x, y) : choose(ordinary, result, anyPowerRare(x, y));
  return any(small) ? choose(small, smallPowerRare(x, y, wide), general) : general;
}

/**
 * Only a positive normal x with a normal result is ordinary.
 * Worst error: 0.844 ULP at 1.9995277907191156, -0.5 (sampled).
 * @interleave 4
 */
export function pow(x: vdouble, y: vdouble): vdouble {
  return power(x, y, false);
}

/**
 * As pow, but NaN wherever y·ln x is.
 * Worst error: 0.759 ULP at 1.0022600200799467, -313833.7072370685 (sampled).
 * @interleave 2
 */
export function powr(x: vdouble, y: vdouble): vdouble {
  const [result, ordinary] = ordinaryPower(x, y);
  return all(ordinary)
    ? result
    : choose(ordinary, result, or(anyPowerRare(abs(x), y), powrIsUndefined(x, y)));
}

/**
 * The parity of n is at hand, so a negative x is ordinary too.
 * Worst error: 0.751 ULP at 1.9351099208818083, -1074 (sampled).
 * @interleave 4
 */
export function pown(x: vdouble, n: vint): vdouble {
  const y = f64x2.convert_low_i32x4_s(n);
  const [power, ordinary] = ordinaryPower(abs(x), y);
  const result = or(power, signIfOdd(x, n));
  return all(ordinary) ? result : choose(ordinary, result, anyPowerRare(x, y));
}

function ordinaryPowerf(x: vwide, y: vwide): [vwide, vmask] {
  const exponent = mul(y, log2Wide(x));
  return [exp2Wide(exponent), isOrdinaryPowerf(x, exponent)];
}

/**
 * 2^(y·log2 x) in f64 lanes.
 * Worst error: 0.849 ULP at 1.9999531507492065, -0.5 (sampled).
 * @interleave 4
 */
export function powf(x: vwide, y: vwide): vwide {
  return power(x, y, true);
}

/**
 * As powf, but NaN wherever y·ln x is.
 * Worst error: 0.512 ULP at 0.9990668296813965, -94702.2265625 (sampled).
 * @interleave 2
 */
export function powrf(x: vwide, y: vwide): vwide {
  const [result, ordinary] = ordinaryPowerf(x, y);
  return all(ordinary) ? result : or(anyPowerRaref(abs(x), y), powrIsUndefined(x, y));
}

/**
 * The f64 lanes hold every n exactly.
 * Worst error: 0.51 ULP at 1.0000070333480835, 8727916 (sampled).
 * @interleave 4
 */
export function pownf(x: vwide, n: vint): vwide {
  const y = f64x2.convert_low_i32x4_s(n);
  const [magnitude, ordinary] = ordinaryPowerf(abs(x), y);
  return all(ordinary) ? or(magnitude, signIfOdd(x, n)) : anyPowerRaref(x, y);
}

/** @noinline */
function anyPowerRaref(x: vwide, y: vwide): vwide {
  const exponent = mul(y, log2Wide(abs(x)));
  return withPowRules(x, y, exp2Wide(exponent), gt(abs(exponent), WIDE_ORDINARY));
}
