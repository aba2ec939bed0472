/** The inverse error functions, which MPFR lacks, by Newton's method on ln erfc. */
import { erfcx } from "./erf.ts";
import { call, pi, real, scoped, workingBits, type Real } from "./real.ts";

/** ln erfc(x), for x >= 0. */
function logErfc(x: Real): Real {
  const size = x.toNumber();
  if (size < 8) return scoped(() => call("log1p", call("erf", x).neg()), Math.ceil(1.5 * size * size));
  return erfcx(x).log().sub(x.sqr());
}

/** The x >= 0 with ln erfc(x) = -depth. The function is concave, so Newton's steps fall to it from above. */
export function erfcinvOfDepth(depth: Real): Real {
  if (!depth.isRegular()) return depth.abs();
  return scoped(() => {
    const halfRootPi = pi().sqrt().scale(-1);
    let x = call("min", depth.sqrt(), depth.mul(halfRootPi));
    for (;;) {
      const value = scoped(() => logErfc(x));
      const step = value.add(depth).mul(value.add(x.sqr()).exp()).mul(halfRootPi);
      x = x.add(step);
      if (step.abs().lt(x.scale(-workingBits() >> 1))) return x;
    }
  }, 16);
}

export function erfinv(x: Real): Real {
  return call("copysign", erfcinvOfDepth(call("log1p", x.abs().neg()).neg()), x);
}

export function erfcinv(q: Real): Real {
  return q.gt(1) ? erfcinvOfDepth(real(2).sub(q).log().neg()).neg() : erfcinvOfDepth(q.log().neg());
}

export function normcdfinv(p: Real): Real {
  return real(0).sub(erfcinv(p.scale(1)).mul(real(2).sqrt()));
}
