/** What the densities share. Each is the factor of a tail, e^exponent, over a divisor that changes the variable. */
import { EXP_ORDINARY, expOfSteps, expRemainder, expStep } from "../exp/core";
import { exp } from "../exp/exp";
import { quickLog, unlessSpoilt } from "../incomplete/parts";
// prettier-ignore
import {
  abs, add, all, and, choose, div, eq, le, lt, mul, not, or, splat, sub, vdouble, vmask,
} from "../lanes";
import { log } from "../log/log";

export enum Form {
  PLAIN,
  LOG,
}

function logQuotient(divisor: vdouble, head: vdouble, tail: vdouble): vdouble {
  const [logHead, logTail] = quickLog(divisor);
  return add(sub(head, logHead), sub(unlessSpoilt(tail), logTail));
}

/**
 * e^(head + tail)/divisor or its logarithm, for a finite divisor > 0. Rounding the exponent costs up to 6e-14, which
 * a density can spare.
 */
export function density(form: Form, divisor: vdouble, head: vdouble, tail: vdouble): vdouble {
  if (form == Form.LOG) return logQuotient(divisor, head, tail);
  const exponent = add(head, tail);
  const step = expStep(exponent);
  const y = div(expOfSteps(step, expRemainder(exponent, step)), divisor);
  const ordinary = le(abs(exponent), EXP_ORDINARY);
  return all(ordinary) ? y : choose(ordinary, y, densityRare(divisor, head, tail));
}

/** @noinline */
function densityRare(divisor: vdouble, head: vdouble, tail: vdouble): vdouble {
  return exp(logQuotient(divisor, head, tail));
}

/** At an end of the support, the limit of a density that goes as factor·distance^(shape - 1). */
export function densityAtEnd(shape: vdouble, factor: vdouble): vdouble {
  return choose(eq(shape, 1.0), factor, and(lt(shape, 1.0), splat(Infinity)));
}

/**
 * y in the `ordinary` lanes. The other `valid` ones take `value`, or its logarithm, and the rest are NaN.
 * @noinline
 */
export function withEdgesRare(
  form: Form,
  ordinary: vmask,
  valid: vmask,
  y: vdouble,
  value: vdouble,
): vdouble {
  return choose(ordinary, y, or(form == Form.LOG ? log(value) : value, not(valid)));
}

/** The shape that degrees of freedom give. Half of the least positive number stays positive. */
export function halfOf(df: vdouble): vdouble {
  return choose(eq(df, f64.MIN_VALUE), df, mul(df, 0.5));
}
