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

/** @interleave 2 */
export function beta_pdf(x: vdouble, a: vdouble, b: vdouble): vdouble {
  return betaDensity(Form.PLAIN, x, a, b);
}

/** @interleave 2 */
export function beta_logpdf(x: vdouble, a: vdouble, b: vdouble): vdouble {
  return betaDensity(Form.LOG, x, a, b);
}

export function beta_cdf(x: vdouble, a: vdouble, b: vdouble): vdouble {
  return probability(Side.LOWER, ...anyBetaTail(a, b, x, areValid(a, b)));
}

export function beta_sf(x: vdouble, a: vdouble, b: vdouble): vdouble {
  return probability(Side.UPPER, ...anyBetaTail(a, b, x, areValid(a, b)));
}

export function beta_logcdf(x: vdouble, a: vdouble, b: vdouble): vdouble {
  return logProbability(Side.LOWER, ...anyBetaTail(a, b, x, areValid(a, b)));
}

export function beta_logsf(x: vdouble, a: vdouble, b: vdouble): vdouble {
  return logProbability(Side.UPPER, ...anyBetaTail(a, b, x, areValid(a, b)));
}

export function beta_ppf(p: vdouble, a: vdouble, b: vdouble): vdouble {
  return betaQuantile(Side.LOWER, a, b, p);
}

export function beta_isf(p: vdouble, a: vdouble, b: vdouble): vdouble {
  return betaQuantile(Side.UPPER, a, b, p);
}
