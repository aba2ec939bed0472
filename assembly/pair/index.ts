export { con, conf, nrm, nrmf, csgn, csgnf, ldx, ldxf, narrow } from "./operations";
export { add, addf, sub, subf } from "./operations";
export { mul, mulf, sqr, sqrf, div, divf, rcp, rcpf, root2, root2f } from "./operations";
export { expfrexp, expfrexpf, fnma, fnmaf, fnmah, frfrexp, frfrexpf } from "./operations";
export { addProducts, addTerms, startTotal, totalHi, totalLo } from "./total";
