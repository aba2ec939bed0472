/**
 * asinh, acosh and atanh, each as ln u. Except in `acoshf`, u is computed plainly, and one Newton step on the direct function
 * makes up for its roundings. In terms of the exact f = u - 1, the residual of that step has one rounded product.
 */
import { LN2 } from "../fitted/log";
// prettier-ignore
import {
  MIN_NORMAL, abs, absf, add, addf, all, any, atLeast, choose, div, divf, ge, gt, gtf, isPositiveNormal, lef,
  lt, ltf, mul, mulAdd, mulAddf, mulf, nearest, or, signBit, splat, splatf, sqrt, sqrtf, sub, subf, vdouble,
  vfloat, vmask, vwide, xor,
} from "../lanes";
import { correctedLogf, logWide, withLogRules } from "../log/core";
import { correctedLog } from "../log/quick";

/** Above these, x² might overflow, and asinh x and acosh x are ln 2x. */
const HUGE: f64 = 1e150;
const HUGEF: f32 = 1e18;

/** Below these, atanh x rounds to x. */
const TINY: f64 = 1e-9;
const TINYF: f32 = 1e-4;

/**
 * y, with the `rare` lanes replaced by ln 2x.
 * @noinline
 */
function logOfTwiceRare(x: vdouble, y: vdouble, rare: vmask): vdouble {
  return choose(rare, withLogRules<f64>(x, correctedLog(x, splat(LN2))), y);
}

function withHugeLanes(x: vdouble, y: vdouble): vdouble {
  const huge = gt(x, HUGE);
  return any(huge) ? logOfTwiceRare(x, y, huge) : y;
}

/**
 * u = x + √(x² + 1), and u·(x - sinh ln u) = (x - f) + f·(x - f/2), where both differences are exact.
 * Worst error: 0.632 ULP at -0.5202232508338477 (sampled).
 * @interleave 4
 */
export function asinh(x: vdouble): vdouble {
  const size = abs(x);
  const root = sqrt(mulAdd(x, x, 1.0));
  const u = add(size, root);
  const f = sub(u, 1.0);
  const residual = mulAdd(f, mulAdd(f, -0.5, size), sub(size, f));
  return or(withHugeLanes(size, correctedLog(u, div(residual, mul(u, root)))), signBit(x));
}

/**
 * u = x + √(x² - 1), and with t = x - 1, u·(x - cosh ln u) = t + f·(t - f/2). Below 1, the root is NaN.
 * Worst error: 0.886 ULP at 1.0313549467658296 (sampled).
 * @interleave 4
 */
export function acosh(x: vdouble): vdouble {
  const t = sub(x, 1.0);
  const root = sqrt(mul(t, add(abs(x), 1.0)));
  const u = add(x, root);
  const f = sub(u, 1.0);
  const residual = mulAdd(f, mulAdd(f, -0.5, t), t);
  return withHugeLanes(x, correctedLog(u, div(residual, atLeast(mul(u, root), MIN_NORMAL))));
}

/**
 * u = (1 + x)/(1 - x), and the correction is (2x - f·(1 - x))/(1 + x). Parting 1 - x at the integer nearest to x
 * leaves one exact product, and one small one.
 * Worst error: 0.857 ULP at -0.3925749601937339 (sampled).
 * @interleave 4
 */
export function atanh(x: vdouble): vdouble {
  const size = abs(x);
  const above = add(size, 1.0);
  const u = div(above, sub(1.0, size));
  const f = sub(u, 1.0);
  const whole = nearest(size);
  const residual = mulAdd(f, sub(size, whole), mulAdd(f, sub(whole, 1.0), add(size, size)));
  let y = choose(lt(size, TINY), size, mul(correctedLog(u, div(residual, above)), 0.5));
  if (any(ge(size, 1.0))) y = withLogRules<f64>(u, y);
  return xor(y, signBit(x));
}

/**
 * As asinh, in four lanes.
 * Worst error: 0.869 ULP at 0.3475682735443115 (exhaustive).
 * @interleave 2
 */
export function asinhf(x: vfloat): vfloat {
  const size = absf(x);
  const root = sqrtf(mulAddf(x, x, 1.0));
  const u = addf(size, root);
  const f = subf(u, 1.0);
  const residual = mulAddf(f, mulAddf(f, -0.5, size), subf(size, f));
  let y = correctedLogf(u, divf(residual, mulf(u, root)));
  const huge = gtf(size, HUGEF);
  if (any(huge)) y = choose(huge, logOfTwiceRaref(size), y);
  return or(y, xor(x, size));
}

/** @noinline */
function logOfTwiceRaref(x: vfloat): vfloat {
  return withLogRules<f32>(x, correctedLogf(x, splatf(LN2)));
}

/**
 * In f64 lanes u needs no correction. x·abs(x) is exact, and makes the root NaN for every x below 1.
 * Worst error: 0.513 ULP at 1.0305685997009277 (exhaustive).
 * @interleave 4
 */
export function acoshf(x: vwide): vwide {
  const u = add(x, sqrt(mulAdd(x, abs(x), -1.0)));
  const y = logWide(u);
  return all(isPositiveNormal(u)) ? y : withLogRules<f64>(u, y);
}

/**
 * As atanh, in four lanes.
 * Worst error: 0.939 ULP at 0.4616736173629761 (exhaustive).
 * @interleave 2
 */
export function atanhf(x: vfloat): vfloat {
  const size = absf(x);
  const above = addf(size, 1.0);
  const u = divf(above, subf(1.0, size));
  const f = subf(u, 1.0);
  const whole = f32x4.nearest(size);
  const residual = mulAddf(f, subf(size, whole), mulAddf(f, subf(whole, 1.0), addf(size, size)));
  let y = choose(ltf(size, TINYF), size, mulf(correctedLogf(u, divf(residual, above)), 0.5));
  if (any(lef(1.0, size))) y = withLogRules<f32>(u, y);
  return xor(y, xor(x, size));
}
