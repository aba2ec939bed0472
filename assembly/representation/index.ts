export { frexp, frexpf, ilogb, ilogbf, ldexp, ldexpf, logb, logbf } from "./exponent";
export { nextafter, nextafterf, nextafterh, ulpDistance, ulpDistancef, ulpDistanceh } from "./neighbours";
// prettier-ignore
export {
  copysign, copysignf, fabs, fabsf, fmax, fmaxf, fmin, fminf, maxmag, maxmagf, minmag, minmagf,
} from "./sign";
export { ceil, ceilf, floor, floorf, rint, rintf, round, roundf, trunc, truncf } from "./whole";
export { fract, fractf, fracth, llrint, llrintf, llround, llroundf, modf, modff } from "./whole";
export { useGrid } from "../half/grid";
