export { strided, type Strided } from "./engine/strided.ts";
export type * from "./engine/types.ts";
export * from "./functions/exp.ts";
export * from "./functions/log.ts";
export * from "./functions/pow.ts";
export * from "./functions/trig.ts";
export * from "./functions/erfinv.ts";
export * from "./functions/gamma.ts";
