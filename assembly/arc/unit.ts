/** The last step of every inverse trigonometric function: rounding an angle in radians, or in half turns. */
import { INVERSE_PIF_HI, INVERSE_PIF_LO, INVERSE_PI_HI, INVERSE_PI_LO } from "../fitted/arc";
import { leadingBits, splatOf, sumTimesConstant } from "../lanes";

export enum Unit {
  RADIANS,
  HALF_TURNS,
}

/** 2^60. The partial products of a tiny angle are formed this much larger, so that none of them underflows. */
const LIFT: f64 = 1152921504606846976.0;

/** The angle base + offset + tail, given in radians. The base is 0 or outweighs the offset. T is the lane type. */
export function angleIn<T extends number>(unit: Unit, base: v128, offset: v128, tail: v128): v128 {
  if (unit == Unit.RADIANS) return v128.add<T>(base, v128.add<T>(offset, tail));
  const isDouble = sizeof<T>() == 8;
  const short = leadingBits<T>(v128.add<T>(base, offset), isDouble ? 27 : 12);
  const rest = v128.add<T>(v128.add<T>(v128.sub<T>(base, short), offset), tail);
  const high = <T>(LIFT * (isDouble ? INVERSE_PI_HI : <f64>INVERSE_PIF_HI));
  const low = <T>(LIFT * (isDouble ? INVERSE_PI_LO : <f64>INVERSE_PIF_LO));
  return v128.mul<T>(sumTimesConstant<T>(short, rest, high, low), splatOf<T>(1.0 / LIFT));
}
