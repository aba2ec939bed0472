export { cbrt, cbrtf, rcbrt, rcbrtf, rsqrt, rsqrtf } from "./roots";
