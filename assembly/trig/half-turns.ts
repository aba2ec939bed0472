/** Sine, cosine and tangent of π·x. Whole turns and steps come off x exactly, so no argument is hard. */
import { PI_HI, PI_LESS_3 } from "../fitted/trig";
// prettier-ignore
import {
  ROUNDER, abs, add, any, choose, div, eq, mul, mulAdd, nearest, orderedSumError, signBit, sub, vdouble,
  vmask, vrounded, vwide, xor,
} from "../lanes";
import { QUARTER_TURN, quickSine, sineOfHalfTurns, stepsOn } from "./core";
import { tangentOfQuarterTurns, tangentOfSteps } from "./tan";

/**
 * abs(x) as k/parts + rest, modulo 2, where `parts` is a power of two. The low bits of the first result hold k.
 * An infinity leaves NaN.
 */
function cut(x: vdouble, parts: f64): [vrounded, vdouble] {
  const size = abs(x);
  const turns = nearest(mul(size, 0.5));
  const angle = sub(size, add(turns, turns));
  const k = add(angle, ROUNDER / parts);
  return [k, sub(angle, sub(k, ROUNDER / parts))];
}

/** π·d as a head and a tail. The head is 3d, whose error is known, so a subnormal result is rounded only once. */
function inRadians(d: vdouble): [vdouble, vdouble] {
  const twice = add(d, d);
  const head = add(twice, d);
  return [head, mulAdd(d, PI_LESS_3, orderedSumError<f64>(twice, d, head))];
}

/** The sine of π·abs(x) plus `ahead` steps. Its zeros are all +0. */
function sineAhead(x: vdouble, ahead: i64): vdouble {
  const [step, rest] = cut(x, 64.0);
  return quickSine(ahead == 0 ? step : stepsOn(step, ahead), ...inRadians(rest));
}

/**
 * The sign goes on last, which gives each zero that of x.
 * Worst error: 0.783 ULP at 2.7695458614627163e-308 (sampled).
 * @interleave 2
 */
export function sinpi(x: vdouble): vdouble {
  return xor(sineAhead(x, 0), signBit(x));
}

/**
 * The sine, a quarter turn on.
 * Worst error: 0.765 ULP at 0.510395323825011 (sampled).
 * @interleave 2
 */
export function cospi(x: vdouble): vdouble {
  return sineAhead(x, QUARTER_TURN);
}

/**
 * The compiler merges the two reductions.
 * Worst error: 0.783 ULP at 2.7695458614627163e-308 (sampled).
 */
export function sincospi(x: vdouble): [vdouble, vdouble] {
  return [sinpi(x), cospi(x)];
}

/**
 * At its zeros and poles the tangent takes its sign from sinpi and cospi.
 * @noinline
 */
function tanpiRare(x: vdouble, y: vdouble, onAxis: vmask): vdouble {
  return choose(onAxis, div(sinpi(x), cospi(x)), y);
}

/**
 * Only the zeros and poles are rare.
 * Worst error: 0.783 ULP at 2.7695458614627163e-308 (sampled).
 */
export function tanpi(x: vdouble): vdouble {
  const [step, rest] = cut(x, 64.0);
  const [tangent, nearZero] = tangentOfSteps(step, ...inRadians(rest));
  const y = xor(tangent, signBit(x));
  const onAxis = eq(nearZero, 0.0);
  return any(onAxis) ? tanpiRare(x, y, onAxis) : y;
}

/**
 * Adding 0 turns the -0 of an odd half turn into +0.
 * Worst error: 0.602 ULP at 0.47674742341041565 (exhaustive).
 * @interleave 4
 */
export function sinpif(x: vwide): vwide {
  const [halfTurns, rest] = cut(x, 1.0);
  return xor(add(sineOfHalfTurns(halfTurns, mul(rest, PI_HI)), 0.0), signBit(x));
}

/**
 * cos πr = sin π(1/2 - abs(r)), which keeps its relative accuracy at the zeros.
 * Worst error: 0.602 ULP at 0.023000093176960945 (exhaustive).
 * @interleave 4
 */
export function cospif(x: vwide): vwide {
  const [halfTurns, rest] = cut(x, 1.0);
  return add(sineOfHalfTurns(halfTurns, mul(sub(0.5, abs(rest)), PI_HI)), 0.0);
}

/**
 * The compiler merges the two reductions.
 * Worst error: 0.602 ULP at 0.023000093176960945 (exhaustive).
 */
export function sincospif(x: vwide): [vwide, vwide] {
  return [sinpif(x), cospif(x)];
}

/**
 * The f64 kernels settle the zeros and poles.
 * Worst error: 0.586 ULP at 0.00031078813481144607 (exhaustive).
 */
export function tanpif(x: vwide): vwide {
  const [quarterTurns, rest] = cut(x, 2.0);
  const y = xor(tangentOfQuarterTurns(quarterTurns, mul(rest, PI_HI)), signBit(x));
  const onAxis = eq(rest, 0.0);
  return any(onAxis) ? tanpiRare(x, y, onAxis) : y;
}
