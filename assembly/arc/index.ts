export { acos, acosf, acospi, acospif, asin, asinf, asinpi, asinpif } from "./asin";
export { atan, atan2, atan2f, atan2pi, atan2pif, atanf, atanpi, atanpif } from "./atan";
