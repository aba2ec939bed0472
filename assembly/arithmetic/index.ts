export { difference as sub, differencef as subf, differenceh as subh } from "./basic";
export { fdim, fdimf, fdimh, fdivide, fdividef, fdivideh, mad, madf, madh, sqrt, sqrtf } from "./basic";
export { product as mul, productf as mulf, producth as mulh } from "./basic";
export { sum as add, sumf as addf, sumh as addh } from "./basic";
export { fmod, fmodf, remainder, remainderf, remquo, remquof } from "./remainder";
export { useGrid } from "../half/grid";
