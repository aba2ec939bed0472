export { jn, jnf, yn, ynf } from "./any-order";
export { j0, j0f, j1, j1f, y0, y0f, y1, y1f } from "./low-order";
