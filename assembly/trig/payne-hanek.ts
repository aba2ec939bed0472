/**
 * Payne-Hanek reduction, for huge arguments and those very near a multiple of π/2. An angle becomes a fraction of
 * a turn in 128-bit fixed point. No f64 is within 2^-61 of a multiple of π/2, so 64 good bits always remain.
 */
import { PI_HI, PI_LO, inversePiWords } from "../fitted/trig";
// prettier-ignore
import {
  ROUNDER, abs, add, and, atLeast, bitsOf, mul, mulAdd, or, orderedSumError, productError, splat, sub, twoTo,
  vdouble, vlong, vrounded, xor,
} from "../lanes";

/** 64 bits of 1/π, from bit `position` of the table on. */
function windowAt(position: i32): i64 {
  const word = inversePiWords() + 8 * (position >> 6);
  const shift = <u64>(position & 63);
  return (load<u64>(word) << shift) | ((load<u64>(word + 8) >> 1) >> (63 - shift));
}

function windows(positions: vlong, skip: i32): vlong {
  const low = windowAt(i32x4.extract_lane(positions, 0) + skip);
  return i64x2.replace_lane(i64x2.splat(low), 1, windowAt(i32x4.extract_lane(positions, 2) + skip));
}

function lowBits(a: vlong, count: i64): vlong {
  return and(a, i64x2.splat(((<i64>1) << count) - 1));
}

/** The high 64 bits of a·b, for a below 2^53. */
function productHigh(a: vlong, b: vlong): vlong {
  const aHigh = i64x2.shr_u(a, 32);
  const bHigh = i64x2.shr_u(b, 32);
  const inner = i64x2.add(
    i64x2.mul(lowBits(a, 32), bHigh),
    i64x2.shr_u(i64x2.mul(lowBits(a, 32), lowBits(b, 32)), 32),
  );
  const middle = i64x2.add(i64x2.mul(aHigh, lowBits(b, 32)), lowBits(inner, 32));
  return i64x2.add(i64x2.mul(aHigh, bHigh), i64x2.add(i64x2.shr_u(inner, 32), i64x2.shr_u(middle, 32)));
}

/**
 * abs(x)/2π mod 1, as its high and low 64 bits, for finite abs(x) >= 2^-75. With abs(x) = m·2^e, the bits of 1/π
 * before the e-th give whole turns, and those more than 192 after it give less than 2^-138.
 * @noinline
 */
export function turnsRare(x: vdouble): [vlong, vlong] {
  const mantissa = or(lowBits(bitsOf(x), 52), i64x2.splat((<i64>1) << 52));
  const position = i64x2.sub(i64x2.shr_u(atLeast(splat(twoTo(-75)), abs(x)), 52), i64x2.splat(1023 - 75));
  const middle = windows(position, 64);
  const carried = productHigh(mantissa, windows(position, 128));
  const low = i64x2.add(i64x2.mul(mantissa, middle), carried);
  const high = i64x2.add(i64x2.mul(mantissa, windows(position, 0)), productHigh(mantissa, middle));
  const flip = i64x2.splat(i64.MIN_VALUE); // Makes the signed comparison an unsigned one.
  return [i64x2.sub(high, i64x2.lt_s(xor(low, flip), xor(carried, flip))), low];
}

/** The nearest of the 2^bits steps in a turn. */
export function stepOfTurns(high: vlong, bits: i32): vrounded {
  return i64x2.shr_u(i64x2.add(high, i64x2.splat((<i64>1) << (63 - bits))), 64 - bits);
}

/** An integer within ±2^51, times 2^exponent. */
function scaled(integer: vlong, exponent: i32): vdouble {
  return mul(sub(i64x2.add(integer, splat(ROUNDER)), ROUNDER), twoTo(exponent));
}

/** What is left after that step, in radians, as a head and a tail. */
export function remainderOfTurns(high: vlong, low: vlong, bits: i32): [vdouble, vdouble] {
  const rest = i64x2.sub(high, i64x2.shl(stepOfTurns(high, bits), 64 - bits));
  // Three pieces that convert exactly, in half turns.
  const first = scaled(i64x2.shr_s(rest, 20), -43);
  const middle = scaled(or(i64x2.shl(lowBits(rest, 20), 22), i64x2.shr_u(low, 42)), -85);
  const last = scaled(lowBits(low, 42), -127);
  const leading = add(first, middle);
  const trailing = add(orderedSumError<f64>(first, middle, leading), last);
  const head = add(leading, trailing);
  const tail = orderedSumError<f64>(leading, trailing, head);

  const radians = mul(head, PI_HI);
  return [
    radians,
    add(productError<f64>(head, splat(PI_HI), radians), mulAdd(head, PI_LO, mul(tail, PI_HI))),
  ];
}
