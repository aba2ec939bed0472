export { log, log10, log10f, log1p, log1pf, log2, log2f, logf } from "./log";
