/** @wide */
export { i0e, i1e, k0, k0e, k1, k1e } from "./scaled";
