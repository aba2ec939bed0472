export { log, logf } from "./log";
