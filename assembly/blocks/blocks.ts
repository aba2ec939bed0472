/** Those of CUDA's building blocks that are not root functions already, over the same cores. */
// prettier-ignore
import {
  ROUNDER, abs, add, and, andNot, any, choose, clamp, eq, isNan, lt, mul, mulAdd, or, signBit, sub, vdouble,
  vint, vmask, vrounded, vwide, xor,
} from "../lanes";
import { exp2Wide } from "../exp/core";
import { LOG2E_HI, LOG2E_LO } from "../fitted/log";
import { STEPS_PER_RADIAN } from "../fitted/trig";
import { atanh } from "../hyperbolic/inverse";
import { logExtended, normalized, withLogRules } from "../log/core";
import { narrowedPair, normalizedPair } from "../pair/core";
import { QUARTER_TURN, needsPayneHanek, trigRemainder } from "../trig/core";
import { remainderOfTurns, stepOfTurns, turnsRare } from "../trig/payne-hanek";

/** A turn has 2^QUADRANT_BITS quadrants. */
const QUADRANT_BITS: i32 = 2;

/**
 * The remainder and the count of quarter turns, by Payne-Hanek in the `rare` lanes.
 * @noinline
 */
function quadrantRare(size: vdouble, r: vdouble, count: vrounded, rare: vmask): [vdouble, vrounded] {
  const [high, low] = turnsRare(size);
  const [head, tail] = remainderOfTurns(high, low, QUADRANT_BITS);
  const isInfinite = eq(size, Infinity);
  return [
    choose(rare, or(add(head, tail), isInfinite), r),
    choose(rare, stepOfTurns(high, QUADRANT_BITS), count),
  ];
}

/** Cody-Waite by whole quarter turns. The head is still exact, being a multiple of 2^-53 below 1. */
function quadrantOfSize(size: vdouble): [vdouble, vrounded] {
  const count = mulAdd(size, STEPS_PER_RADIAN / <f64>QUARTER_TURN, ROUNDER);
  const [head, tail] = trigRemainder(size, mulAdd(sub(count, ROUNDER), QUARTER_TURN, ROUNDER));
  const r = add(head, tail);
  const rare = needsPayneHanek(size, r);
  return any(rare) ? quadrantRare(size, r, count, rare) : [r, count];
}

export function trig_reduction_kernel_d(a: vdouble): [vdouble, vint] {
  const [r, quarterTurns] = quadrantOfSize(abs(a));
  const isNegative = lt(a, 0.0);
  const count = andNot(i64x2.sub(xor(quarterTurns, isNegative), isNegative), isNan(r));
  return [xor(r, signBit(a)), and(v128.shuffle<i32>(count, count, 0, 2, 0, 2), i32x4.splat(3))];
}

export function trig_reduction_kernel(a: vwide): [vwide, vint] {
  return trig_reduction_kernel_d(a);
}

export function log_ep_d(a: vdouble): [vdouble, vdouble] {
  const [head, tail] = logExtended(normalized(a));
  return normalizedPair<f64>(withLogRules<f64>(a, head), tail);
}

export function log_ep(a: vwide): [vwide, vwide] {
  const [hi, lo] = log_ep_d(a);
  return narrowedPair(hi, lo);
}

/** The first product is exact, so the scale can cancel it. The clamps keep an infinite a from meeting its negative. */
export function expf_kernel(a: vwide, scale: vwide): vwide {
  const exponent = mulAdd(clamp(a, -1e39, 1e39), LOG2E_LO, mulAdd(a, LOG2E_HI, scale));
  return exp2Wide(clamp(exponent, -160.0, 160.0));
}

/** A correction of zero is subtracted as +0, which keeps the sign of a zero. */
export function atanhf_kernel(a1: vwide, a2: vwide): vwide {
  return mul(atanh(mul(sub(a1, sub(0.0, a2)), 0.5)), 2.0);
}
