/**
 * atan and atan2. In f64, atan z = atan c + atan((z - c)/(1 + z·c)), where c is z rounded to five bits. That second
 * angle is at most 1/32 of the first, so its roundings barely show. A small z has c = 0, and a large one the last c
 * of the table. `atanf` has only the pivots 0, 1 and infinity. The other f32 forms are computed in f64 lanes, where
 * one polynomial covers an eighth of a turn.
 */
import { LAST_TANGENT, PIF_HI, PIF_LO, arctangents, atanExcess, atanExcessf, atanRatio } from "../fitted/arc";
import { INVERSE_PI, PI_HI, PI_LO } from "../fitted/trig";
// prettier-ignore
import {
  MIN_NORMAL, abs, absf, add, addf, and, andNot, any, atLeast, atMost, choose, clamp, div, divf, eq,
  gatherPair, gt, gtf, highRow, isNan, leadingBits, lowRow, lt, mul, mulAdd, mulAddf, mulf, or, signBit,
  splat, splatf, sub, subf, twoTo, vdouble, vfloat, vmask, vwide, xor,
} from "../lanes";
import { nearestPivot, pivotOffsets } from "../trig/pivots";
import { Unit, angleIn } from "./unit";

/** Between this and its inverse, neither a quotient of two operands nor its remainder leaves the normal range. */
const LARGE: f64 = 1e90;

const PIVOT_BITS: i32 = 5;

/** The number of five bits nearest to z, up to the last tangent of the table, which NaN gets too. */
function shortened(z: vdouble): vdouble {
  return nearestPivot(atMost(LAST_TANGENT, z), PIVOT_BITS);
}

/** The c for that number. */
function pivotOf(short: vdouble): vdouble {
  return and(short, gt(short, 1.0 / LAST_TANGENT));
}

/** atan c as a head and a tail. */
function tableAngle(short: vdouble): [vdouble, vdouble] {
  const offsets = pivotOffsets(short, 1.0 / LAST_TANGENT, PIVOT_BITS, 16);
  return gatherPair(lowRow(arctangents(), offsets), highRow(arctangents(), offsets), 0);
}

/** atan t - t + tail */
function beyondLinear(t: vdouble, tail: vdouble): vdouble {
  const square = mul(t, t);
  return mulAdd(mul(square, t), atanExcess(square), tail);
}

function arctangent(x: vdouble, unit: Unit): vdouble {
  const z = atMost(abs(x), LARGE);
  const short = shortened(z);
  const c = pivotOf(short);
  const t = div(sub(z, c), mulAdd(z, c, 1.0));
  const [angle, angleTail] = tableAngle(short);
  return or(angleIn<f64>(unit, angle, t, beyondLinear(t, angleTail)), signBit(x));
}

/**
 * Where c is 0, t is x itself.
 * Worst error: 0.54 ULP at 0.014953170522300534 (sampled).
 * @interleave 4
 */
export function atan(x: vdouble): vdouble {
  return arctangent(x, Unit.RADIANS);
}

/**
 * The same sum, divided by π before it is rounded.
 * Worst error: 0.75 ULP at 4.935703486964965e-308 (sampled).
 */
export function atanpi(x: vdouble): vdouble {
  return arctangent(x, Unit.HALF_TURNS);
}

/**
 * The angle of (x, height), for a height that is not negative. The rounded z = height/width only picks c, and then
 * t = (height - c·width)/(width + c·height), whose numerator is rounded once. Where c is 0, t would be the whole
 * angle and its rounding would show, so the leading bits of z come off it first. Left of the axis, π comes off the
 * table's angle exactly.
 */
function upperAngle(height: vdouble, x: vdouble, unit: Unit): vdouble {
  const width = abs(x);
  const short = shortened(div(height, width));
  const c = pivotOf(short);
  const widthHead = leadingBits<f64>(width, 53 - PIVOT_BITS);
  const top = sub(sub(height, mul(short, widthHead)), mul(short, sub(width, widthHead)));
  const tHead = xor(short, c);
  const tTail = div(top, mulAdd(c, height, width));

  const left = lt(x, 0.0);
  const [angle, angleTail] = tableAngle(short);
  const base = sub(angle, and(left, splat(PI_HI)));
  const tail = beyondLinear(add(tHead, tTail), sub(angleTail, and(left, splat(PI_LO))));
  return abs(angleIn<f64>(unit, base, tHead, add(tTail, tail)));
}

function angleOfPoint(y: vdouble, x: vdouble, unit: Unit): vdouble {
  const height = abs(y);
  let angle = upperAngle(height, x, unit);
  const rare = or(lt(atMost(height, abs(x)), 1.0 / LARGE), gt(atLeast(height, abs(x)), LARGE));
  if (any(rare)) angle = choose(rare, upperAngleRare(height, x, unit), angle);
  return or(angle, signBit(y));
}

/**
 * Moves the point to one of moderate size with the same angle. A tiny angle is computed 2^150 times too large.
 * @noinline
 */
function upperAngleRare(height: vdouble, x: vdouble, unit: Unit): vdouble {
  const unknown = or(isNan(height), isNan(x));
  let width = abs(x);
  const larger = atLeast(height, width);
  const infinite = eq(larger, Infinity);
  height = choose(infinite, and(eq(height, Infinity), splat(1.0)), height);
  width = choose(infinite, and(eq(width, Infinity), splat(1.0)), width);

  const tiny = and(lt(mul(height, twoTo(200)), width), gt(x, 0.0));
  const lift = choose(tiny, splat(twoTo(150)), splat(1.0));
  const binade = and(atLeast(atLeast(height, width), MIN_NORMAL), splat(Infinity));
  const movedX = or(atLeast(div(width, binade), 1.0 / LARGE), signBit(x));
  return or(div(upperAngle(div(mul(height, lift), binade), movedX, unit), lift), unknown);
}

/**
 * Zeros, infinities and extreme sizes are rare.
 * Worst error: 0.75 ULP at -2.000000000000001, 1.7976931348623157e+308 (sampled).
 * @interleave 4
 */
export function atan2(y: vdouble, x: vdouble): vdouble {
  return angleOfPoint(y, x, Unit.RADIANS);
}

/**
 * The same sum, divided by π before it is rounded.
 * Worst error: 0.759 ULP at -4.750404604818381e-184, 8.761445317217582e+123 (sampled).
 */
export function atan2pi(y: vdouble, x: vdouble): vdouble {
  return angleOfPoint(y, x, Unit.HALF_TURNS);
}

/** `angle`, or `whole` less it where the mask is set. */
function reflected(mask: vmask, whole: f64, angle: vdouble): vdouble {
  return abs(sub(and(mask, splat(whole)), angle));
}

/** The angle of a point in the first quadrant. A NaN stays in the smaller or in the larger coordinate. */
function quadrantAngle(height: vdouble, width: vdouble): vdouble {
  const z = div(atMost(height, width), atLeast(width, height));
  return reflected(gt(height, width), PI_HI / 2.0, mul(z, atanRatio(mul(z, z))));
}

/** The angle of the point (1, x), for f32 results. */
function atanWide(x: vdouble): vdouble {
  return or(quadrantAngle(abs(x), splat(1.0)), signBit(x));
}

/**
 * In four lanes, about the angle 0, π/4 or π/2. The edges keep t below half of the result wherever it is rounded.
 * Worst error: 0.914 ULP at 1.5425089597702026 (exhaustive).
 * @interleave 2
 */
export function atanf(x: vfloat): vfloat {
  const z = absf(x);
  const beyondFirst = gtf(z, 0.625);
  const beyondSecond = gtf(z, 2.0);
  const top = subf(andNot(z, beyondSecond), and(beyondFirst, splatf(1.0)));
  const t = divf(top, addf(and(z, beyondFirst), andNot(splatf(1.0), beyondSecond)));
  // A mask is -1 as an integer.
  const eighthsBack = f32x4.convert_i32x4_s(i32x4.add(beyondFirst, beyondSecond));
  const square = mulf(t, t);
  const tail = mulAddf(mulf(square, t), atanExcessf(square), mulf(eighthsBack, -PIF_LO / 4.0));
  return or(mulAddf(eighthsBack, -PIF_HI / 4.0, addf(t, tail)), xor(x, z));
}

/**
 * The f64 lanes make the division by π harmless.
 * Worst error: 0.757 ULP at 0.000011983610420429613 (exhaustive).
 */
export function atanpif(x: vwide): vwide {
  return mul(atanWide(x), INVERSE_PI);
}

/**
 * Zeros and infinities become numbers far outside the range of f32, which have the angles that C asks for.
 * Worst error: 0.756 ULP at -5.125792289062257e-26, 2.6249687409140223e-23 (sampled).
 * @interleave 4
 */
export function atan2f(y: vwide, x: vwide): vwide {
  const width = clamp(abs(x), 1.0 / (LARGE * LARGE), LARGE * LARGE);
  const angle = quadrantAngle(atMost(abs(y), LARGE * LARGE), width);
  return or(reflected(lt(or(width, signBit(x)), 0.0), PI_HI, angle), signBit(y));
}

/**
 * The f64 lanes make the division by π harmless.
 * Worst error: 0.757 ULP at 312170020864, 814117157863424 (sampled).
 */
export function atan2pif(y: vwide, x: vwide): vwide {
  return mul(atan2f(y, x), INVERSE_PI);
}
