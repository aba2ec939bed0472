import kernels from "../../build/kernels/bessel.ts";
import { define } from "../engine/define.ts";
import type { OfOrder, Unary } from "../engine/types.ts";

/** Time grows with the order, so it is limited to ±4096, which takes some 15 µs. */
const ORDERS = { limit: 4096 };

/** The Bessel function of the first kind and order 0, within 4 ULP (f32: 1), also beside each zero below 64. */
export const j0: Unary = /*#__PURE__*/ define(kernels, "j0");

/** The Bessel function of the first kind and order 1, within 4 ULP (f32: 1), also beside each zero below 64. */
export const j1: Unary = /*#__PURE__*/ define(kernels, "j1");

/** The Bessel function of the second kind and order 0, as accurate as `j0`. 0 gives -Infinity, and less gives NaN. */
export const y0: Unary = /*#__PURE__*/ define(kernels, "y0");

/** The Bessel function of the second kind and order 1, as accurate as `j1`. 0 gives -Infinity, and less gives NaN. */
export const y1: Unary = /*#__PURE__*/ define(kernels, "y1");

/**
 * `jn(n, x)` is the Bessel function of the first kind and integer order n, within 8 + abs(n) ULP (f32: 1). Where it
 * oscillates, for abs(x) > abs(n), those are ULP of its envelope. An order beyond ±4096 is a `RangeError`.
 */
export const jn: OfOrder = /*#__PURE__*/ define(kernels, "jn", ORDERS);

/** `yn(n, x)` is the Bessel function of the second kind and integer order n, with the bounds of `jn`. NaN for x < 0. */
export const yn: OfOrder = /*#__PURE__*/ define(kernels, "yn", ORDERS);
