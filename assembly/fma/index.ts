export { fmah } from "../arithmetic/fma";
export { fma, fmaf } from "./hardware";
