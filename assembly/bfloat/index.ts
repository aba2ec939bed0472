export { fromBfloat16, toBfloat16, toBfloat16f } from "./bfloat16";
