export { cosh, coshf, sinh, sinhf, tanh, tanhf } from "./direct";
export { acosh, acoshf, asinh, asinhf, atanh, atanhf } from "./inverse";
