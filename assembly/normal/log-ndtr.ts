/** The logarithm of the normal distribution function. */
import { normcdf } from "../erf/erfc";
import { HALF_LOG_TWO_PI } from "../fitted/incomplete";
import { abs, add, all, and, choose, div, ge, gt, mul, mulAdd, neg, or, splat, sub, vdouble } from "../lanes";
import { logParts } from "../log/core";
import { correctedLog } from "../log/quick";

/** Below this, the asymptotic series takes over from the tail, which soon underflows. */
const FAR: f64 = -32.0;

/**
 * The logarithm of the smaller tail q, or of 1 - q with the rounding of that difference made up for.
 * Worst error: 1.46 ULP at 0.4184332276839195 (sampled).
 * @interleave 2
 */
export function log_ndtr(x: vdouble): vdouble {
  const q = normcdf(neg(abs(x)));
  const positive = gt(x, 0.0);
  const u = choose(positive, sub(1.0, q), q);
  const y = correctedLog(u, and(positive, div(sub(sub(1.0, u), q), u)));
  const ordinary = ge(x, FAR);
  return or(all(ordinary) ? y : choose(ordinary, y, logNdtrRare(x)), splat(-0.0));
}

/**
 * -x²/2 - ln(-x·√(2π)) - 1/x² + 5/2x⁴ - ...
 * @noinline
 */
function logNdtrRare(x: vdouble): vdouble {
  const t = div(1.0, mul(x, x));
  const series = mulAdd(
    t,
    mulAdd(t, mulAdd(t, mulAdd(t, -4081.0 / 5.0, 353.0 / 4.0), -37.0 / 3.0), 2.5),
    -1.0,
  );
  return mulAdd(mul(x, -0.5), x, sub(mulAdd(t, series, -HALF_LOG_TWO_PI), add(...logParts(neg(x)))));
}
