export { i0, i0f, i1, i1f } from "./modified";
