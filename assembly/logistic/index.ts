export { expit, log_expit, logit, softplus } from "./logistic";
export { expitf, log_expitf, logitf, softplusf } from "./single";

/** @wide */
export { logaddexp } from "./logistic";

/** @wide */
export { exprel, sinc, xlog1py, xlogy } from "./removable";
