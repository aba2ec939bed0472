export { cos, cosf, sin, sincos, sincosf, sinf } from "./sincos";
export { tan, tanf } from "./tan";
export { cospi, cospif, sincospi, sincospif, sinpi, sinpif, tanpi, tanpif } from "./half-turns";
