/**
 * Remainders, which are exact. One division serves ratios below 2^52, and larger ones lose 50 bits a turn.
 * The f32 forms are the same in f64 lanes.
 */
// prettier-ignore
import {
  abs, add, all, and, any, atLeast, choose, div, eq, ge, gt, lt, mul, not, or, signBit, splat, sub, topWords,
  trunc, twoTo, vdouble, vint, vwide, xor,
} from "../lanes";
import { split } from "../representation/exponent";
import { quotientRest } from "./residual";

/** remquo gives the quotient modulo this. */
const QUOTIENT_MODULUS: i32 = 128;

/** Up to here no partial product overflows. */
const ORDINARY_LIMIT: f64 = 1e300;

/**
 * The remainder and the whole quotient, of positive operands. The rounded quotient may be one too many. Every
 * partial product is a whole multiple of the last place of y, so none underflows.
 */
function divideOnce(x: vdouble, y: vdouble): [vdouble, vdouble] {
  const quotient = trunc(div(x, y));
  const rest = quotientRest<f64>(x, y, quotient);
  const isOver = lt(rest, 0.0);
  return [add(rest, and(isOver, y)), sub(quotient, and(isOver, splat(1.0)))];
}

/**
 * The same for operands of any size.
 * @noinline
 */
function divideOnceRare(x: vdouble, y: vdouble): [vdouble, vdouble] {
  const scale = choose(gt(x, ORDINARY_LIMIT), splat(twoTo(-64)), splat(1.0));
  const [scaledRest, quotient] = divideOnce(mul(x, scale), mul(y, scale));
  const rest = div(scaledRest, scale);
  const goesIn = ge(x, y);
  return [choose(goesIn, rest, x), and(goesIn, quotient)];
}

/**
 * First takes out multiples of 128·y, which change neither the remainder nor the low bits of the quotient.
 * @noinline
 */
function divideRare(x: vdouble, y: vdouble): [vdouble, vdouble] {
  const modulus = mul(y, QUOTIENT_MODULUS);
  const fraction = mul(split<f64>(y)[0], twoTo(-49));
  let rest = or(x, not(and(lt(x, Infinity), gt(y, 0.0))));
  while (any(ge(rest, modulus))) {
    const binade = and(rest, splat(Infinity));
    rest = divideOnceRare(rest, atLeast(modulus, mul(fraction, binade)))[0];
  }
  return divideOnceRare(rest, y);
}

/** The remainder of positive operands, and their whole quotient less some multiple of 128. */
function divide(x: vdouble, y: vdouble): [vdouble, vdouble] {
  const isOrdinary = and(lt(x, mul(y, twoTo(51))), lt(add(x, y), ORDINARY_LIMIT));
  return all(isOrdinary) ? divideOnce(x, y) : divideRare(x, y);
}

export function fmod(x: vdouble, y: vdouble): vdouble {
  return or(divide(abs(x), abs(y))[0], signBit(x));
}

export function remquo(x: vdouble, y: vdouble): [vdouble, vint] {
  const divisor = abs(y);
  const [below, times] = divide(abs(x), divisor);
  const whole = add(times, twoTo(52));
  const above = sub(divisor, below);
  const isOdd = i64x2.neg(and(whole, i64x2.splat(1)));
  const goesUp = or(gt(below, above), and(eq(below, above), isOdd));
  const quotient = and(i64x2.sub(whole, goesUp), i64x2.splat(QUOTIENT_MODULUS - 1));
  const isNegative = i32x4.shr_s(topWords<f64>(xor(x, y)), 31);
  return [
    xor(sub(below, and(goesUp, divisor)), signBit(x)),
    i32x4.sub(xor(v128.shuffle<i32>(quotient, quotient, 0, 2, 0, 2), isNegative), isNegative),
  ];
}

export function remainder(x: vdouble, y: vdouble): vdouble {
  return remquo(x, y)[0];
}

export function fmodf(x: vwide, y: vwide): vwide {
  return fmod(x, y);
}

export function remquof(x: vwide, y: vwide): [vwide, vint] {
  return remquo(x, y);
}

export function remainderf(x: vwide, y: vwide): vwide {
  return remquo(x, y)[0];
}
