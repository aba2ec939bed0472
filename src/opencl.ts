/** `lanemath/opencl`: OpenCL C's math built-ins, in half, float and double. */
export * from "../build/vendors/opencl.ts";
export * from "./vendors/opencl/common.ts";
export * from "./vendors/opencl/own.ts";
export type * from "./vendors/opencl/types.ts";
