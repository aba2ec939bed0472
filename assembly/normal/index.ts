/** @wide */
export { log_ndtr } from "./log-ndtr";

/** @wide */
export {
  norm_cdf,
  norm_isf,
  norm_logcdf,
  norm_logpdf,
  norm_logsf,
  norm_pdf,
  norm_ppf,
  norm_sf,
} from "./norm";
