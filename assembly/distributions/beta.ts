/** The beta distribution. */
import { anyBetaTail, betaExponent, isSaddle, offsetOf, shareOf, unread } from "../incomplete/beta";
import { betaQuantile } from "../incomplete/inverse";
import { isPositiveFinite, quickLog } from "../incomplete/parts";
import { Side, logProbability, probability } from "../incomplete/tail";
import { abs, all, and, any, atMost, eq, gt, lt, mul, or, splat, sub, vdouble, vmask } from "../lanes";
import { Form, density, densityAtEnd, withEdgesRare } from "./density";

function areValid(a: vdouble, b: vdouble): vmask {
  return and(gt(a, 0.0), gt(b, 0.0));
}

function betaDensity(form: Form, x: vdouble, a: vdouble, b: vdouble): vdouble {
  const share = shareOf(x);
  const [offset, offsetTail] = any(isSaddle(a, b)) ? offsetOf(a, b, share, splat(0.0)) : unread();
  const [head, tail] = betaExponent(a, b, share, splat(0.0), ...quickLog(abs(share)), offset, offsetTail);
  const divisor = mul(x, sub(1.0, x));
  const y = density(form, divisor, head, tail);
  const ordinary = and(and(isPositiveFinite(a), isPositiveFinite(b)), gt(divisor, 0.0));
  if (all(ordinary)) return y;
  const atEnds = or(and(eq(x, 0.0), densityAtEnd(a, b)), and(eq(x, 1.0), densityAtEnd(b, a)));
  return withEdgesRare(
    form,
    ordinary,
    and(and(areValid(a, b), eq(x, x)), lt(atMost(a, b), Infinity)),
    y,
    atEnds,
  );
}

/**
 * Worst error: 1.2e-13 at 0.4937586209141503, 2.225073968215633e-308, 0.9999993265061046 (sampled).
 * @interleave 2
 */
export function beta_pdf(x: vdouble, a: vdouble, b: vdouble): vdouble {
  return betaDensity(Form.PLAIN, x, a, b);
}

/**
 * Worst error: 2.4e-15 at 0.9563264656301844, 538.4088854346339, 12.27819120281032 (sampled).
 * @interleave 2
 */
export function beta_logpdf(x: vdouble, a: vdouble, b: vdouble): vdouble {
  return betaDensity(Form.LOG, x, a, b);
}

/** Worst error: 1.5e-14 at 0.9903204867938943, 123.31554637154555, 0.254092888483442 (sampled). */
export function beta_cdf(x: vdouble, a: vdouble, b: vdouble): vdouble {
  return probability(Side.LOWER, ...anyBetaTail(a, b, x, areValid(a, b)));
}

/** Worst error: 3.1e-15 at 0.0016832124416793733, 0.06246317154463127, 630.4728808495453 (sampled). */
export function beta_sf(x: vdouble, a: vdouble, b: vdouble): vdouble {
  return probability(Side.UPPER, ...anyBetaTail(a, b, x, areValid(a, b)));
}

/** Worst error: 3.0e-15 at 0.0016832124416775577, 0.06250001658868773, 630.4727308464443 (sampled). */
export function beta_logcdf(x: vdouble, a: vdouble, b: vdouble): vdouble {
  return logProbability(Side.LOWER, ...anyBetaTail(a, b, x, areValid(a, b)));
}

/** Worst error: 3.2e-15 at 0.9974553828707149, 397.2660068456551, 7.552804348894923e-10 (sampled). */
export function beta_logsf(x: vdouble, a: vdouble, b: vdouble): vdouble {
  return logProbability(Side.UPPER, ...anyBetaTail(a, b, x, areValid(a, b)));
}

/** Worst error: 1.2e-15 at 0.854477165480653, 0.5044550533094112, 15.377768015295734 (sampled). */
export function beta_ppf(p: vdouble, a: vdouble, b: vdouble): vdouble {
  return betaQuantile(Side.LOWER, a, b, p);
}

/** Worst error: 2.1e-15 at 0.9999999930876491, 0.029584587086046422, 2784.7629690817726 (sampled). */
export function beta_isf(p: vdouble, a: vdouble, b: vdouble): vdouble {
  return betaQuantile(Side.UPPER, a, b, p);
}
