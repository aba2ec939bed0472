export { erf, erff } from "./erf";
export { erfc, erfcf, erfcx, erfcxf, normcdf, normcdff } from "./erfc";
