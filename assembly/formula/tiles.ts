/**
 * Whole-tile steps of formulas. Counts are whole vectors.
 *
 * A fold adds a tile to a state of five f64, the first of which is the result so far. Unless it is to `resume`, it
 * starts afresh.
 */
import { add, and, isNanOf, or, splat, splatOf, vdouble, xor } from "../lanes";

/** Repeats the tile's first element. */
function spread<T extends number>(count: usize, tile: usize): void {
  const value = v128.load_splat<T>(tile);
  for (let i: usize = 0; i < count * sizeof<T>(); i += 16) v128.store(tile + i, value);
}

export function spread64(count: usize, tile: usize): void {
  spread<i64>(count, tile);
}
export function spread32(count: usize, tile: usize): void {
  spread<i32>(count, tile);
}

function loadWide<T extends number>(address: usize): vdouble {
  return sizeof<T>() == 8 ? v128.load(address) : f64x2.promote_low_f32x4(v128.load64_zero(address));
}

/** Four running sums in f64, by index mod 4. They live on in the state, so the tiling does not show. */
function sum<T extends number>(count: usize, tile: usize, state: usize, resume: bool): void {
  let low = resume ? v128.load(state, 8) : splat(0.0);
  let high = resume ? v128.load(state, 24) : splat(0.0);
  for (let i: usize = 0; i < count * sizeof<T>(); i += 4 * sizeof<T>()) {
    low = add(low, loadWide<T>(tile + i));
    high = add(high, loadWide<T>(tile + i + 2 * sizeof<T>()));
  }
  v128.store(state, low, 8);
  v128.store(state, high, 24);
  const pair = add(low, high);
  store<f64>(state, f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1));
}

export function foldSum(count: usize, tile: usize, state: usize, resume: bool): void {
  sum<f64>(count, tile, state, resume);
}
export function foldSumf(count: usize, tile: usize, state: usize, resume: bool): void {
  sum<f32>(count, tile, state, resume);
}

/**
 * The least of sign·x, times sign. `pmin` is one instruction, but overlooks NaN and the sign of zero. So the NaNs
 * and the sign bits are gathered apart: the least value is negative, or -0, exactly if any sign bit is set.
 */
function extreme<T extends number>(count: usize, tile: usize, state: usize, resume: bool, sign: f64): void {
  const signs = splatOf<T>(-0.0);
  let least = splatOf<T>(Infinity);
  let bits = splat(0.0);
  let nans = splat(0.0);
  for (let i: usize = 0; i < count * sizeof<T>(); i += 16) {
    const x = sign < 0.0 ? xor(v128.load(tile + i), signs) : v128.load(tile + i);
    least = v128.pmin<T>(least, x);
    bits = or(bits, x);
    nans = or(nans, isNanOf<T>(x));
  }
  let result: f64 = resume ? sign * load<f64>(state) : Infinity;
  v128.store(state, or(or(least, and(bits, signs)), nans), 8);
  for (let i: usize = 0; i < 16; i += sizeof<T>()) result = min(result, <f64>load<T>(state + i, 8));
  store<f64>(state, sign * result);
}

export function foldMin(count: usize, tile: usize, state: usize, resume: bool): void {
  extreme<f64>(count, tile, state, resume, 1.0);
}
export function foldMinf(count: usize, tile: usize, state: usize, resume: bool): void {
  extreme<f32>(count, tile, state, resume, 1.0);
}
export function foldMax(count: usize, tile: usize, state: usize, resume: bool): void {
  extreme<f64>(count, tile, state, resume, -1.0);
}
export function foldMaxf(count: usize, tile: usize, state: usize, resume: bool): void {
  extreme<f32>(count, tile, state, resume, -1.0);
}
