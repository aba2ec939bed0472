/**
 * J0, J1, Y0 and Y1. Up to FAR each has a cell for every half turn, centred on the f64 nearest the zero in it, which
 * keeps the error relative there. Toward their singularity at 0, the cells of Y0 and Y1 shrink with x, until a
 * series with a logarithm takes over. `wide` picks the shorter rows that are enough for f32.
 */
// prettier-ignore
import {
  FAR, TWO_OVER_PI, Y0_WAVES_START, Y1_WAVES_START, j0Cell, j0CellWide, j1Cell, j1CellWide, y0Cell,
  y0CellWide, y0LogFactor, y0Rest, y1Cell, y1CellWide, y1LogFactor, y1Rest,
} from "../fitted/bessel";
import { INVERSE_PI } from "../fitted/trig";
// prettier-ignore
import {
  ROUNDER, abs, add, all, any, atLeast, atMost, bitsOf, choose, div, eq, gt, lt, mul, mulAdd, octaveCell, or,
  signBit, splat, vdouble, vlong, vwide, xor,
} from "../lanes";
import { logParts, normalized } from "../log/core";
import { farRare } from "./far";

/** Y0 and Y1 have twelve cells in place of their first two half turns. */
const EXTRA_Y_CELLS: f64 = 10.0;

/** Numbers the half turns around the zeros of sin(x + π·lead). NaN gets the last. */
function halfTurn(x: vdouble, lead: f64): vlong {
  return bitsOf(add(mulAdd(atMost(FAR, x), INVERSE_PI, lead), ROUNDER));
}

function firstKind(x: vdouble, order: i32, wide: bool): vdouble {
  const lead = order == 0 ? 0.25 : -0.25;
  const far = gt(x, FAR);
  let y = x;
  if (!all(far)) {
    const cell = halfTurn(x, lead);
    if (wide) y = order == 0 ? j0CellWide(cell, x) : j1CellWide(cell, x);
    else y = add(...(order == 0 ? j0Cell(cell, x) : j1Cell(cell, x)));
  }
  return any(far) ? choose(far, farRare(x, order, lead), y) : y;
}

function secondKind(argument: vdouble, order: i32, wide: bool): vdouble {
  const x = or(argument, lt(argument, 0.0)); // A negative argument becomes NaN, which takes the ordinary path.
  const lead = order == 0 ? -0.25 : -0.75;
  const wavesStart = order == 0 ? Y0_WAVES_START : Y1_WAVES_START;
  const seriesEnd = wavesStart / 64.0;
  const far = gt(x, FAR);
  let y = x;
  if (!all(far)) {
    const halfOctave = octaveCell(atLeast(seriesEnd, x), seriesEnd, 1);
    const cell = choose(lt(x, wavesStart), halfOctave, halfTurn(x, lead + EXTRA_Y_CELLS));
    if (wide) y = order == 0 ? y0CellWide(cell, x) : y1CellWide(cell, x);
    else y = add(...(order == 0 ? y0Cell(cell, x) : y1Cell(cell, x)));
    const small = lt(x, seriesEnd);
    if (any(small)) y = choose(small, nearZeroRare(x, order), y);
  }
  return any(far) ? choose(far, farRare(x, order, lead), y) : y;
}

/**
 * The singular term joins last. Zero gives -Infinity, as in a logarithm.
 * @noinline
 */
function nearZeroRare(x: vdouble, order: i32): vdouble {
  const log = add(...logParts(normalized(x)));
  const z = mul(x, x);
  const y =
    order == 0
      ? mulAdd(log, TWO_OVER_PI, mulAdd(mul(log, z), y0LogFactor(z), y0Rest(z)))
      : mulAdd(x, mulAdd(log, y1LogFactor(z), y1Rest(z)), div(-TWO_OVER_PI, x));
  return choose(eq(x, 0.0), splat(-Infinity), y);
}

/**
 * Worst error: 3.433 ULP at 3.8992973898767507 (sampled).
 * @interleave 4
 */
export function j0(x: vdouble): vdouble {
  return firstKind(abs(x), 0, false);
}

/**
 * Worst error: 3.421 ULP at 5.461489953695333 (sampled).
 * @interleave 4
 */
export function j1(x: vdouble): vdouble {
  return xor(firstKind(abs(x), 1, false), signBit(x));
}

/**
 * Worst error: 3.484 ULP at 14.922563389377125 (sampled).
 * @interleave 4
 */
export function y0(x: vdouble): vdouble {
  return secondKind(x, 0, false);
}

/**
 * Worst error: 3.183 ULP at 47.90928802376009 (sampled).
 * @interleave 4
 */
export function y1(x: vdouble): vdouble {
  return secondKind(x, 1, false);
}

/**
 * Worst error: 0.74 ULP at 77.71293640136719 (exhaustive).
 * @interleave 4
 */
export function j0f(x: vwide): vwide {
  return firstKind(abs(x), 0, true);
}

/**
 * Worst error: 0.72 ULP at 66.67446899414062 (exhaustive).
 * @interleave 4
 */
export function j1f(x: vwide): vwide {
  return xor(firstKind(abs(x), 1, true), signBit(x));
}

/**
 * Worst error: 0.718 ULP at 46.4052619934082 (exhaustive).
 * @interleave 4
 */
export function y0f(x: vwide): vwide {
  return secondKind(x, 0, true);
}

/**
 * Worst error: 0.741 ULP at 62.078792572021484 (exhaustive).
 * @interleave 4
 */
export function y1f(x: vwide): vwide {
  return secondKind(x, 1, true);
}
