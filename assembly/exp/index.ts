export { exp, exp10, exp10f, exp2, exp2f, expf, expm1, expm1f } from "./exp";
