export { abs, llabs, llmax, llmin, max, min, ullmax, ullmin, umax, umin } from "./arithmetic";
export { hadd, rhadd, sad, uhadd, urhadd, usad } from "./arithmetic";
export { mul24, mul64hi, mulhi, umul24, umul64hi, umulhi } from "./arithmetic";
export { brev, brevll, byte_perm, clz, clzll, ffs, ffsll, popc, popcll } from "./counts";
