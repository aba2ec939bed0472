export { fromHalf, toHalf, toHalff, widenHalf } from "./binary16";
export { toHalf_tile, toHalff_tile } from "./tiles";
