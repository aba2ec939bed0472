/** x^y as e^(y·ln x), with the logarithm and the product in extended precision. */
import {
  EXP_ORDINARY,
  EXP_SATURATED,
  exp2Wide,
  expOfAnySteps,
  expOfSteps,
  expRemainderOfSum,
  expStep,
} from "../exp/core";
import {
  Both,
  abs,
  add,
  all,
  and,
  andNot,
  both,
  choose,
  eq,
  gt,
  isNan,
  isPositiveNormal,
  le,
  leadingBits,
  lt,
  mul,
  mulAdd,
  ne,
  nearest,
  or,
  second,
  signBit,
  splat,
  sub,
  vdouble,
  vmask,
  vwide,
  xor,
} from "../lanes";
import { log2Wide, logExtended, normalized } from "../log/core";

/** y·ln x as a head and a tail. The head, a product of 26 by 27 bits, is exact. */
function exponentOf(x: vdouble, y: vdouble): Both<vdouble, vdouble> {
  const logarithm = logExtended(x);
  const logHead = leadingBits<f64>(logarithm, 27);
  const logTail = add(sub(logarithm, logHead), second());
  const yHead = leadingBits<f64>(y, 26);
  return both(mul(yHead, logHead), mulAdd(y, logTail, mul(sub(y, yHead), logHead)));
}

export function pow(x: vdouble, y: vdouble): vdouble {
  const head = exponentOf(x, y);
  const tail = second();
  const step = expStep(add(head, tail));
  const result = expOfSteps(step, expRemainderOfSum(head, tail, step));
  const ordinary = and(isPositiveNormal(x), le(abs(head), EXP_ORDINARY));
  return all(ordinary) ? result : choose(ordinary, result, powRare(x, y));
}

function powRare(x: vdouble, y: vdouble): vdouble {
  const head = exponentOf(normalized(abs(x)), y);
  const tail = second();
  const step = expStep(add(head, tail));
  const magnitude = expOfAnySteps(step, expRemainderOfSum(head, tail, step));
  return withPowRules(x, y, magnitude, gt(abs(head), EXP_SATURATED));
}

/** In f64 lanes, where 2^±1000 still leaves overflow and underflow to the final rounding. */
export function powf(x: vwide, y: vwide): vwide {
  const exponent = mul(y, log2Wide(x));
  if (!all(and(isPositiveNormal(x), le(abs(exponent), 1000.0)))) return powRaref(x, y);
  return exp2Wide(exponent);
}

function powRaref(x: vwide, y: vwide): vwide {
  const exponent = mul(y, log2Wide(abs(x)));
  return withPowRules(x, y, exp2Wide(exponent), gt(abs(exponent), 1000.0));
}

/** C's rules for x^y, given abs(x)^y wherever x is finite and not zero, and the result is not `saturated`. */
function withPowRules(x: vdouble, y: vdouble, magnitude: vdouble, saturated: vmask): vdouble {
  const size = abs(x);
  const finite = lt(size, Infinity);
  const extreme = or(saturated, or(eq(size, 0.0), eq(size, Infinity)));
  const limit = and(xor(gt(size, 1.0), lt(y, 0.0)), splat(Infinity));
  const unsigned = choose(eq(size, 1.0), size, choose(extreme, limit, magnitude));

  const whole = eq(nearest(y), y);
  const half = mul(y, 0.5);
  const odd = and(whole, ne(nearest(half), half));
  const invalid = or(andNot(and(lt(x, 0.0), finite), whole), or(isNan(x), isNan(y)));
  return choose(or(eq(x, 1.0), eq(y, 0.0)), splat(1.0), or(or(unsigned, and(odd, signBit(x))), invalid));
}
