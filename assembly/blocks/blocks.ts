/** Those of CUDA's building blocks that are not root functions already, over the same cores. */
// prettier-ignore
import {
  Both, ROUNDER, abs, add, and, andNot, any, both, choose, clamp, eq, isNan, lt, mul, mulAdd, or, second,
  signBit, sub, vdouble, vint, vlong, vmask, vwide, xor,
} from "../lanes";
import { exp2Wide } from "../exp/core";
import { LOG2E_HI, LOG2E_LO } from "../fitted/log";
import { STEPS_PER_RADIAN } from "../fitted/trig";
import { atanhf } from "../hyperbolic/inverse";
import { logExtended, normalized, withLogRules } from "../log/core";
import { narrowedPair, normalizedPair } from "../pair/core";
import { QUARTER_TURN, needsPayneHanek, trigRemainder } from "../trig/core";
import { remainderOfTurns, stepOfTurns, turnsRare } from "../trig/payne-hanek";

/** A turn has 2^QUADRANT_BITS quadrants. */
const QUADRANT_BITS: i32 = 2;

/** The remainder and the count of quarter turns, by Payne-Hanek in the `rare` lanes. */
function quadrantRare(size: vdouble, r: vdouble, count: vlong, rare: vmask): Both<vdouble, vlong> {
  const high = turnsRare(size);
  const head = remainderOfTurns(high, second(), QUADRANT_BITS);
  const isInfinite = eq(size, Infinity);
  return both(
    choose(rare, or(add(head, second()), isInfinite), r),
    choose(rare, stepOfTurns(high, QUADRANT_BITS), count),
  );
}

/** Cody-Waite by whole quarter turns. The head is still exact, being a multiple of 2^-53 below 1. */
function quadrantOfSize(size: vdouble): Both<vdouble, vlong> {
  const count = mulAdd(size, STEPS_PER_RADIAN / <f64>QUARTER_TURN, ROUNDER);
  const head = trigRemainder(size, mulAdd(sub(count, ROUNDER), QUARTER_TURN, ROUNDER));
  const r = add(head, second());
  const rare = needsPayneHanek(size, r);
  return any(rare) ? quadrantRare(size, r, count, rare) : both(r, count);
}

export function trig_reduction_kernel_d(a: vdouble): Both<vdouble, vint> {
  const r = quadrantOfSize(abs(a));
  const isNegative = lt(a, 0.0);
  const count = andNot(i64x2.sub(xor(second(), isNegative), isNegative), isNan(r));
  return both(xor(r, signBit(a)), and(v128.shuffle<i32>(count, count, 0, 2, 0, 2), i32x4.splat(3)));
}

export function trig_reduction_kernel(a: vwide): Both<vwide, vint> {
  return trig_reduction_kernel_d(a);
}

export function log_ep_d(a: vdouble): Both<vdouble, vdouble> {
  const head = logExtended(normalized(a));
  return normalizedPair<f64>(withLogRules<f64>(a, head), second());
}

export function log_ep(a: vwide): Both<vwide, vwide> {
  const hi = log_ep_d(a);
  return narrowedPair(hi, second());
}

/** The first product is exact, so the scale can cancel it. The clamps keep an infinite a from meeting its negative. */
export function expf_kernel(a: vwide, scale: vwide): vwide {
  const exponent = mulAdd(clamp(a, -1e39, 1e39), LOG2E_LO, mulAdd(a, LOG2E_HI, scale));
  return exp2Wide(clamp(exponent, -160.0, 160.0));
}

/** A correction of zero is subtracted as +0, which keeps the sign of a zero. */
export function atanhf_kernel(a1: vwide, a2: vwide): vwide {
  return mul(atanhf(mul(sub(a1, sub(0.0, a2)), 0.5)), 2.0);
}
