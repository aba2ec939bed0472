/** The complementary error function and its kin. MPFR lacks erfcx, and its erfc is slow in the tail. */
import { call, pi, real, scoped, workingBits, type Real } from "./real.ts";

/** From here on Laplace's continued fraction is quick. */
const TAIL = 8;

export function erfc(x: Real): Real {
  return x.gt(TAIL) ? scoped(() => erfcx(x).div(x.sqr().exp()), 16) : call("erfc", x);
}

/** e^(x²)·erfc(x) */
export function erfcx(x: Real): Real {
  return scoped(() => {
    if (!x.gt(TAIL)) return call("erfc", x).mul(x.sqr().exp());
    const depth = workingBits() / (4 * x.toNumber());
    let fraction = x;
    for (let k = Math.ceil(2 * depth * depth + workingBits() / 5); k > 0; k--) {
      fraction = call("d_div", k / 2, fraction).add(x);
    }
    return fraction.mul(pi().sqrt()).inverse();
  });
}

export function normcdf(x: Real): Real {
  return scoped(() => erfc(x.div(real(2).sqrt()).neg()).scale(-1), 16);
}
