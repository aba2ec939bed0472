/** Sine, cosine and tangent in four f32 lanes. Large angles go to the accurate kernels. */
import { PI_1, PI_2, PI_3, PI_4, cotangentExcess, sineExcess } from "../fitted/fast";
import { INVERSE_PI } from "../fitted/trig";
// prettier-ignore
import {
  ROUNDERF, absf, addf, any, choose, clampf, divf, gtf, mulAddf, mulf, subf, vfloat, vroundedf, xor,
} from "../lanes";
import { cosf, sinf } from "../trig/sincos";
import { swapped, tanf } from "../trig/tan";

/** Up to here a count of quarter turns has 12 bits. */
const REDUCTION_LIMIT: f32 = 6400.0;

enum Ratio {
  SINE,
  COSINE,
  TANGENT,
}

/** x - k·π, for k a multiple of 1/2. The first three products are exact, fused or not. */
function lessHalfTurns(x: vfloat, k: vfloat): vfloat {
  return mulAddf(k, -PI_4, mulAddf(k, -PI_3, mulAddf(k, -PI_2, mulAddf(k, -PI_1, x))));
}

/**
 * (-1)^k·sin r, for k in the low bits of `halfTurns`. Adding 0 to the excess keeps the sign of a zero r. The clamp
 * stops a rounding from passing 1, which a caller's √(1 - y²) would turn into NaN.
 */
function sineOfHalfTurns(halfTurns: vroundedf, r: vfloat): vfloat {
  const square = mulf(r, r);
  const sine = mulAddf(r, mulAddf(square, sineExcess(square), 0.0), r);
  return xor(clampf(sine, -1.0, 1.0), i32x4.shl(halfTurns, 31));
}

function withLargeLanes(x: vfloat, y: vfloat, ratio: Ratio): vfloat {
  const large = gtf(absf(x), REDUCTION_LIMIT);
  if (!any(large)) return y;
  const high = lowPairRare(v128.shuffle<f64>(x, x, 1, 1), ratio);
  return choose(large, v128.shuffle<f64>(lowPairRare(x, ratio), high, 0, 2), y);
}

/**
 * The accurate function of the two low lanes.
 * @noinline
 */
function lowPairRare(x: vfloat, ratio: Ratio): vfloat {
  const wide = f64x2.promote_low_f32x4(x);
  return f32x4.demote_f64x2_zero(
    ratio == Ratio.SINE ? sinf(wide) : ratio == Ratio.COSINE ? cosf(wide) : tanf(wide),
  );
}

/**
 * One polynomial over the half turn.
 * Worst error: 2.338 ULP at 4505.1689453125 (exhaustive).
 * @interleave 2
 */
export function sin(x: vfloat): vfloat {
  const halfTurns = mulAddf(x, INVERSE_PI, ROUNDERF);
  return withLargeLanes(
    x,
    sineOfHalfTurns(halfTurns, lessHalfTurns(x, subf(halfTurns, ROUNDERF))),
    Ratio.SINE,
  );
}

/**
 * cos x = (-1)^k·sin(x - (k - 1/2)·π)
 * Worst error: 2.321 ULP at 2228.8974609375 (exhaustive).
 * @interleave 2
 */
export function cos(x: vfloat): vfloat {
  const halfTurns = addf(mulAddf(x, INVERSE_PI, 0.5), ROUNDERF);
  const r = lessHalfTurns(x, subf(subf(halfTurns, ROUNDERF), 0.5));
  return withLargeLanes(x, sineOfHalfTurns(halfTurns, r), Ratio.COSINE);
}

/**
 * The two reductions differ, so little is shared.
 * Worst error: 2.338 ULP at 4505.1689453125 (exhaustive).
 */
export function sincos(x: vfloat): [vfloat, vfloat] {
  return [sin(x), cos(x)];
}

/**
 * r over r/tan r, or minus the inverse of that after an odd number of quarter turns.
 * Worst error: 2.816 ULP at 36.129295349121094 (exhaustive).
 * @interleave 2
 */
export function tan(x: vfloat): vfloat {
  const quarterTurns = mulAddf(x, INVERSE_PI, ROUNDERF / 2.0);
  const r = lessHalfTurns(x, subf(quarterTurns, ROUNDERF / 2.0));
  const square = mulf(r, r);
  const sign = i32x4.shl(quarterTurns, 31);
  const [top, bottom] = swapped(i32x4.shr_s(sign, 31), r, mulAddf(square, cotangentExcess(square), 1.0));
  return withLargeLanes(x, xor(divf(top, bottom), sign), Ratio.TANGENT);
}
