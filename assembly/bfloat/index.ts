export { fromBfloat16, toBfloat16, toBfloat16f, widenBfloat16 } from "./bfloat16";
export { fromBfloat16_tile, toBfloat16_tile, toBfloat16f_tile } from "./tiles";
