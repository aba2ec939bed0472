import kernels from "../../build/kernels/gamma.ts";
import { define } from "../engine/define.ts";
import type { ResultAndInteger, Unary } from "../engine/types.ts";

/** ln abs(Γ(x)), within 2 ULP (f32: 1), at its zeros on the negative axis too. Poles give Infinity. */
export const lgamma: Unary = /*#__PURE__*/ define(kernels, "lgamma");

/** `[lgamma(x), sign]`, the sign being that of Γ(x). It is -1 at -0, and 1 at the other poles and at NaN. */
export const lgamma_r: ResultAndInteger = /*#__PURE__*/ define(kernels, "lgamma_r");

/** Γ(x), within 2 ULP (f32: 1). `tgamma(n + 1)` is n! exactly, while that is representable. */
export const tgamma: Unary = /*#__PURE__*/ define(kernels, "tgamma");
