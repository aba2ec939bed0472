// A module of their own keeps these out of a bundle that needs only exp.
export { exp10, exp10f, exp2, exp2f, expm1, expm1f } from "../exp/exp";
