/**
 * Piecewise polynomials: each lane evaluates the row of a table that its own cell picks, so mixed lanes share one
 * path. The fitting tool writes the tables, and a function for each that calls these with its row length.
 *
 * The polynomial is in d = x - (centre - shift): the function's argument is x + shift, which is never rounded.
 * The cells must be laid out so that d is exact.
 */
import { leadingBits, orderedSumError } from "./exact";
import { add, atMost, mul, mulAdd, sub } from "./f64";
import { LANES_ALIKE, gatherPair, transpose } from "./gather";
import { Doubles, vdouble, vlong } from "./types";

/** Numbers the cells that cut each octave, from `first` up, into 2^bits equal parts. */
export function octaveCell(x: vdouble, first: f64, bits: i32): vlong {
  return i64x2.shr_u(i64x2.sub(x, f64x2.splat(first)), 52 - bits);
}

/**
 * Numbers cells from 0 to `limit` that widen as those of the octaves of x + 1 do. The first is centred on 0, which
 * keeps d exact. NaN and anything larger get the cell of the limit.
 */
export function cellFromZero(x: vdouble, limit: f64, bits: i32): vlong {
  return octaveCell(add(atMost(limit, x), 1.0 + 0.5 / <f64>(1 << bits)), 1.0, bits);
}

function hornerStep(sum: vdouble, square: vdouble, row: usize, pair: i32, pairs: i32): vdouble {
  return pair < pairs - 1 ? mulAdd(sum, square, v128.load(row + 16 * pair)) : sum;
}

/** One element's even and odd terms side by side, by Horner's rule in d², for up to 10 pairs. */
function evenAndOdd(row: usize, square: vdouble, pairs: i32): vdouble {
  let sum = v128.load(row + 16 * (pairs - 1));
  sum = hornerStep(sum, square, row, 8, pairs);
  sum = hornerStep(sum, square, row, 7, pairs);
  sum = hornerStep(sum, square, row, 6, pairs);
  sum = hornerStep(sum, square, row, 5, pairs);
  sum = hornerStep(sum, square, row, 4, pairs);
  sum = hornerStep(sum, square, row, 3, pairs);
  sum = hornerStep(sum, square, row, 2, pairs);
  sum = hornerStep(sum, square, row, 1, pairs);
  return hornerStep(sum, square, row, 0, pairs);
}

/** The polynomial in d whose 2·pairs coefficients start at each lane's address. */
function rowPolynomial(low: usize, high: usize, d: vdouble, pairs: i32): vdouble {
  const square = mul(d, d);
  if (LANES_ALIKE) {
    const terms = evenAndOdd(low, square, pairs);
    return mulAdd(v128.shuffle<f64>(terms, terms, 1, 1), d, v128.shuffle<f64>(terms, terms, 0, 0));
  }
  const lowTerms = evenAndOdd(low, v128.shuffle<f64>(square, square, 0, 0), pairs);
  const highTerms = evenAndOdd(high, v128.shuffle<f64>(square, square, 1, 1), pairs);
  const [even, odd] = transpose(lowTerms, highTerms);
  return mulAdd(odd, d, even);
}

/** `shift` is a vector, or the number 0 for none. */
function distance<S extends Doubles>(x: vdouble, centre: vdouble, shift: S): vdouble {
  return sub(x, isVector<S>() ? sub(centre, shift) : centre);
}

/** For rows [centre, c0, c1, ...]: good to a few f64 roundings, which is ample for f32. */
export function plainCell<S extends Doubles>(
  low: usize,
  high: usize,
  x: vdouble,
  shift: S,
  pairs: i32,
): vdouble {
  const [centre, value] = gatherPair(low, high, 0);
  const d = distance(x, centre, shift);
  return mulAdd(d, rowPolynomial(low + 16, high + 16, d, pairs), value);
}

/** For rows [centre, c0 head, c0 tail, c1, ...]: that head, and a tail with a few roundings of the size of c1·d. */
export function headedCell<S extends Doubles>(
  low: usize,
  high: usize,
  x: vdouble,
  shift: S,
  pairs: i32,
): [vdouble, vdouble] {
  const [centre, value] = gatherPair(low, high, 0);
  return [value, rowPolynomial(low + 16, high + 16, distance(x, centre, shift), pairs)];
}

/**
 * For rows [centre, c0 head, c1 head, c0 tail, c1 tail, c2, ...]: a head and a tail, whose only rounding errors
 * are those of the terms from d² on. The head of c1 has 26 bits, so its products with the parts of d are exact.
 */
export function splitCell<S extends Doubles>(
  low: usize,
  high: usize,
  x: vdouble,
  shift: S,
  pairs: i32,
): [vdouble, vdouble] {
  const [centre, value] = gatherPair(low, high, 0);
  const [slope, valueTail] = gatherPair(low, high, 2);
  const d = distance(x, centre, shift);
  const dHead = leadingBits<f64>(d, 27);
  const linear = mul(slope, dHead);
  const head = add(value, linear);
  const small = add(orderedSumError<f64>(value, linear, head), mulAdd(slope, sub(d, dHead), valueTail));
  return [head, mulAdd(d, rowPolynomial(low + 32, high + 32, d, pairs), small)];
}
