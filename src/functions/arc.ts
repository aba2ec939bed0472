import kernels from "../../build/kernels/arc.ts";
import { define } from "../engine/define.ts";
import type { Binary, Unary } from "../engine/types.ts";
import { ABSCISSA } from "./refusals.ts";

/** The inverse sine, in [-π/2, π/2], within 1 ULP. Outside [-1, 1] it is NaN. */
export const asin: Unary = /*#__PURE__*/ define(kernels, "asin");

/** The inverse cosine, in [0, π], within 1 ULP. Outside [-1, 1] it is NaN. */
export const acos: Unary = /*#__PURE__*/ define(kernels, "acos");

/** The inverse tangent, in [-π/2, π/2], within 1 ULP. */
export const atan: Unary = /*#__PURE__*/ define(kernels, "atan", { refuses: ABSCISSA });

/** `atan2(y, x)` is the angle of the point (x, y), in [-π, π], within 1 ULP. */
export const atan2: Binary = /*#__PURE__*/ define(kernels, "atan2");

/** asin(x)/π, in [-0.5, 0.5], within 1 ULP. */
export const asinpi: Unary = /*#__PURE__*/ define(kernels, "asinpi");

/** acos(x)/π, in [0, 1], within 1 ULP. */
export const acospi: Unary = /*#__PURE__*/ define(kernels, "acospi");

/** atan(x)/π, in [-0.5, 0.5], within 1 ULP. */
export const atanpi: Unary = /*#__PURE__*/ define(kernels, "atanpi");

/** `atan2pi(y, x)` is atan2(y, x)/π, in [-1, 1], within 1 ULP, and exact on the axes and diagonals. */
export const atan2pi: Binary = /*#__PURE__*/ define(kernels, "atan2pi");
