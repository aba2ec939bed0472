/** The three inverses, each folded onto erfcinv(q) for q in [0, 1] by a step that is exact. */
import { SQRT2_HI, SQRT2_LO } from "../fitted/erfinv";
// prettier-ignore
import {
  add, atMost, leadingBits, mul, mulAdd, or, second, signBit, splat, sub, vdouble, vwide,
} from "../lanes";
import { erfcinvParts, erfcinvWide } from "./core";

/**
 * erfinv(x) = ±erfcinv(1 - abs(x))
 * @interleave 4
 */
export function erfinv(x: vdouble): vdouble {
  const head = erfcinvParts(or(x, splat(-0.0)), splat(1.0));
  return or(add(head, second()), signBit(x));
}

/** @interleave 2 */
export function erfinvf(x: vwide): vwide {
  return or(erfcinvWide(or(x, splat(-0.0)), splat(1.0)), signBit(x));
}

/** erfcinv(q) = -erfcinv(2 - q), and 2 - q is exact where it is the smaller. */
function folded(q: vdouble): vdouble {
  return atMost(q, sub(2.0, q));
}

/** @interleave 4 */
export function erfcinv(q: vdouble): vdouble {
  const head = erfcinvParts(folded(q), splat(0.0));
  return or(add(head, second()), signBit(sub(1.0, q)));
}

/** @interleave 2 */
export function erfcinvf(q: vwide): vwide {
  return or(erfcinvWide(folded(q), splat(0.0)), signBit(sub(1.0, q)));
}

/**
 * -√2·erfcinv(2p). The leading product is exact, and an infinite head leaves no rest.
 * @interleave 4
 */
export function normcdfinv(p: vdouble): vdouble {
  const head = erfcinvParts(folded(add(p, p)), splat(0.0));
  const short = leadingBits<f64>(head, 27);
  const rest = mulAdd(add(sub(head, short), second()), SQRT2_HI + SQRT2_LO, mul(short, SQRT2_LO));
  return or(mulAdd(short, SQRT2_HI, atMost(1.0, rest)), signBit(sub(p, 0.5)));
}

/** @interleave 2 */
export function normcdfinvf(p: vwide): vwide {
  return or(mul(erfcinvWide(folded(add(p, p)), splat(0.0)), SQRT2_HI + SQRT2_LO), signBit(sub(p, 0.5)));
}
