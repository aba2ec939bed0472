/** Operations on masks and raw bits, whatever the lane width. */
import { vmask } from "./types";

export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

/** a & ~b */
export function andNot(a: v128, b: v128): v128 {
  return v128.andnot(a, b);
}

export function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

export function xor(a: v128, b: v128): v128 {
  return v128.xor(a, b);
}

export function not(a: v128): v128 {
  return v128.not(a);
}

/** mask ? a : b, bit by bit. */
export function choose<V extends v128>(mask: vmask, a: V, b: V): V {
  return <V>v128.bitselect(a, b, mask);
}

// The build tells `any` from `all` by their instructions when it interleaves a loop. Nothing else may use those two.

export function any(mask: vmask): bool {
  return i32x4.bitmask(mask) != 0;
}

export function all(mask: vmask): bool {
  return i8x16.bitmask(mask) == 0xffff;
}
