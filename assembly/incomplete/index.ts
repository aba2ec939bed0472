/** @wide */
export { beta, betainc, betaincc, betainccinv, betaincinv, betaln } from "./special";

/** @wide */
export { gammainc, gammaincc, gammainccinv, gammaincinv } from "./special";
