export { pow, powf, pown, pownf, powr, powrf } from "./pow";
export { rootn, rootnf } from "./rootn";
