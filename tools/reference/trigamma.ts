/** The trigamma function, which MPFR lacks. */
import { call, pi, real, scoped, withPrecision, workingBits, type Real } from "./real.ts";

const bernoulliNumbers: [numerator: bigint, denominator: bigint][] = [];

/** B(2k), from ζ(2k). Its denominator divides 2·(4^k - 1). */
function bernoulli(k: number): Real {
  if (!bernoulliNumbers[k]) {
    const denominator = 2n * (4n ** BigInt(k) - 1n);
    const numerator = withPrecision(64 + 16 * k, () => {
      const size = call("zeta_ui", 2 * k)
        .mul(call("fac_ui", 2 * k))
        .div(
          pi()
            .scale(1)
            .pow(2 * k),
        );
      let [rest, whole] = [size.scale(1).mul(denominator).roundToMultiple(0), 0n];
      for (; !rest.eq(0); rest = rest.sub(rest.toNumber())) whole += BigInt(rest.toNumber());
      return whole;
    });
    bernoulliNumbers[k] = [k % 2 === 1 ? numerator : -numerator, denominator];
  }
  const [numerator, denominator] = bernoulliNumbers[k];
  return real(numerator).div(denominator);
}

/** By the recurrence up to where the asymptotic series converges, and by reflection below 0. Poles give Infinity. */
export function trigamma(x: Real): Real {
  if (!x.isRegular()) return real(x.eq(0) ? Infinity : x.gt(0) ? 0 : NaN);
  return scoped(() => {
    if (x.lt(0)) {
      const sine = call("sin", pi().mul(x.sub(call("rint", x))));
      return pi()
        .div(sine)
        .sqr()
        .sub(trigamma(real(1).sub(x)));
    }
    let sum = real(0);
    for (; x.lt(workingBits() / 3); x = x.add(1)) sum = sum.add(x.sqr().inverse());
    const square = x.sqr().inverse();
    let power = x.inverse();
    sum = sum.add(power).add(square.scale(-1));
    for (let k = 1; ; k++) {
      power = power.mul(square);
      const term = power.mul(bernoulli(k));
      if (term.exponent() < sum.exponent() - workingBits()) return sum;
      sum = sum.add(term);
    }
  }, 8);
}
