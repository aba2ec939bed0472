export { pow, powf, pown, pownf, powr, powrf } from "./pow";
export { rootn, rootnf } from "./rootn";
// prettier-ignore
export {
  cube, cubef, fourth, fourthf, identity, identityf, inverse, inversef, inverseRoot, inverseRootf,
  inverseSquare, inverseSquaref, root, rootf, square, squaref, unity, unityf,
} from "./small";
