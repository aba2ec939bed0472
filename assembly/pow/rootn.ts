/** The n-th root as e^(ln(x)/n). The division shrinks the logarithm's error, so the plain one will do. */
import { exp2Wide } from "../exp/core";
import { abs, all, choose, div, leadingBits, mul, or, sub, vdouble, vint, vwide, xor } from "../lanes";
import { log2Wide, logParts, normalized } from "../log/core";
import { expOfSum, exponentOf, isOrdinaryPower, isOrdinaryPowerf } from "./core";
import { signIfOdd, withRootRules } from "./rules";

/** ln(x)/n as a head and a tail. The head of 1/n has 21 bits, so its product with any n is exact. */
function rootExponent(x: vdouble, n: vint): [vdouble, vdouble] {
  const degree = f64x2.convert_low_i32x4_s(n);
  const y = div(1.0, degree);
  const yHead = leadingBits<f64>(y, 21);
  return exponentOf(...logParts(x), y, yHead, mul(sub(1.0, mul(yHead, degree)), y));
}

/**
 * An odd n takes the sign off x. With an even one, a negative x stays negative and is rare.
 * Worst error: 0.751 ULP at 8.576410528153097e+307, -1 (sampled).
 * @interleave 2
 */
export function rootn(x: vdouble, n: vint): vdouble {
  const sign = signIfOdd(x, n);
  const base = xor(x, sign);
  const [head, tail] = rootExponent(base, n);
  const result = or(expOfSum(head, tail, false), sign);
  const ordinary = isOrdinaryPower(base, head);
  return all(ordinary) ? result : choose(ordinary, result, rootnRare(x, n));
}

/** @noinline */
function rootnRare(x: vdouble, n: vint): vdouble {
  const [head, tail] = rootExponent(normalized(abs(x)), n);
  return withRootRules(x, n, expOfSum(head, tail, true));
}

/**
 * 2^(log2(x)/n) in f64 lanes.
 * Worst error: 0.508 ULP at 1.1752610346279774e-38, 4 (sampled).
 * @interleave 2
 */
export function rootnf(x: vwide, n: vint): vwide {
  const sign = signIfOdd(x, n);
  const exponent = div(log2Wide(abs(x)), f64x2.convert_low_i32x4_s(n));
  const magnitude = exp2Wide(exponent);
  return all(isOrdinaryPowerf(xor(x, sign), exponent)) ? or(magnitude, sign) : withRootRules(x, n, magnitude);
}
