/**
 * The errors of densities, tails and quantiles. In f64 their bounds are relative, and in narrower formats in ULP.
 */
import {
  FLOATS,
  leastNormal,
  leastPositive,
  roundTo,
  stepFrom,
  ulpExponent,
  type Precision,
} from "../reference/floats.ts";
import type { Side } from "../reference/incomplete.ts";
import { logDensityOf, logTailOf, type Law } from "../reference/laws.ts";
import { call, real, type Real } from "../reference/real.ts";
import { ulpError } from "../reference/ulp.ts";

/** The error of a value, measured against `floor` where that is larger. A zero may have either sign. */
export function valueError(
  got: number,
  exact: Real,
  precision: Precision,
  floor = leastNormal("f64"),
): number {
  const nearest = roundTo(exact, precision);
  if (!Number.isFinite(nearest) && Object.is(got, nearest)) return 0;
  if (precision !== "f64")
    return got === 0 && nearest === 0 ? 0 : ulpError(got, exact, precision, real(floor));
  if (Number.isNaN(got) || !(exact.isRegular() || exact.eq(0))) return Infinity;
  const finite = Number.isFinite(got) ? real(got) : real(Math.sign(got)).scale(1024);
  return exact
    .sub(finite)
    .abs()
    .div(call("max", exact.abs(), real(floor)))
    .toNumber();
}

/** ln(tail/p) for the smaller of the two tails, signed so that it rises with x, and that tail. */
function residual(law: Law, side: Side, p: number, x: number): [Real, Real] {
  const smaller = (side === "lower") === p <= 0.5 ? "lower" : "upper";
  const logTail = logTailOf(law, smaller, x);
  return [logTail.sub(real(Math.min(p, 1 - p)).log()).mul(smaller === "lower" ? 1 : -1), logTail];
}

/** Whether the quantile lies from `low` to `high`. */
const liesBetween = (law: Law, side: Side, p: number, low: number, high: number): boolean =>
  !residual(law, side, p, low)[0].gt(0) && !residual(law, side, p, high)[0].lt(0);

/**
 * The distance to the quantile, against abs(x) + min(p, 1 - p)/density. A step of Newton's from `got` measures it.
 * That says nothing where the tail is far from straight over a step of the format, as at the ends of the support. So
 * a result also passes, as 0, if the quantile is within `bound` of it, measured against abs(x) alone.
 */
function continuousError(
  law: Law,
  side: Side,
  p: number,
  got: number,
  precision: Precision,
  bound: number,
): number {
  const [miss, logTail] = residual(law, side, p, got);
  const width = logTail.sub(logDensityOf(law, got)).exp();
  const size = width.add(Math.max(Math.abs(got), leastNormal(precision)));
  if (size.isRegular()) {
    const unit = precision === "f64" ? size : real(1).scale(ulpExponent(size, precision));
    const error = miss.abs().mul(width).div(unit).toNumber();
    if (error <= bound && miss.abs().lt(0.125)) return error;
  }
  const finite = Number.isFinite(got) ? got : stepFrom(got, -Math.sign(got), precision);
  const unit = real(Math.abs(finite) || leastPositive(precision));
  const reach =
    precision === "f64"
      ? bound * Math.max(Math.abs(finite), leastNormal(precision))
      : bound * real(1).scale(ulpExponent(unit, precision)).toNumber();
  const [low, high] = [Math.min(got, finite - reach), Math.max(got, finite + reach)];
  return liesBetween(law, side, p, low, high) ? 0 : Infinity;
}

/**
 * How far p must move, relative to the smaller tail, for `got` to be the least count that passes. That is 0 unless
 * p is within rounding of a tail. In a narrower format, any count that rounds to `got` will do.
 */
function discreteError(law: Law, side: Side, p: number, got: number, precision: Precision): number {
  if (got !== Math.floor(got)) return Infinity;
  const [below, above] = [-1, 1].map((steps) => stepFrom(got, steps, precision));
  const isExact = got < 2 ** FLOATS[precision].bits;
  const before = residual(law, side, p, isExact ? got - 1 : below)[0];
  const at = residual(law, side, p, isExact || precision === "f64" ? got : above)[0];
  const error = Math.max(0, before.toNumber(), -at.toNumber()) * Math.min(p / leastNormal("f64"), 1);
  return precision === "f64" ? error : error > 1e-9 ? Infinity : 0;
}

export function quantileError(
  law: Law,
  side: Side,
  p: number,
  got: number,
  precision: Precision,
  bound: number,
): number {
  if (!(p >= 0 && p <= 1)) return Number.isNaN(got) ? 0 : Infinity;
  if (p === 0 || p === 1 || law.least === law.most) {
    const end = (p === 0) === (side === "lower") ? law.least : law.most;
    return got === FLOATS[precision].round(end) ? 0 : Infinity;
  }
  if (Number.isNaN(got)) return Infinity;
  return law.isDiscrete
    ? discreteError(law, side, p, got, precision)
    : continuousError(law, side, p, got, precision, bound);
}
