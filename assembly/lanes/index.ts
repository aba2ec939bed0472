/** The vocabulary that kernels are written in. */
export * from "./bits";
export * from "./cells";
export * from "./exact";
export * from "./f32";
export * from "./f64";
export * from "./gather";
export * from "./sums";
export * from "./types";
export * from "./widths";
