/**
 * Special functions with SciPy's names, operand order and special values. The bounds below are for f64, and in f32
 * each is 1 ULP. Those of the incomplete functions hold for shapes up to 1e10, and are 1e-9 beyond. An inverse is
 * within that bound times abs(x) + min(p, 1 - p)/density.
 */
import bessel from "../build/kernels/bessel-scaled.ts";
import incomplete from "../build/kernels/incomplete.ts";
import logistic from "../build/kernels/logistic.ts";
import normal from "../build/kernels/normal.ts";
import polygamma from "../build/kernels/polygamma.ts";
import { define } from "./engine/define.ts";
import type { Binary, Ternary, Unary } from "./engine/types.ts";

export { normcdf as ndtr } from "./functions/erf.ts";
export { normcdfinv as ndtri } from "./functions/erfinv.ts";
export { lgamma as gammaln, tgamma as gamma } from "./functions/gamma.ts";

/** The logistic function 1/(1 + e^-x), within 2 ULP. */
export const expit: Unary = /*#__PURE__*/ define(logistic, "expit");

/** ln(p/(1 - p)), the inverse of `expit`, within 2 ULP. */
export const logit: Unary = /*#__PURE__*/ define(logistic, "logit");

/** `log(expit(x))` with no underflow or cancellation, within 2 ULP. */
export const log_expit: Unary = /*#__PURE__*/ define(logistic, "log_expit");

/** ln(1 + e^x) with no overflow, within 2 ULP. */
export const softplus: Unary = /*#__PURE__*/ define(logistic, "softplus");

/** ln(e^x + e^y) with no overflow, within 2 ULP of the larger of the result and max(x, y), by size. */
export const logaddexp: Binary = /*#__PURE__*/ define(logistic, "logaddexp");

/** (e^x - 1)/x, and 1 at 0, within 2 ULP. */
export const exprel: Unary = /*#__PURE__*/ define(logistic, "exprel");

/** sin(πx)/(πx), and 1 at 0, within 2 ULP. It is exactly 0 at the other integers. */
export const sinc: Unary = /*#__PURE__*/ define(logistic, "sinc");

/** x·ln y, and 0 where x is 0 and y is not NaN, within 2 ULP. */
export const xlogy: Binary = /*#__PURE__*/ define(logistic, "xlogy");

/** x·ln(1 + y), and 0 where x is 0 and y is not NaN, within 2 ULP. */
export const xlog1py: Binary = /*#__PURE__*/ define(logistic, "xlog1py");

/** `log(ndtr(x))`, within 3 ULP in both tails, long after `ndtr` underflows. */
export const log_ndtr: Unary = /*#__PURE__*/ define(normal, "log_ndtr");

/** The modified Bessel function of the second kind K0, within 3 ULP. A negative x gives NaN. */
export const k0: Unary = /*#__PURE__*/ define(bessel, "k0");

/** The modified Bessel function of the second kind K1, within 3 ULP. A negative x gives NaN. */
export const k1: Unary = /*#__PURE__*/ define(bessel, "k1");

/** `exp(x)·k0(x)`, which never underflows, within 3 ULP. */
export const k0e: Unary = /*#__PURE__*/ define(bessel, "k0e");

/** `exp(x)·k1(x)`, which never underflows, within 3 ULP. */
export const k1e: Unary = /*#__PURE__*/ define(bessel, "k1e");

/** `exp(-abs(x))·i0(x)`, which never overflows, within 3 ULP. */
export const i0e: Unary = /*#__PURE__*/ define(bessel, "i0e");

/** `exp(-abs(x))·i1(x)`, which never overflows, within 3 ULP. */
export const i1e: Unary = /*#__PURE__*/ define(bessel, "i1e");

/** The derivative of ln Γ(x), within 4 ULP: for x < 0, of ln(2 - x) if that is larger. Negative poles give NaN. */
export const digamma: Unary = /*#__PURE__*/ define(polygamma, "digamma");

/** The derivative of `digamma`, within 4 ULP. Poles give Infinity. */
export const trigamma: Unary = /*#__PURE__*/ define(polygamma, "trigamma");

/** B(a, b) = Γ(a)·Γ(b)/Γ(a + b), within 5e-14 relative. It is NaN unless a, b > 0. */
export const beta: Binary = /*#__PURE__*/ define(incomplete, "beta");

/** ln B(a, b), within 16 ULP of the larger of the result and 1. It is NaN unless a, b > 0. */
export const betaln: Binary = /*#__PURE__*/ define(incomplete, "betaln");

/** `gammainc(a, x)` is the regularised lower incomplete gamma function P(a, x), within 5e-14 relative. */
export const gammainc: Binary = /*#__PURE__*/ define(incomplete, "gammainc");

/** `gammaincc(a, x)` is 1 - P(a, x) without the cancellation, within 5e-14 relative. */
export const gammaincc: Binary = /*#__PURE__*/ define(incomplete, "gammaincc");

/** `gammaincinv(a, p)` is the x at which `gammainc(a, x)` is p. */
export const gammaincinv: Binary = /*#__PURE__*/ define(incomplete, "gammaincinv");

/** `gammainccinv(a, p)` is the x at which `gammaincc(a, x)` is p. */
export const gammainccinv: Binary = /*#__PURE__*/ define(incomplete, "gammainccinv");

/** `betainc(a, b, x)` is the regularised incomplete beta function, within 5e-14 relative. */
export const betainc: Ternary = /*#__PURE__*/ define(incomplete, "betainc");

/** `betaincc(a, b, x)` is 1 - `betainc(a, b, x)` without the cancellation, within 5e-14 relative. */
export const betaincc: Ternary = /*#__PURE__*/ define(incomplete, "betaincc");

/** `betaincinv(a, b, p)` is the x at which `betainc(a, b, x)` is p. */
export const betaincinv: Ternary = /*#__PURE__*/ define(incomplete, "betaincinv");

/** `betainccinv(a, b, p)` is the x at which `betaincc(a, b, x)` is p. */
export const betainccinv: Ternary = /*#__PURE__*/ define(incomplete, "betainccinv");
