export { exp, expf } from "./exp";
