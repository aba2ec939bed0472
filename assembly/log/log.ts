/** The natural logarithm, by the reductions of core.ts. */
import { LN2F_HI, LN2F_LO } from "../fitted/exp";
import {
  add,
  all,
  isPositiveNormal,
  isPositiveNormalf,
  mulAddf,
  second,
  subf,
  vdouble,
  vfloat,
} from "../lanes";
import { logDeficitf, logParts, logSplitf, normalized, normalizedf, withLogRules } from "./core";

function logOfNormal(x: vdouble): vdouble {
  const head = logParts(x);
  return add(head, second());
}

export function log(x: vdouble): vdouble {
  return all(isPositiveNormal(x)) ? logOfNormal(x) : logRare(x);
}

function logRare(x: vdouble): vdouble {
  return withLogRules<f64>(x, logOfNormal(normalized(x)));
}

/** Where k·ln 2 and ln z cancel, the last addition is exact, so only one rounding is of the result's size. */
function logOfNormalf(x: vfloat): vfloat {
  const f = subf(logSplitf(x), 1.0);
  const k = second();
  return mulAddf(k, LN2F_HI, subf(f, mulAddf(k, -LN2F_LO, logDeficitf(f))));
}

export function logf(x: vfloat): vfloat {
  return all(isPositiveNormalf(x)) ? logOfNormalf(x) : logRaref(x);
}

function logRaref(x: vfloat): vfloat {
  return withLogRules<f32>(x, logOfNormalf(normalizedf(x)));
}
