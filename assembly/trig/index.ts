export { cos, cosf, sin, sincos, sincosf, sinf } from "./sincos";
