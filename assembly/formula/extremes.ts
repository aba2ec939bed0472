/**
 * The least or the greatest element, and if asked, the index of the first such as the second result. NaN beats every
 * number. -0 is below +0 as a value, but ties with it for the index.
 *
 * The greatest is the least with every sign flipped, so `flip` is a sign bit or nothing.
 */
import { and, andNot, choose, isNan, isNanOf, lt, or, splat, splatOf, vdouble, xor } from "../lanes";
import { loadWide, padResults } from "./tile";

/** The bits of `mode`. */
const GREATEST: i32 = 1;
const LOCATED: i32 = 2;

function flipOf<T extends number>(mode: i32): v128 {
  return splatOf<T>(mode & GREATEST ? -0.0 : 0.0);
}

/** `pmin` keeps its first operand on a tie or a NaN. Joining both orders bit by bit keeps any NaN, and any -0. */
function least<T extends number>(a: v128, b: v128): v128 {
  return or(v128.pmin<T>(a, b), v128.pmin<T>(b, a));
}

function leastOfTwo<T extends number>(address: usize, flip: v128): v128 {
  return least<T>(xor(v128.load(address), flip), xor(v128.load(address, 16), flip));
}

/** The extreme of `size` bytes, in every lane. The last vector overlaps the one before, which does no harm. */
function extremeOf<T extends number>(start: usize, size: usize, flip: v128): v128 {
  let best: v128;
  if (size < 16) {
    const inside = i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(<i32>size));
    best = xor(choose(inside, v128.load(start), v128.load_splat<T>(start)), flip);
  } else {
    const last = start + size - 16;
    best = xor(v128.load(last), flip);
    let at = start;
    for (; at + 48 < last; at += 64)
      best = least<T>(best, least<T>(leastOfTwo<T>(at, flip), leastOfTwo<T>(at + 32, flip)));
    for (; at < last; at += 16) best = least<T>(best, xor(v128.load(at), flip));
  }
  best = least<T>(best, v128.shuffle<i32>(best, best, 2, 3, 0, 1));
  if (sizeof<T>() == 4) best = least<T>(best, v128.shuffle<i32>(best, best, 1, 0, 3, 2));
  return xor(best, flip);
}

/** The index of the first element that is NaN or equals the extreme. There is one. */
function indexOf<T extends number>(start: usize, extreme: v128): usize {
  let at: usize = 0;
  let found = 0;
  do {
    const x = v128.load(start + at);
    found = i8x16.bitmask(or(v128.eq<T>(x, extreme), isNanOf<T>(x)));
    at += 16;
  } while (!found);
  return (at - 16 + ctz(found)) / sizeof<T>();
}

function widened<T extends number>(a: v128): vdouble {
  return sizeof<T>() == 8 ? a : f64x2.promote_low_f32x4(a);
}

/** Whether x takes the place of `best`, which came before it. Both have been flipped. */
function beats(x: vdouble, best: vdouble): v128 {
  return or(lt(x, best), andNot(isNan(x), isNan(best)));
}

function ofRows<T extends number>(
  tile: usize,
  mode: i32,
  first: usize,
  second: usize,
  rows: usize,
  columns: usize,
): void {
  const pitch = columns * sizeof<T>();
  const flip = flipOf<T>(mode);
  for (let row: usize = 0; row < rows; row++) {
    const extreme = extremeOf<T>(tile + row * pitch, pitch, flip);
    v128.store64_lane(first + 8 * row, widened<T>(extreme), 0);
    if (mode & LOCATED) store<f64>(second + 8 * row, <f64>(<i32>indexOf<T>(tile + row * pitch, extreme)));
  }
  padResults(first, rows);
  if (mode & LOCATED) padResults(second, rows);
}

/** The index counts from the start of the block. */
function ofStretch<T extends number>(
  tile: usize,
  mode: i32,
  first: usize,
  second: usize,
  position: usize,
  count: usize,
): void {
  const extreme = extremeOf<T>(tile, count * sizeof<T>(), flipOf<T>(mode));
  const flip = flipOf<f64>(mode);
  const x = xor(widened<T>(extreme), flip);
  const best = position > 0 ? xor(v128.load(first), flip) : x;
  if (mode & LOCATED && (position == 0 || v128.any_true(beats(x, best))))
    store<f64>(second, <f64>(position + indexOf<T>(tile, extreme)));
  v128.store(first, xor(least<f64>(x, best), flip));
}

function ofColumns<T extends number>(
  tile: usize,
  mode: i32,
  first: usize,
  second: usize,
  rows: usize,
  columns: usize,
  position: usize,
): void {
  const pitch = columns * sizeof<T>();
  const flip = flipOf<f64>(mode);
  for (let column: usize = 0; column < columns; column += 2) {
    const state = column * 8;
    let best = position > 0 ? xor(v128.load(first + state), flip) : splat(Infinity);
    let index = and(v128.load(second + state), i32x4.splat(position > 0 ? -1 : 0));
    for (let row: usize = 0, at = tile + column * sizeof<T>(); row < rows; row++, at += pitch) {
      const x = xor(loadWide<T>(at), flip);
      if (mode & LOCATED) index = choose(beats(x, best), splat(<i32>(position + row)), index);
      best = least<f64>(best, x);
    }
    v128.store(first + state, xor(best, flip));
    if (mode & LOCATED) v128.store(second + state, index);
  }
}

export function extremesOfRows(
  tile: usize,
  bytes: usize,
  mode: i32,
  _centres: usize,
  first: usize,
  second: usize,
  rows: usize,
  columns: usize,
): void {
  if (bytes == 8) ofRows<f64>(tile, mode, first, second, rows, columns);
  else ofRows<f32>(tile, mode, first, second, rows, columns);
}

export function extremesOfStretch(
  tile: usize,
  bytes: usize,
  mode: i32,
  _centres: usize,
  first: usize,
  second: usize,
  position: usize,
  count: usize,
): void {
  if (bytes == 8) ofStretch<f64>(tile, mode, first, second, position, count);
  else ofStretch<f32>(tile, mode, first, second, position, count);
}

export function extremesOfColumns(
  tile: usize,
  bytes: usize,
  mode: i32,
  _centres: usize,
  first: usize,
  second: usize,
  rows: usize,
  columns: usize,
  position: usize,
): void {
  if (bytes == 8) ofColumns<f64>(tile, mode, first, second, rows, columns, position);
  else ofColumns<f32>(tile, mode, first, second, rows, columns, position);
}
