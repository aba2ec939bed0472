/**
 * Exponentials and logarithms by the accurate f32 reductions, and then one plain polynomial for each base.
 * In this family `mulAddf` may be fused, so each step must be good enough both ways.
 */
import { Base } from "../exp/base";
import { EXP_SATURATEDF, scaleAnyf, scaleNormalf } from "../exp/core";
import { LN2F_HI, LN2F_LO, LOG2E } from "../fitted/exp";
// prettier-ignore
import {
  LOG10_2_HI, LOG10_2_LO, exp10Slope, exp2Slope, expSlope, log10Slope, log2Slope, logSlope,
} from "../fitted/fast";
// prettier-ignore
import {
  ROUNDERF, absf, addf, all, clampf, isNanf, isPositiveNormalf, lef, mulAddf, mulf, or, subf, vfloat,
  vroundedf,
} from "../lanes";
import { logSplitf, normalizedf, withLogRules } from "../log/core";

/** The logarithm of 2. */
function octave(base: Base): f64 {
  return base == Base.TWO ? 1.0 : base == Base.E ? 1.0 / LOG2E : <f64>LOG10_2_HI + <f64>LOG10_2_LO;
}

/** A mantissa and an exponent. The heads of the octaves have 16 bits, so their products with k are exact. */
function exponentialParts(x: vfloat, base: Base): [vfloat, vroundedf] {
  const exponent = base == Base.TWO ? addf(x, ROUNDERF) : mulAddf(x, 1.0 / octave(base), ROUNDERF);
  const k = subf(exponent, ROUNDERF);
  if (base == Base.TWO) {
    const r = subf(x, k);
    return [mulAddf(r, exp2Slope(r), 1.0), exponent];
  }
  const isNatural = base == Base.E;
  const r = mulAddf(k, isNatural ? -LN2F_LO : -LOG10_2_LO, mulAddf(k, isNatural ? -LN2F_HI : -LOG10_2_HI, x));
  return [mulAddf(r, isNatural ? expSlope(r) : exp10Slope(r), 1.0), exponent];
}

function exponential(x: vfloat, base: Base): vfloat {
  if (!all(lef(absf(x), 125.0 * octave(base)))) return exponentialRare(x, base);
  return scaleNormalf(...exponentialParts(x, base));
}

/** @noinline */
function exponentialRare(x: vfloat, base: Base): vfloat {
  const limit = EXP_SATURATEDF * <f32>octave(base);
  return or(scaleAnyf(...exponentialParts(clampf(x, -limit, limit), base)), isNanf(x));
}

/**
 * Degree 6, since CUDA's bound near 0 leaves no room for less.
 * Worst error: 0.89 ULP at 48.86540985107422 (exhaustive).
 * @interleave 2
 */
export function exp(x: vfloat): vfloat {
  return exponential(x, Base.E);
}

/**
 * Degree 5, and exact at integers.
 * Worst error: 1.964 ULP at -0.24089081585407257 (exhaustive).
 * @interleave 2
 */
export function exp2(x: vfloat): vfloat {
  return exponential(x, Base.TWO);
}

/**
 * Degree 6, since CUDA's bound near 0 leaves no room for less.
 * Worst error: 0.968 ULP at -19.39120864868164 (exhaustive).
 * @interleave 2
 */
export function exp10(x: vfloat): vfloat {
  return exponential(x, Base.TEN);
}

function logOfNormal(x: vfloat, base: Base): vfloat {
  const [z, k] = logSplitf(x);
  const f = subf(z, 1.0);
  if (base == Base.TWO) return mulAddf(f, log2Slope(f), k);
  return mulAddf(f, base == Base.E ? logSlope(f) : log10Slope(f), mulf(k, octave(base)));
}

function logarithm(x: vfloat, base: Base): vfloat {
  return all(isPositiveNormalf(x)) ? logOfNormal(x, base) : logarithmRare(x, base);
}

/** @noinline */
function logarithmRare(x: vfloat, base: Base): vfloat {
  return withLogRules<f32>(x, logOfNormal(normalizedf(x), base));
}

/**
 * k·ln 2 + f·P(f), for f = z - 1.
 * Worst error: 1.948 ULP at 0.8843014240264893 (exhaustive).
 * @interleave 2
 */
export function log(x: vfloat): vfloat {
  return logarithm(x, Base.E);
}

/**
 * k + f·P(f), which is exact at powers of two.
 * Worst error: 1.865 ULP at 1.3920040130615234 (exhaustive).
 * @interleave 2
 */
export function log2(x: vfloat): vfloat {
  return logarithm(x, Base.TWO);
}

/**
 * k·log10 2 + f·P(f).
 * Worst error: 2.556 ULP at 99.99998474121094 (exhaustive).
 * @interleave 2
 */
export function log10(x: vfloat): vfloat {
  return logarithm(x, Base.TEN);
}

/**
 * The product is NaN in just the cases where powr has no value.
 * Worst error: 229.852 ULP at 1.0931587219238281, 996.054931640625 (sampled).
 * @interleave 2
 */
export function powr(x: vfloat, y: vfloat): vfloat {
  return exp2(mulf(y, log2(x)));
}
