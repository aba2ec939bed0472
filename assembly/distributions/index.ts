// prettier-ignore
/** @wide */
export {
  t_pdf, t_logpdf, t_cdf, t_sf, t_logcdf, t_logsf, t_ppf, t_isf,
} from "./t";

// prettier-ignore
/** @wide */
export {
  chi2_pdf, chi2_logpdf, chi2_cdf, chi2_sf, chi2_logcdf, chi2_logsf, chi2_ppf, chi2_isf,
} from "./gamma";

// prettier-ignore
/** @wide */
export {
  f_pdf, f_logpdf, f_cdf, f_sf, f_logcdf, f_logsf, f_ppf, f_isf,
} from "./f";

// prettier-ignore
/** @wide */
export {
  gamma_pdf, gamma_logpdf, gamma_cdf, gamma_sf, gamma_logcdf, gamma_logsf, gamma_ppf, gamma_isf,
} from "./gamma";

// prettier-ignore
/** @wide */
export {
  beta_pdf, beta_logpdf, beta_cdf, beta_sf, beta_logcdf, beta_logsf, beta_ppf, beta_isf,
} from "./beta";

// prettier-ignore
/** @wide */
export {
  binom_pmf, binom_logpmf, binom_cdf, binom_sf, binom_logcdf, binom_logsf, binom_ppf, binom_isf,
} from "./discrete";

// prettier-ignore
/** @wide */
export {
  poisson_pmf, poisson_logpmf, poisson_cdf, poisson_sf, poisson_logcdf, poisson_logsf, poisson_ppf, poisson_isf,
} from "./discrete";
