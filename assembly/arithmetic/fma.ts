/**
 * x·y + z in one rounding, with no hardware FMA.
 *
 * Two exact steps leave a head and two small terms. Rounding the sum of those to odd keeps all that the last
 * addition needs of them (Boldo and Melquiond, 2008).
 */
// prettier-ignore
import {
  abs, add, all, and, choose, eq, ge, isFiniteOf, mul, ne, or, powerOfTwo, productError, splat, sub, sumError,
  topWords, vdouble, vint, vwide,
} from "../lanes";
import { scaled, split } from "../representation/exponent";
import { oddSum, stepToward, toOdd } from "./residual";

/** From here up, the error of a product does not underflow. */
export const LEAST_EXACT_PRODUCT: f64 = 1e-290;

/** A term this many binades below the other counts only by its sign. */
const NEGLIGIBLE: i32 = -200;

/** The result and its residual, if no step overflows or underflows. An overflow leaves the result not finite. */
function fusedInRange(x: vdouble, y: vdouble, z: vdouble): [vdouble, vdouble] {
  const product = mul(x, y);
  const head = add(product, z);
  // Negated, so that a zero is +0 and subtracting it keeps the sign of the head.
  const deficit = sub(0.0, oddSum(sumError<f64>(product, z, head), productError<f64>(x, y, product)));
  const result = sub(head, deficit);
  return [result, sub(sub(head, result), deficit)];
}

/** (rounded, residual)·2^exponent. A subnormal result is rounded again, so the old residual must settle a tie. */
function scaledOnce(rounded: vdouble, residual: vdouble, exponent: vint): [vdouble, vdouble] {
  const back = i32x4.neg(exponent);
  const lost = sub(rounded, scaled<f64>(scaled<f64>(rounded, exponent), back));
  const isTie = and(ne(lost, 0.0), eq(abs(add(lost, lost)), scaled<f64>(splat(f64.MIN_VALUE), back)));
  const result = scaled<f64>(i64x2.add(rounded, and(isTie, stepToward<f64>(rounded, residual))), exponent);
  const change = sub(rounded, scaled<f64>(result, back));
  return [result, choose(eq(change, 0.0), residual, change)];
}

/**
 * The result and its residual for any operands: they are scaled to near 1, and the result is scaled back.
 * @noinline
 */
export function fusedRare(x: vdouble, y: vdouble, z: vdouble): [vdouble, vdouble] {
  const [xFraction, xExponent] = split<f64>(x);
  const [yFraction, yExponent] = split<f64>(y);
  const productExponent = i32x4.add(xExponent, yExponent);
  const [zFraction, zOwnExponent] = split<f64>(z);
  const zExponent = choose(topWords<f64>(eq(z, 0.0)), productExponent, zOwnExponent);
  const exponent = i32x4.max_s(productExponent, zExponent);
  const [rounded, residual] = fusedInRange(
    mul(xFraction, shrinking(productExponent, exponent)),
    yFraction,
    mul(zFraction, shrinking(zExponent, exponent)),
  );
  const [result, resultResidual] = scaledOnce(rounded, residual, exponent);

  // With a factor of zero or any operand not finite, nothing is rounded. The fractions cannot overflow.
  const product = mul(xFraction, yFraction);
  const isRegular = and(ne(product, 0.0), isFiniteOf<f64>(add(product, zFraction)));
  return [choose(isRegular, result, add(product, z)), and(isRegular, resultResidual)];
}

function shrinking(exponent: vint, larger: vint): vdouble {
  return powerOfTwo(
    i64x2.extend_low_i32x4_s(i32x4.max_s(i32x4.sub(exponent, larger), i32x4.splat(NEGLIGIBLE))),
  );
}

/** Whether the error of x·y does not underflow, or is zero since a factor is. */
export function isClearOfUnderflow(x: vdouble, y: vdouble): bool {
  const isLarge = ge(abs(mul(x, y)), LEAST_EXACT_PRODUCT);
  return all(isLarge) || all(or(isLarge, or(eq(x, 0.0), eq(y, 0.0))));
}

/** The nearest value to x·y + z, and its residual. */
export function fused(x: vdouble, y: vdouble, z: vdouble): [vdouble, vdouble] {
  const [result, residual] = fusedInRange(x, y, z);
  return all(isFiniteOf<f64>(result)) && isClearOfUnderflow(x, y) ? [result, residual] : fusedRare(x, y, z);
}

export function fma(x: vdouble, y: vdouble, z: vdouble): vdouble {
  return fused(x, y, z)[0];
}

/** The product is exact in f64. */
export function fmaf(x: vwide, y: vwide, z: vwide): vwide {
  return oddSum(mul(x, y), z);
}

export function fmah(x: vdouble, y: vdouble, z: vdouble): vdouble {
  const [result, residual] = fused(x, y, z);
  return toOdd(result, residual);
}
