/**
 * Sums in f64. If `isCentred`, the terms are the deviations from a centre, and the second result is the sum of their
 * squares.
 *
 * Along a row there are four running sums, by index mod 4, and the result is (s0 + s2) + (s1 + s3). Down a column
 * there is one. No running sum is ever -0, so adding a lane that is masked to +0 changes nothing.
 */
import { add, and, mulAdd, splat, sub, transpose, vdouble, vmask } from "../lanes";
import { loadWide, padResults } from "./tile";

function terms<T extends number>(address: usize, centre: vdouble, isCentred: bool): vdouble {
  return isCentred ? sub(loadWide<T>(address), centre) : loadWide<T>(address);
}

function added(sum: vdouble, squares: vdouble, term: vdouble, isCentred: bool): [vdouble, vdouble] {
  return [add(sum, term), isCentred ? mulAdd(term, term, squares) : squares];
}

/** Which of the indices `index` and `index + 1` lie below `end`. */
function below(index: i32, end: i32): vmask {
  return i32x4.lt_s(i32x4(index, index, index + 1, index + 1), i32x4.splat(end));
}

/** The results of two rows, from the running sums of each. */
function totals(aLow: vdouble, aHigh: vdouble, bLow: vdouble, bHigh: vdouble): vdouble {
  return add(...transpose(add(aLow, aHigh), add(bLow, bHigh)));
}

/** Two rows at a time, since one would wait on its additions. A last odd row is a stretch, with the same bits. */
function ofRows<T extends number>(
  tile: usize,
  isCentred: bool,
  centres: usize,
  first: usize,
  second: usize,
  rows: usize,
  columns: usize,
): void {
  const half = <usize>(2 * sizeof<T>());
  const pitch = columns * sizeof<T>();
  const whole = (columns & ~3) * sizeof<T>();
  const lowMask = below(0, (<i32>columns) & 3);
  const highMask = below(2, (<i32>columns) & 3);
  for (let row: usize = 0; row + 1 < rows; row += 2) {
    const aCentre = v128.load64_splat(centres + 8 * row);
    const bCentre = v128.load64_splat(centres + 8 * row, 8);
    // prettier-ignore
    let aLow = splat(0.0), aHigh = aLow, bLow = aLow, bHigh = aLow, aLow2 = aLow, aHigh2 = aLow, bLow2 = aLow, bHigh2 = aLow;
    let a = tile + row * pitch;
    let b = a + pitch;
    const end = a + whole;
    for (; a < end; a += 2 * half, b += 2 * half) {
      [aLow, aLow2] = added(aLow, aLow2, terms<T>(a, aCentre, isCentred), isCentred);
      [aHigh, aHigh2] = added(aHigh, aHigh2, terms<T>(a + half, aCentre, isCentred), isCentred);
      [bLow, bLow2] = added(bLow, bLow2, terms<T>(b, bCentre, isCentred), isCentred);
      [bHigh, bHigh2] = added(bHigh, bHigh2, terms<T>(b + half, bCentre, isCentred), isCentred);
    }
    if (whole < pitch) {
      [aLow, aLow2] = added(aLow, aLow2, and(terms<T>(a, aCentre, isCentred), lowMask), isCentred);
      [aHigh, aHigh2] = added(
        aHigh,
        aHigh2,
        and(terms<T>(a + half, aCentre, isCentred), highMask),
        isCentred,
      );
      [bLow, bLow2] = added(bLow, bLow2, and(terms<T>(b, bCentre, isCentred), lowMask), isCentred);
      [bHigh, bHigh2] = added(
        bHigh,
        bHigh2,
        and(terms<T>(b + half, bCentre, isCentred), highMask),
        isCentred,
      );
    }
    v128.store(first + 8 * row, totals(aLow, aHigh, bLow, bHigh));
    if (isCentred) v128.store(second + 8 * row, totals(aLow2, aHigh2, bLow2, bHigh2));
  }
  if (rows & 1) {
    const last = (rows - 1) * 8;
    ofStretch<T>(
      tile + (rows - 1) * pitch,
      isCentred,
      centres + last,
      first + last,
      second + last,
      0,
      columns,
    );
  }
  padResults(first, rows);
  if (isCentred) padResults(second, rows);
}

/** The running sums live on after each result, so the pieces do not show. */
function ofStretch<T extends number>(
  tile: usize,
  isCentred: bool,
  centres: usize,
  first: usize,
  second: usize,
  position: usize,
  count: usize,
): void {
  const half = <usize>(2 * sizeof<T>());
  const centre = v128.load64_splat(centres);
  const resumes = i32x4.splat(position > 0 ? -1 : 0);
  let low = and(v128.load(first, 16), resumes);
  let high = and(v128.load(first, 32), resumes);
  let low2 = and(v128.load(second, 16), resumes);
  let high2 = and(v128.load(second, 32), resumes);
  // Groups of four start at multiples of 4 in the block, so the first and the last may be partial.
  let index = -((<i32>position) & 3);
  while (index < <i32>count) {
    let at = tile + index * sizeof<T>();
    if (index < 0 || index + 4 > <i32>count) {
      const lowMask = v128.andnot(below(0, <i32>count - index), below(0, -index));
      const highMask = v128.andnot(below(2, <i32>count - index), below(2, -index));
      [low, low2] = added(low, low2, and(terms<T>(at, centre, isCentred), lowMask), isCentred);
      [high, high2] = added(high, high2, and(terms<T>(at + half, centre, isCentred), highMask), isCentred);
      index += 4;
      continue;
    }
    for (; index + 4 <= <i32>count; index += 4, at += 2 * half) {
      [low, low2] = added(low, low2, terms<T>(at, centre, isCentred), isCentred);
      [high, high2] = added(high, high2, terms<T>(at + half, centre, isCentred), isCentred);
    }
  }
  keep(first, low, high);
  keep(second, low2, high2);
}

function keep(state: usize, low: vdouble, high: vdouble): void {
  v128.store(state, totals(low, high, low, high));
  v128.store(state, low, 16);
  v128.store(state, high, 32);
}

function ofColumns<T extends number>(
  tile: usize,
  isCentred: bool,
  centres: usize,
  first: usize,
  second: usize,
  rows: usize,
  columns: usize,
  position: usize,
): void {
  const pitch = columns * sizeof<T>();
  const resumes = i32x4.splat(position > 0 ? -1 : 0);
  for (let column: usize = 0; column < columns; column += 4) {
    const state = column * 8;
    const lowCentre = v128.load(centres + state);
    const highCentre = v128.load(centres + state, 16);
    let low = and(v128.load(first + state), resumes);
    let high = and(v128.load(first + state, 16), resumes);
    let low2 = and(v128.load(second + state), resumes);
    let high2 = and(v128.load(second + state, 16), resumes);
    for (let at = tile + column * sizeof<T>(); at < tile + rows * pitch; at += pitch) {
      [low, low2] = added(low, low2, terms<T>(at, lowCentre, isCentred), isCentred);
      [high, high2] = added(high, high2, terms<T>(at + 2 * sizeof<T>(), highCentre, isCentred), isCentred);
    }
    v128.store(first + state, low);
    v128.store(first + state, high, 16);
    if (!isCentred) continue;
    v128.store(second + state, low2);
    v128.store(second + state, high2, 16);
  }
}

export function sumsOfRows(
  tile: usize,
  bytes: usize,
  isCentred: bool,
  centres: usize,
  first: usize,
  second: usize,
  rows: usize,
  columns: usize,
): void {
  if (bytes == 8 && isCentred) ofRows<f64>(tile, true, centres, first, second, rows, columns);
  else if (bytes == 8) ofRows<f64>(tile, false, centres, first, second, rows, columns);
  else if (isCentred) ofRows<f32>(tile, true, centres, first, second, rows, columns);
  else ofRows<f32>(tile, false, centres, first, second, rows, columns);
}

export function sumsOfStretch(
  tile: usize,
  bytes: usize,
  isCentred: bool,
  centres: usize,
  first: usize,
  second: usize,
  position: usize,
  count: usize,
): void {
  if (bytes == 8 && isCentred) ofStretch<f64>(tile, true, centres, first, second, position, count);
  else if (bytes == 8) ofStretch<f64>(tile, false, centres, first, second, position, count);
  else if (isCentred) ofStretch<f32>(tile, true, centres, first, second, position, count);
  else ofStretch<f32>(tile, false, centres, first, second, position, count);
}

export function sumsOfColumns(
  tile: usize,
  bytes: usize,
  isCentred: bool,
  centres: usize,
  first: usize,
  second: usize,
  rows: usize,
  columns: usize,
  position: usize,
): void {
  if (bytes == 8 && isCentred) ofColumns<f64>(tile, true, centres, first, second, rows, columns, position);
  else if (bytes == 8) ofColumns<f64>(tile, false, centres, first, second, rows, columns, position);
  else if (isCentred) ofColumns<f32>(tile, true, centres, first, second, rows, columns, position);
  else ofColumns<f32>(tile, false, centres, first, second, rows, columns, position);
}
