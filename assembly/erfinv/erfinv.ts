/** The three inverses, each folded onto erfcinv(q) for q in [0, 1] by a step that is exact. */
import { SQRT2_HI, SQRT2_LO } from "../fitted/erfinv";
import { add, atMost, leadingBits, mul, mulAdd, or, signBit, splat, sub, vdouble, vwide } from "../lanes";
import { erfcinvParts, erfcinvWide } from "./core";

/**
 * erfinv(x) = ±erfcinv(1 - abs(x))
 * Worst error: 0.997 ULP at 6.990486657e-315 (sampled).
 * @interleave 4
 */
export function erfinv(x: vdouble): vdouble {
  const [head, tail] = erfcinvParts(or(x, splat(-0.0)), splat(1.0));
  return or(add(head, tail), signBit(x));
}

/**
 * Worst error: 0.807 ULP at 5.380099423746287e-7 (exhaustive).
 * @interleave 2
 */
export function erfinvf(x: vwide): vwide {
  return or(erfcinvWide(or(x, splat(-0.0)), splat(1.0)), signBit(x));
}

/** erfcinv(q) = -erfcinv(2 - q), and 2 - q is exact where it is the smaller. */
function folded(q: vdouble): vdouble {
  return atMost(q, sub(2.0, q));
}

/**
 * Worst error: 1.068 ULP at 1.6218284127576327e-112 (sampled).
 * @interleave 4
 */
export function erfcinv(q: vdouble): vdouble {
  const [head, tail] = erfcinvParts(folded(q), splat(0.0));
  return or(add(head, tail), signBit(sub(1.0, q)));
}

/**
 * Worst error: 0.787 ULP at 0.9912006258964539 (exhaustive).
 * @interleave 2
 */
export function erfcinvf(q: vwide): vwide {
  return or(erfcinvWide(folded(q), splat(0.0)), signBit(sub(1.0, q)));
}

/**
 * -√2·erfcinv(2p). The leading product is exact, and an infinite head leaves no rest.
 * Worst error: 1.043 ULP at 1.999131615242004e-15 (sampled).
 * @interleave 4
 */
export function normcdfinv(p: vdouble): vdouble {
  const [head, tail] = erfcinvParts(folded(add(p, p)), splat(0.0));
  const short = leadingBits<f64>(head, 27);
  const rest = mulAdd(add(sub(head, short), tail), SQRT2_HI + SQRT2_LO, mul(short, SQRT2_LO));
  return or(mulAdd(short, SQRT2_HI, atMost(1.0, rest)), signBit(sub(p, 0.5)));
}

/**
 * Worst error: 0.783 ULP at 0.4999764859676361 (exhaustive).
 * @interleave 2
 */
export function normcdfinvf(p: vwide): vwide {
  return or(mul(erfcinvWide(folded(add(p, p)), splat(0.0)), SQRT2_HI + SQRT2_LO), signBit(sub(p, 0.5)));
}
