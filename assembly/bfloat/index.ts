export { fromBfloat16, toBfloat16, toBfloat16f, widenBfloat16 } from "./bfloat16";
