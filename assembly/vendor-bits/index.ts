export { double2hiint, double2loint, double_as_longlong, float_as_int, float_as_uint } from "./casts";
export { hiloint2double, int_as_float, longlong_as_double, uint_as_float } from "./casts";
export { int2double_rn, uint2double_rn } from "./casts";
export { isfinite, isfinitef, isinf, isinff, isnan, isnanf, signbit, signbitf } from "./classes";
