export { lgamma, lgamma_r, lgamma_rf, lgammaf } from "./lgamma";
export { tgamma, tgammaf } from "./tgamma";
