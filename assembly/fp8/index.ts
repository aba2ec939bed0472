export { fromE4m3, toE4m3, toE4m3f, widenE4m3 } from "./fp8";
export { fromE5m2, toE5m2, toE5m2f, widenE5m2 } from "./fp8";
export { fromE4m3_tile, fromE5m2_tile } from "./tiles";
