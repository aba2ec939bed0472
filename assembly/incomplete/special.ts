/** The beta function, the incomplete functions and their inverses, with SciPy's special values. */
import { EXP_SATURATED } from "../exp/core";
// prettier-ignore
import {
  and, atLeast, atMost, choose, clamp, eq, ge, gt, le, not, or, splat, vdouble, vmask,
} from "../lanes";
import { expOfSum } from "../pow/core";
import { anyBetaTail } from "./beta";
import { anyGammaTail } from "./gamma";
import { Unknown } from "./guess";
import { anyQuantile, betaQuantile } from "./inverse";
import { settled } from "./parts";
import { logBeta } from "./stirling";
import { Side, probability } from "./tail";

/** ln B(a, b), settled. It is NaN unless a, b > 0, and -Infinity if one of them is infinite. */
function anyLogBeta(a: vdouble, b: vdouble): [vdouble, vdouble] {
  const [head, tail] = settled(...logBeta(a, b));
  const invalid = or(not(and(gt(a, 0.0), gt(b, 0.0))), eq(atMost(a, b), Infinity));
  return [or(choose(eq(atLeast(a, b), Infinity), splat(-Infinity), head), invalid), tail];
}

/**
 * The exponent of stirling.ts, rounded.
 * Worst error: 1.732 ULP at 0.4204405014104465, 64.000000000019 (sampled).
 */
export function betaln(a: vdouble, b: vdouble): vdouble {
  return anyLogBeta(a, b)[0];
}

/**
 * The exponential of both parts of ln B, since a rounded one would cost up to 6e-14.
 * Worst error: 4.3e-15 at 831.7274831456398, 6.088815975912042 (sampled).
 */
export function beta(a: vdouble, b: vdouble): vdouble {
  const [head, tail] = anyLogBeta(a, b);
  return expOfSum(clamp(head, -EXP_SATURATED, EXP_SATURATED), and(tail, gt(head, -EXP_SATURATED)), true);
}

/**
 * The tail that gamma.ts computes, or 1 less it.
 * Worst error: 1.6e-15 at 1023.9995117626707, 1024.7544745115385 (sampled).
 */
export function gammainc(a: vdouble, x: vdouble): vdouble {
  return probability(Side.LOWER, ...anyGammaTail(a, x, and(ge(a, 0.0), ge(x, 0.0))));
}

/** Worst error: 4.5e-15 at 0.25000000000000516, 0.8055202444928501 (sampled). */
export function gammaincc(a: vdouble, x: vdouble): vdouble {
  return probability(Side.UPPER, ...anyGammaTail(a, x, and(ge(a, 0.0), ge(x, 0.0))));
}

function isBetaPoint(a: vdouble, b: vdouble, x: vdouble): vmask {
  return and(and(ge(a, 0.0), ge(b, 0.0)), and(ge(x, 0.0), le(x, 1.0)));
}

/**
 * The tail that beta.ts computes, or 1 less it.
 * Worst error: 5.2e-15 at 11.99931476429972, 0.4420699721554623, 0.9004814053415905 (sampled).
 */
export function betainc(a: vdouble, b: vdouble, x: vdouble): vdouble {
  return probability(Side.LOWER, ...anyBetaTail(a, b, x, isBetaPoint(a, b, x)));
}

/** Worst error: 4.9e-15 at 0.2500000000118601, 5.500000173943275, 0.14788455191608468 (sampled). */
export function betaincc(a: vdouble, b: vdouble, x: vdouble): vdouble {
  return probability(Side.UPPER, ...anyBetaTail(a, b, x, isBetaPoint(a, b, x)));
}

/**
 * By the iteration of inverse.ts, in ln x.
 * Worst error: 2.7e-15 at 0.25000000000001793, 0.920440647431415 (sampled).
 */
export function gammaincinv(a: vdouble, p: vdouble): vdouble {
  return or(anyQuantile(Unknown.GAMMA, Side.LOWER, a, a, p), not(ge(a, 0.0)));
}

/** Worst error: 2.9e-15 at 0.24999999999999983, 0.9999999999999994 (sampled). */
export function gammainccinv(a: vdouble, p: vdouble): vdouble {
  return or(anyQuantile(Unknown.GAMMA, Side.UPPER, a, a, p), not(ge(a, 0.0)));
}

/**
 * By the iteration of inverse.ts, in the log-odds.
 * Worst error: 1.9e-15 at 1.3264413164275102e-12, 1.2118171756526603, 0.9999999999084526 (sampled).
 */
export function betaincinv(a: vdouble, b: vdouble, p: vdouble): vdouble {
  return betaQuantile(Side.LOWER, a, b, p);
}

/** Worst error: 2.0e-15 at 0.029584587086036354, 2784.7629661245965, 0.9999999930885268 (sampled). */
export function betainccinv(a: vdouble, b: vdouble, p: vdouble): vdouble {
  return betaQuantile(Side.UPPER, a, b, p);
}
