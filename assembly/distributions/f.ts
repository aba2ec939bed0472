/** The F distribution, which is the beta distribution of shapes a = df1/2 and b = df2/2 at the odds a·x/b. */
import { betaExponent, isSaddle, unread } from "../incomplete/beta";
import { Unknown } from "../incomplete/guess";
import { anyQuantile } from "../incomplete/inverse";
import { logShareOfOdds, offsetOfF, shareOfOdds, tailAtOdds } from "../incomplete/odds";
import { isPositiveFinite } from "../incomplete/parts";
import { Side, logProbability, probability, withEnds } from "../incomplete/tail";
import { all, and, any, atMost, choose, eq, gt, le, not, or, splat, vdouble, vmask } from "../lanes";
import { Form, density, densityAtEnd, halfOf, withEdgesRare } from "./density";

function areValid(df1: vdouble, df2: vdouble): vmask {
  return and(gt(df1, 0.0), gt(df2, 0.0));
}

/** The largest finite shape gives the limit for an infinite one. */
function shapeOf(df: vdouble): vdouble {
  return halfOf(atMost(df, f64.MAX_VALUE));
}

function fDensity(form: Form, x: vdouble, df1: vdouble, df2: vdouble): vdouble {
  const a = shapeOf(df1);
  const b = shapeOf(df2);
  const [share, shareTail] = shareOfOdds(a, x, b);
  const [offset, offsetTail] = any(isSaddle(a, b)) ? offsetOfF(a, b, x, share, shareTail) : unread();
  const [logShare, logShareTail] = logShareOfOdds(a, x, b, share, shareTail);
  const y = density(
    form,
    x,
    ...betaExponent(a, b, share, shareTail, logShare, logShareTail, offset, offsetTail),
  );
  const ordinary = and(areValid(df1, df2), isPositiveFinite(x));
  if (all(ordinary)) return y;
  const atZero = and(eq(x, 0.0), densityAtEnd(a, splat(1.0)));
  return withEdgesRare(form, ordinary, and(areValid(df1, df2), eq(x, x)), y, atZero);
}

/** @noinline */
function tailAt(x: vdouble, df1: vdouble, df2: vdouble): [vdouble, vdouble] {
  const valid = and(areValid(df1, df2), eq(x, x));
  const ordinary = and(valid, isPositiveFinite(x));
  const a = choose(ordinary, shapeOf(df1), splat(1.0));
  const b = choose(ordinary, shapeOf(df2), splat(1.0));
  const f = choose(ordinary, x, splat(1.0));
  return withEnds(
    le(x, 0.0),
    eq(x, Infinity),
    valid,
    ...tailAtOdds(a, b, a, f, b, true, ...shareOfOdds(a, f, b)),
  );
}

function fQuantile(side: Side, p: vdouble, df1: vdouble, df2: vdouble): vdouble {
  return or(anyQuantile(Unknown.F, side, shapeOf(df1), shapeOf(df2), p), not(areValid(df1, df2)));
}

/**
 * Worst error: 1.2e-13 at 0.5000000000001421, 0.49996387700014533, 2.2250848977126805e-308 (sampled).
 * @interleave 2
 */
export function f_pdf(x: vdouble, df1: vdouble, df2: vdouble): vdouble {
  return fDensity(Form.PLAIN, x, df1, df2);
}

/**
 * Worst error: 4.0e-15 at 1.162579190331709, 12.000000464478154, 1663.7458152193562 (sampled).
 * @interleave 2
 */
export function f_logpdf(x: vdouble, df1: vdouble, df2: vdouble): vdouble {
  return fDensity(Form.LOG, x, df1, df2);
}

/** Worst error: 3.6e-15 at 0.0652506264223046, 2700.2930647180638, 0.13971670766903763 (sampled). */
export function f_cdf(x: vdouble, df1: vdouble, df2: vdouble): vdouble {
  return probability(Side.LOWER, ...tailAt(x, df1, df2));
}

/** Worst error: 1.7e-14 at 4.68771413691282, 0.5000000054923028, 255.99999792276756 (sampled). */
export function f_sf(x: vdouble, df1: vdouble, df2: vdouble): vdouble {
  return probability(Side.UPPER, ...tailAt(x, df1, df2));
}

/** Worst error: 4.7e-15 at 1.646230440726298, 1.933038528497056, 47.64158362014496 (sampled). */
export function f_logcdf(x: vdouble, df1: vdouble, df2: vdouble): vdouble {
  return logProbability(Side.LOWER, ...tailAt(x, df1, df2));
}

/** Worst error: 3.4e-15 at 0.0652506269303114, 2700.293064718731, 0.13971670766904395 (sampled). */
export function f_logsf(x: vdouble, df1: vdouble, df2: vdouble): vdouble {
  return logProbability(Side.UPPER, ...tailAt(x, df1, df2));
}

/** Worst error: 1.9e-15 at 0.9999999989889401, 6.31174263895497e-9, 0.06936964485453191 (sampled). */
export function f_ppf(p: vdouble, df1: vdouble, df2: vdouble): vdouble {
  return fQuantile(Side.LOWER, p, df1, df2);
}

/** Worst error: 2.1e-15 at 0.9999999874374933, 23.278121757141644, 4.648279425862702e-11 (sampled). */
export function f_isf(p: vdouble, df1: vdouble, df2: vdouble): vdouble {
  return fQuantile(Side.UPPER, p, df1, df2);
}
