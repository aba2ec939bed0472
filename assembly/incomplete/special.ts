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

/** The exponent of stirling.ts, rounded. */
export function betaln(a: vdouble, b: vdouble): vdouble {
  return anyLogBeta(a, b)[0];
}

/** The exponential of both parts of ln B, since a rounded one would cost up to 6e-14. */
export function beta(a: vdouble, b: vdouble): vdouble {
  const [head, tail] = anyLogBeta(a, b);
  return expOfSum(clamp(head, -EXP_SATURATED, EXP_SATURATED), and(tail, gt(head, -EXP_SATURATED)), true);
}

/** The tail that gamma.ts computes, or 1 less it. */
export function gammainc(a: vdouble, x: vdouble): vdouble {
  return probability(Side.LOWER, ...anyGammaTail(a, x, and(ge(a, 0.0), ge(x, 0.0))));
}

export function gammaincc(a: vdouble, x: vdouble): vdouble {
  return probability(Side.UPPER, ...anyGammaTail(a, x, and(ge(a, 0.0), ge(x, 0.0))));
}

function isBetaPoint(a: vdouble, b: vdouble, x: vdouble): vmask {
  return and(and(ge(a, 0.0), ge(b, 0.0)), and(ge(x, 0.0), le(x, 1.0)));
}

/** The tail that beta.ts computes, or 1 less it. */
export function betainc(a: vdouble, b: vdouble, x: vdouble): vdouble {
  return probability(Side.LOWER, ...anyBetaTail(a, b, x, isBetaPoint(a, b, x)));
}

export function betaincc(a: vdouble, b: vdouble, x: vdouble): vdouble {
  return probability(Side.UPPER, ...anyBetaTail(a, b, x, isBetaPoint(a, b, x)));
}

/** By the iteration of inverse.ts, in ln x. */
export function gammaincinv(a: vdouble, p: vdouble): vdouble {
  return or(anyQuantile(Unknown.GAMMA, Side.LOWER, a, a, p), not(ge(a, 0.0)));
}

export function gammainccinv(a: vdouble, p: vdouble): vdouble {
  return or(anyQuantile(Unknown.GAMMA, Side.UPPER, a, a, p), not(ge(a, 0.0)));
}

/** By the iteration of inverse.ts, in the log-odds. */
export function betaincinv(a: vdouble, b: vdouble, p: vdouble): vdouble {
  return betaQuantile(Side.LOWER, a, b, p);
}

export function betainccinv(a: vdouble, b: vdouble, p: vdouble): vdouble {
  return betaQuantile(Side.UPPER, a, b, p);
}
