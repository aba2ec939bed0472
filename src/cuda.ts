/** `lanemath/cuda`: the math library under CUDA's names. */
export * from "./vendors/cuda/conversions.ts";
export * from "./vendors/cuda/fast.ts";
export * from "./vendors/cuda/half.ts";
export * from "./vendors/cuda/libdevice-double.ts";
export * from "./vendors/cuda/libdevice-single.ts";
export * from "./vendors/cuda/overloaded.ts";
export * from "./vendors/cuda/rounding.ts";
export * from "./vendors/cuda/single.ts";
