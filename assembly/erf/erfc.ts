/**
 * erfc, erfcx and normcdf, each computed on the side where it is small and reflected for the other.
 *
 * In f64, cells give erfc and normcdf directly until they fall below 2^-55. Farther out they fall too fast for a
 * polynomial, so there the cells hold the slowly varying rest beside an exponential. In f32 that rest, erfcx, is one
 * polynomial in 1/(x + POLE), which serves all three.
 */
import { exp2Wide, expParts, expRemainderOfSum, expStep } from "../exp/core";
import { expTimes, liftedStep } from "../exp/product";
// prettier-ignore
import {
  ERFCX_LIMIT, ERFC_END, ERFC_NEAR, ERFC_PER_UNIT, INVERSE_ROOT_PI_HI, INVERSE_ROOT_PI_LO, NORMAL_END,
  NORMAL_NEAR, NORMAL_PER_UNIT, POLE, ROOT_HALF, erfcTailCell, erfcxExcess, erfcxRatio, loweredErfcxCell,
  normalTailCell,
} from "../fitted/erf";
import { LOG2E } from "../fitted/exp";
// prettier-ignore
import {
  ROUNDER, abs, add, and, any, atLeast, atMost, bitsOf, cellFromZero, choose, clamp, div, gt, leadingBits, lt,
  mul, mulAdd, octaveCell, splat, sub, twoTo, vdouble, vlong, vmask, vrounded, vwide,
} from "../lanes";

/** Beyond this abs(x) in f32, erfc x rounds to 0 or 2, and erfcx overflows if x is negative. */
const SATURATEDF: f64 = 10.25;

const CELL_BITS: i32 = 3;

/** A cell that meets an exponential is over 2^LIFT, so that the exponential stays in the normal range. */
const LIFT: i32 = 128;

/** The step and remainder of e^(factor·x²), for a factor of ± a power of two. The head of x is squared exactly. */
function reducedSquare(x: vdouble, factor: f64): [vrounded, vdouble] {
  const short = leadingBits<f64>(x, 26);
  const head = mul(mul(short, factor), short);
  const tail = mul(mul(sub(x, short), factor), add(x, short));
  const step = expStep(head);
  return [step, expRemainderOfSum(head, tail, step)];
}

/** whole - y in the lanes of the mask, and y in the others, for y in [0, whole]. */
function complementWhere(mask: vmask, whole: f64, y: vdouble): vdouble {
  return abs(sub(and(mask, splat(whole)), y));
}

/** Cells are even up to `near`, which NaN gets too, and eight to an octave from there. */
function tailCell(x: vdouble, near: f64, perUnit: f64): vlong {
  const even = bitsOf(mulAdd(atMost(near, x), perUnit, ROUNDER));
  const far = gt(x, near);
  return any(far)
    ? i64x2.add(even, and(far, i64x2.add(octaveCell(x, near, CELL_BITS), i64x2.splat(1))))
    : even;
}

/** A cell's value. Beyond `near` it still lacks the factor e^(-rate·x²). */
function tailOfCell(head: vdouble, tail: vdouble, x: vdouble, near: f64, rate: f64): vdouble {
  const y = add(head, tail);
  const far = gt(x, near);
  if (!any(far)) return y;
  const [step, r] = reducedSquare(x, -rate);
  return choose(far, expTimes(liftedStep(step, LIFT), r, head, tail), y);
}

/**
 * Worst error: 1.635 ULP at 8.85206581018577 (sampled).
 * @interleave 2
 */
export function erfc(x: vdouble): vdouble {
  const size = abs(clamp(x, -ERFC_NEAR, ERFC_END));
  const [head, tail] = erfcTailCell(tailCell(size, ERFC_NEAR, ERFC_PER_UNIT), size);
  return complementWhere(lt(x, 0.0), 2.0, tailOfCell(head, tail, size, ERFC_NEAR, 1.0));
}

/**
 * With cells of its own, so that x/√2 is never rounded.
 * Worst error: 1.606 ULP at -24.218606627427924 (sampled).
 * @interleave 2
 */
export function normcdf(x: vdouble): vdouble {
  const size = abs(clamp(x, -NORMAL_END, NORMAL_NEAR));
  const [head, tail] = normalTailCell(tailCell(size, NORMAL_NEAR, NORMAL_PER_UNIT), size);
  return complementWhere(gt(x, 0.0), 1.0, tailOfCell(head, tail, size, NORMAL_NEAR, 0.5));
}

/** erfcx(-x) = 2·e^(x²) - erfcx x. Like y, which is that last term, the result is 2^LIFT times too small. */
function erfcxReflected(x: vdouble, y: vdouble): vdouble {
  const [step, r] = reducedSquare(atMost(x, ERFC_END), 1.0);
  const [scale, excess] = expParts(liftedStep(step, 1 - LIFT), r);
  return add(scale, sub(mul(scale, excess), y));
}

/** (1/√π + a short series in 1/x²)/x */
function erfcxFar(x: vdouble): vdouble {
  const z = div(1.0, mul(x, x));
  return div(add(mulAdd(z, erfcxExcess(z), INVERSE_ROOT_PI_LO), INVERSE_ROOT_PI_HI), x);
}

/** Worst error: 1.386 ULP at 145.27097669657226 (sampled). */
export function erfcx(x: vdouble): vdouble {
  const size = abs(x);
  const [head, tail] = loweredErfcxCell(
    cellFromZero(size, ERFCX_LIMIT, CELL_BITS),
    atMost(size, ERFCX_LIMIT),
  );
  let y = add(head, tail);
  const negative = lt(x, 0.0);
  if (any(negative)) y = choose(negative, erfcxReflected(size, y), y);
  y = mul(y, twoTo(LIFT));
  const far = gt(x, ERFCX_LIMIT);
  return any(far) ? choose(far, erfcxFar(x), y) : y;
}

/** For x >= 0. */
function erfcxWide(x: vdouble): vdouble {
  const t = div(1.0, add(x, POLE));
  return mul(t, erfcxRatio(t));
}

/** erfc abs(x) */
function erfcWide(x: vdouble): vdouble {
  const size = atMost(abs(x), SATURATEDF);
  return mul(exp2Wide(mul(mul(size, -LOG2E), size)), erfcxWide(size));
}

/**
 * Worst error: 0.611 ULP at 2.9495410919189453 (exhaustive).
 * @interleave 4
 */
export function erfcf(x: vwide): vwide {
  return complementWhere(lt(x, 0.0), 2.0, erfcWide(x));
}

/**
 * x/√2 is rounded in f64, which is far below what f32 can show.
 * Worst error: 0.611 ULP at -4.172199726104736 (exhaustive).
 * @interleave 4
 */
export function normcdff(x: vwide): vwide {
  return complementWhere(gt(x, 0.0), 1.0, mul(erfcWide(mul(x, ROOT_HALF)), 0.5));
}

/**
 * Worst error: 0.61 ULP at 2310.933349609375 (exhaustive).
 * @interleave 4
 */
export function erfcxf(x: vwide): vwide {
  const bounded = atLeast(x, -SATURATEDF);
  const twiceExp = exp2Wide(mulAdd(mul(bounded, LOG2E), bounded, 1.0));
  return abs(sub(and(lt(x, 0.0), twiceExp), erfcxWide(abs(x))));
}
