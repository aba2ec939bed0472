export { divide, recip, rsqrt, squareRoot as sqrt } from "./algebraic";
export { exp, exp10, exp2, log, log10, log2, powr } from "./exp-log";
export { erf, tanh } from "./sigmoids";
export { cos, sin, sincos, tan } from "./trig";
