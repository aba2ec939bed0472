export * from "./arithmetic.ts";
export * from "./conversions.ts";
export * from "./exact.ts";
