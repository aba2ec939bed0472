/** `lanemath/cuda`: the math library under CUDA's names. */
export * from "./vendors/cuda/conversions.ts";
export * from "./vendors/cuda/rounding.ts";
