/** `lanemath/cuda`: the math library under CUDA's names. */
export * from "../build/vendors/cuda.ts";
export * from "./vendors/cuda/classes.ts";
export * from "./vendors/cuda/fast.ts";
export * from "./vendors/cuda/own.ts";
