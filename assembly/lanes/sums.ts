/** Products and quotients of unrounded sums, whose only large error is that of their last addition. */
import { leadingBits } from "./exact";
import { add, div, mul, mulAdd, sub } from "./f64";
import { vdouble } from "./types";

/** (short + rest)·(high + low), where short·high is exact. T is the lane type. */
export function sumTimesConstant<T extends number>(short: v128, rest: v128, high: T, low: T): v128 {
  const small = v128.add<T>(
    v128.mul<T>(short, v128.splat<T>(low)),
    v128.mul<T>(rest, v128.splat<T>(<T>(high + low))),
  );
  return v128.add<T>(v128.mul<T>(short, v128.splat<T>(high)), small);
}

/**
 * (top + topTail)/(bottom + bottomTail), for tails below 2^-4 of their heads. A short quotient times a short
 * divisor is exact, which gives the remainder that corrects it.
 */
export function quotientOfSums(
  top: vdouble,
  topTail: vdouble,
  bottom: vdouble,
  bottomTail: vdouble,
): vdouble {
  const inverse = div(1.0, add(bottom, bottomTail));
  const short = leadingBits<f64>(bottom, 26);
  const rest = add(sub(bottom, short), bottomTail);
  const estimate = leadingBits<f64>(mul(top, inverse), 26);
  const remainder = add(sub(top, mul(estimate, short)), sub(topTail, mul(estimate, rest)));
  return mulAdd(remainder, inverse, estimate);
}
