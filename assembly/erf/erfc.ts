/**
 * erfc, erfcx and normcdf. For x >= 0, erfcx x = e^(x²)·erfc x varies slowly, and each function is that, times an
 * exponential, reflected for the other sign. In f64 it comes from cells; in f32 from one polynomial in 1/(x + POLE).
 */
import { exp2Wide, expParts, expRemainderOfSum, expStep } from "../exp/core";
import { expTimes, liftedStep } from "../exp/product";
// prettier-ignore
import {
  ERFCX_LIMIT, INVERSE_ROOT_PI_HI, INVERSE_ROOT_PI_LO, POLE, ROOT_HALF, ROOT_HALF_HI, ROOT_HALF_LO,
  loweredErfcxCell, erfcxExcess, erfcxRatio,
} from "../fitted/erf";
import { LOG2E } from "../fitted/exp";
// prettier-ignore
import {
  Both, abs, add, and, any, atLeast, atMost, both, cellFromZero, choose, div, gt, leadingBits, lt, mul,
  mulAdd, second, splat, sub, twoTo, vdouble, vlong, vmask, vwide,
} from "../lanes";

/** Beyond this abs(x), erfc x rounds to 0 or 2, and erfcx overflows if x is negative. */
const SATURATED: f64 = 27.5;
const SATURATEDF: f64 = 10.25;

const CELL_BITS: i32 = 3;

/** The cells hold erfcx over 2^LIFT, so that the exponential beside them stays in the normal range. */
const LIFT: i32 = 128;

/** The step and remainder of e^(factor·x²), for a factor of ± a power of two. The head of x is squared exactly. */
function reducedSquare(x: vdouble, factor: f64): Both<vlong, vdouble> {
  const short = leadingBits<f64>(x, 26);
  const head = mul(mul(short, factor), short);
  const tail = mul(mul(sub(x, short), factor), add(x, short));
  const step = expStep(head);
  return both(step, expRemainderOfSum(head, tail, step));
}

/** whole - y in the lanes of the mask, and y in the others, for y in [0, whole]. */
function complementWhere(mask: vmask, whole: f64, y: vdouble): vdouble {
  return abs(sub(and(mask, splat(whole)), y));
}

/**
 * Worst error: 1.541 ULP at 2.0407150149759863 (sampled).
 * @interleave 2
 */
export function erfc(x: vdouble): vdouble {
  const size = atMost(abs(x), SATURATED);
  const step = reducedSquare(size, -1.0);
  const r = second();
  const head = loweredErfcxCell(cellFromZero(size, SATURATED, CELL_BITS), size, splat(0.0));
  return complementWhere(lt(x, 0.0), 2.0, expTimes(liftedStep(step, LIFT), r, head, second()));
}

/**
 * erfc(-x/√2)/2, where x/√2 is never rounded: the exponent is -x²/2, and the cell takes an exact head and a tail.
 * Worst error: 1.52 ULP at -12.628431275732963 (sampled).
 * @interleave 2
 */
export function normcdf(x: vdouble): vdouble {
  const size = atMost(abs(x), SATURATED / ROOT_HALF);
  const short = leadingBits<f64>(size, 26);
  const scaled = mul(short, ROOT_HALF_HI);
  const scaledTail = mulAdd(sub(size, short), ROOT_HALF_HI, mul(size, ROOT_HALF_LO));
  const step = reducedSquare(size, -0.5);
  const r = second();
  const head = loweredErfcxCell(cellFromZero(scaled, SATURATED, CELL_BITS), scaledTail, scaled);
  return complementWhere(gt(x, 0.0), 1.0, expTimes(liftedStep(step, LIFT - 1), r, head, second()));
}

/** erfcx(-x) = 2·e^(x²) - erfcx x. Like y, which is that last term, the result is 2^LIFT times too small. */
function erfcxReflected(x: vdouble, y: vdouble): vdouble {
  const step = reducedSquare(atMost(x, SATURATED), 1.0);
  const scale = expParts(liftedStep(step, 1 - LIFT), second());
  return add(scale, sub(mul(scale, second()), y));
}

/** (1/√π + a short series in 1/x²)/x */
function erfcxFar(x: vdouble): vdouble {
  const z = div(1.0, mul(x, x));
  return div(add(mulAdd(z, erfcxExcess(z), INVERSE_ROOT_PI_LO), INVERSE_ROOT_PI_HI), x);
}

/** Worst error: 1.386 ULP at 145.27097669657226 (sampled). */
export function erfcx(x: vdouble): vdouble {
  const size = abs(x);
  const head = loweredErfcxCell(
    cellFromZero(size, ERFCX_LIMIT, CELL_BITS),
    atMost(size, ERFCX_LIMIT),
    splat(0.0),
  );
  let y = add(head, second());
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
