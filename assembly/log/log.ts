/** ln x, log2 x, log10 x and ln(1 + x), by the reductions of core.ts and quick.ts. */
import { Base } from "../exp/base";
import { LN2F_HI, LN2F_LO } from "../fitted/exp";
// prettier-ignore
import {
  LOG10EF_HI, LOG10EF_LO, LOG10E_HI, LOG10E_LO, LOG10_2F_HI, LOG10_2F_LO, LOG2EF_HI, LOG2EF_LO, LOG2E_HI,
  LOG2E_LO,
} from "../fitted/log";
// prettier-ignore
import {
  add, addf, all, div, divf, isPositiveNormal, isPositiveNormalf, leadingBits, mulAddf, mulf, or, signBit,
  signBitf, sub, subf, sumTimesConstant, vdouble, vfloat,
} from "../lanes";
import { logDeficitf, logSplitf, logTermsf, normalized, normalizedf, withLogRules } from "./core";
import { correctedLog, quickLogParts } from "./quick";

/** A change of base comes before the only large rounding, so a whole logarithm is exact. */
function logOfNormal(x: vdouble, base: Base): vdouble {
  if (base == Base.E) return add(...quickLogParts(x, 0));
  const [short, rest] = quickLogParts(x, 27);
  const isBinary = base == Base.TWO;
  return sumTimesConstant<f64>(short, rest, isBinary ? LOG2E_HI : LOG10E_HI, isBinary ? LOG2E_LO : LOG10E_LO);
}

function logarithm(x: vdouble, base: Base): vdouble {
  return all(isPositiveNormal(x)) ? logOfNormal(x, base) : logarithmRare(x, base);
}

/** @noinline */
function logarithmRare(x: vdouble, base: Base): vdouble {
  return withLogRules<f64>(x, logOfNormal(normalized(x), base));
}

/**
 * The head and the tail, added.
 * Worst error: 0.799 ULP at 1.0047342969733974 (sampled).
 * @interleave 4
 */
export function log(x: vdouble): vdouble {
  return logarithm(x, Base.E);
}

/**
 * ln x in two parts, times 1/ln 2 in two parts.
 * Worst error: 0.581 ULP at 1.0041164015863253 (sampled).
 * @interleave 4
 */
export function log2(x: vdouble): vdouble {
  return logarithm(x, Base.TWO);
}

/**
 * ln x in two parts, times 1/ln 10 in two parts.
 * Worst error: 0.599 ULP at 1.0041891839780983 (sampled).
 * @interleave 4
 */
export function log10(x: vdouble): vdouble {
  return logarithm(x, Base.TEN);
}

/**
 * With u = 1 + x rounded, and e the error of that, ln(1 + x) = ln u + e/u. u is never subnormal.
 * Worst error: 0.661 ULP at 1.804112415015879e-16 (sampled).
 * @interleave 4
 */
export function log1p(x: vdouble): vdouble {
  const u = add(x, 1.0);
  const y = or(correctedLog(u, div(sub(x, sub(u, 1.0)), u)), signBit(x));
  return all(isPositiveNormal(u)) ? y : withLogRules<f64>(u, y);
}

/** Where the terms of k and z cancel, the last addition is exact, so only one rounding is of the result's size. */
function logOfNormalf(x: vfloat, base: Base): vfloat {
  const [z, k] = logSplitf(x);
  const f = subf(z, 1.0);
  if (base == Base.E) return mulAddf(k, LN2F_HI, subf(f, mulAddf(k, -LN2F_LO, logDeficitf(f))));

  const [half, beyond] = logTermsf(f);
  const short = leadingBits<f32>(subf(f, half), 12);
  const rest = addf(subf(subf(f, short), half), beyond);
  if (base == Base.TWO) return addf(k, sumTimesConstant<f32>(short, rest, LOG2EF_HI, LOG2EF_LO));
  const small = mulAddf(rest, LOG10EF_HI + LOG10EF_LO, mulAddf(short, LOG10EF_LO, mulf(k, LOG10_2F_LO)));
  return mulAddf(k, LOG10_2F_HI, mulAddf(short, LOG10EF_HI, small));
}

function logarithmf(x: vfloat, base: Base): vfloat {
  return all(isPositiveNormalf(x)) ? logOfNormalf(x, base) : logarithmRaref(x, base);
}

/** @noinline */
function logarithmRaref(x: vfloat, base: Base): vfloat {
  return withLogRules<f32>(x, logOfNormalf(normalizedf(x), base));
}

/**
 * k·ln 2 + ln z, with the exact z - 1 as the head of ln z.
 * Worst error: 0.904 ULP at 0.7066592574119568 (exhaustive).
 * @interleave 2
 */
export function logf(x: vfloat): vfloat {
  return logarithmf(x, Base.E);
}

/**
 * k + ln z/ln 2, where a head of 12 bits keeps the leading product exact.
 * Worst error: 0.873 ULP at 0.6988555788993835 (exhaustive).
 * @interleave 2
 */
export function log2f(x: vfloat): vfloat {
  return logarithmf(x, Base.TWO);
}

/**
 * k·log10 2 + ln z/ln 10, with both leading products exact.
 * Worst error: 0.846 ULP at 0.6654873490333557 (exhaustive).
 * @interleave 2
 */
export function log10f(x: vfloat): vfloat {
  return logarithmf(x, Base.TEN);
}

/**
 * As in f64. The correction joins the smallest term, where its rounding costs least.
 * Worst error: 0.882 ULP at 0.40127047896385193 (exhaustive).
 * @interleave 2
 */
export function log1pf(x: vfloat): vfloat {
  const u = addf(x, 1.0);
  const [z, k] = logSplitf(u);
  const f = subf(z, 1.0);
  const correction = mulAddf(k, LN2F_LO, divf(subf(x, subf(u, 1.0)), u));
  const [half, beyond] = logTermsf(f);
  const y = or(mulAddf(k, LN2F_HI, subf(f, subf(half, addf(beyond, correction)))), signBitf(x));
  return all(isPositiveNormalf(u)) ? y : withLogRules<f32>(u, y);
}
