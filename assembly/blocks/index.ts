export { atanhf_kernel, expf_kernel, log_ep, log_ep_d } from "./blocks";
export { trig_reduction_kernel, trig_reduction_kernel_d } from "./blocks";
