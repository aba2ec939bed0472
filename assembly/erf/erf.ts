/** The error function, from a polynomial for each cell of an even grid. It needs no exponential and has no rare path. */
import { KNEE, erfExcessRowsf, liftedErfCell } from "../fitted/erf";
// prettier-ignore
import {
  ROUNDER, ROUNDERF, abs, absf, add, addf, and, atMost, atMostf, bitsOf, mul, mulAddf, or, signBit, signBitf,
  subf, transpose, twoTo, vdouble, vfloat, vint,
} from "../lanes";

/** From here on erf rounds to 1. */
const SATURATED: f64 = 6.0;
const SATURATEDF: f32 = 3.98;

/**
 * The cells hold 2^64·erf x, so that their exact products stay exact for subnormal x.
 * Worst error: 0.8 ULP at 1.9615367050486214e-308 (sampled).
 * @interleave 2
 */
export function erf(x: vdouble): vdouble {
  const size = abs(x);
  const eighths = add(atMost(SATURATED, size), ROUNDER / 8.0);
  const [head, tail] = liftedErfCell(bitsOf(eighths), atMost(size, SATURATED));
  return or(mul(add(head, tail), twoTo(-64)), signBit(x));
}

/** The cubic in d whose coefficients lie at each lane's offset in the table. */
function rowCubicf(table: usize, offsets: vint, d: vfloat): vfloat {
  const row0 = v128.load(table + i32x4.extract_lane(offsets, 0));
  const row1 = v128.load(table + i32x4.extract_lane(offsets, 1));
  const row2 = v128.load(table + i32x4.extract_lane(offsets, 2));
  const row3 = v128.load(table + i32x4.extract_lane(offsets, 3));
  const [c0, c1] = transpose(
    v128.shuffle<f32>(row0, row1, 0, 4, 1, 5),
    v128.shuffle<f32>(row2, row3, 0, 4, 1, 5),
  );
  const [c2, c3] = transpose(
    v128.shuffle<f32>(row0, row1, 2, 6, 3, 7),
    v128.shuffle<f32>(row2, row3, 2, 6, 3, 7),
  );
  return mulAddf(mulAddf(mulAddf(c3, d, c2), d, c1), d, c0);
}

/**
 * erf x = m + m·excess, where m = min(x, KNEE) is exact and the excess is at most 0.14, so its roundings shrink.
 * Worst error: 0.81 ULP at 0.9431455135345459 (exhaustive).
 * @interleave 2
 */
export function erff(x: vfloat): vfloat {
  const size = atMostf(absf(x), SATURATEDF);
  const cell = addf(size, ROUNDERF / 32.0);
  const offsets = and(i32x4.shl(cell, 4), i32x4.splat(127 << 4));
  const excess = rowCubicf(erfExcessRowsf(), offsets, subf(size, subf(cell, ROUNDERF / 32.0)));
  const m = atMostf(size, KNEE);
  return or(mulAddf(m, excess, m), signBitf(x));
}
