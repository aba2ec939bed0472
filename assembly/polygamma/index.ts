/** @wide */
export { digamma, trigamma } from "./polygamma";
