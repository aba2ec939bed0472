/** One kernel for each operation, mode and type, by its name in NVVM. */
import { div, neg, negf, splat, sqrt, vdouble, vfloat, vwide } from "../lanes";
import { larger, smaller } from "../representation/sign";
import { MAX, MIN, NAN_WINS, XORSIGN_ABS, extremum, saturated } from "./operations";
import { product, productSum, productSumf, productf, quotient, quotientf, root, rootf, sum, sumf } from "./operations";
import { FTZ, IEEE, RM, RN, RP, RZ, flushed, wholeInMode } from "./rounding";

export function add_rn_d(x: vdouble, y: vdouble): vdouble { return sum<f64>(x, y, RN); }
export function add_rz_d(x: vdouble, y: vdouble): vdouble { return sum<f64>(x, y, RZ); }
export function add_rm_d(x: vdouble, y: vdouble): vdouble { return sum<f64>(x, y, RM); }
export function add_rp_d(x: vdouble, y: vdouble): vdouble { return sum<f64>(x, y, RP); }
export function add_rn_f(x: vfloat, y: vfloat): vfloat { return sumf(x, y, RN, IEEE); }
export function add_rz_f(x: vfloat, y: vfloat): vfloat { return sumf(x, y, RZ, IEEE); }
export function add_rm_f(x: vfloat, y: vfloat): vfloat { return sumf(x, y, RM, IEEE); }
export function add_rp_f(x: vfloat, y: vfloat): vfloat { return sumf(x, y, RP, IEEE); }
export function add_rn_ftz_f(x: vfloat, y: vfloat): vfloat { return sumf(x, y, RN, FTZ); }
export function add_rz_ftz_f(x: vfloat, y: vfloat): vfloat { return sumf(x, y, RZ, FTZ); }
export function add_rm_ftz_f(x: vfloat, y: vfloat): vfloat { return sumf(x, y, RM, FTZ); }
export function add_rp_ftz_f(x: vfloat, y: vfloat): vfloat { return sumf(x, y, RP, FTZ); }

export function sub_rn_d(x: vdouble, y: vdouble): vdouble { return sum<f64>(x, neg(y), RN); }
export function sub_rz_d(x: vdouble, y: vdouble): vdouble { return sum<f64>(x, neg(y), RZ); }
export function sub_rm_d(x: vdouble, y: vdouble): vdouble { return sum<f64>(x, neg(y), RM); }
export function sub_rp_d(x: vdouble, y: vdouble): vdouble { return sum<f64>(x, neg(y), RP); }
export function sub_rn_f(x: vfloat, y: vfloat): vfloat { return sumf(x, negf(y), RN, IEEE); }
export function sub_rz_f(x: vfloat, y: vfloat): vfloat { return sumf(x, negf(y), RZ, IEEE); }
export function sub_rm_f(x: vfloat, y: vfloat): vfloat { return sumf(x, negf(y), RM, IEEE); }
export function sub_rp_f(x: vfloat, y: vfloat): vfloat { return sumf(x, negf(y), RP, IEEE); }

export function mul_rn_d(x: vdouble, y: vdouble): vdouble { return product(x, y, RN); }
export function mul_rz_d(x: vdouble, y: vdouble): vdouble { return product(x, y, RZ); }
export function mul_rm_d(x: vdouble, y: vdouble): vdouble { return product(x, y, RM); }
export function mul_rp_d(x: vdouble, y: vdouble): vdouble { return product(x, y, RP); }
export function mul_rn_f(x: vwide, y: vwide): vfloat { return productf(x, y, RN, IEEE); }
export function mul_rz_f(x: vwide, y: vwide): vfloat { return productf(x, y, RZ, IEEE); }
export function mul_rm_f(x: vwide, y: vwide): vfloat { return productf(x, y, RM, IEEE); }
export function mul_rp_f(x: vwide, y: vwide): vfloat { return productf(x, y, RP, IEEE); }
export function mul_rn_ftz_f(x: vwide, y: vwide): vfloat { return productf(x, y, RN, FTZ); }
export function mul_rz_ftz_f(x: vwide, y: vwide): vfloat { return productf(x, y, RZ, FTZ); }
export function mul_rm_ftz_f(x: vwide, y: vwide): vfloat { return productf(x, y, RM, FTZ); }
export function mul_rp_ftz_f(x: vwide, y: vwide): vfloat { return productf(x, y, RP, FTZ); }

export function div_rn_d(x: vdouble, y: vdouble): vdouble { return quotient(x, y, RN); }
export function div_rz_d(x: vdouble, y: vdouble): vdouble { return quotient(x, y, RZ); }
export function div_rm_d(x: vdouble, y: vdouble): vdouble { return quotient(x, y, RM); }
export function div_rp_d(x: vdouble, y: vdouble): vdouble { return quotient(x, y, RP); }
export function div_rn_f(x: vwide, y: vwide): vfloat { return quotientf(x, y, RN, IEEE); }
export function div_rz_f(x: vwide, y: vwide): vfloat { return quotientf(x, y, RZ, IEEE); }
export function div_rm_f(x: vwide, y: vwide): vfloat { return quotientf(x, y, RM, IEEE); }
export function div_rp_f(x: vwide, y: vwide): vfloat { return quotientf(x, y, RP, IEEE); }
export function div_rn_ftz_f(x: vwide, y: vwide): vfloat { return quotientf(x, y, RN, FTZ); }
export function div_rz_ftz_f(x: vwide, y: vwide): vfloat { return quotientf(x, y, RZ, FTZ); }
export function div_rm_ftz_f(x: vwide, y: vwide): vfloat { return quotientf(x, y, RM, FTZ); }
export function div_rp_ftz_f(x: vwide, y: vwide): vfloat { return quotientf(x, y, RP, FTZ); }

export function rcp_rn_d(x: vdouble): vdouble { return quotient(splat(1.0), x, RN); }
export function rcp_rz_d(x: vdouble): vdouble { return quotient(splat(1.0), x, RZ); }
export function rcp_rm_d(x: vdouble): vdouble { return quotient(splat(1.0), x, RM); }
export function rcp_rp_d(x: vdouble): vdouble { return quotient(splat(1.0), x, RP); }
export function rcp_rn_f(x: vwide): vfloat { return quotientf(splat(1.0), x, RN, IEEE); }
export function rcp_rz_f(x: vwide): vfloat { return quotientf(splat(1.0), x, RZ, IEEE); }
export function rcp_rm_f(x: vwide): vfloat { return quotientf(splat(1.0), x, RM, IEEE); }
export function rcp_rp_f(x: vwide): vfloat { return quotientf(splat(1.0), x, RP, IEEE); }
export function rcp_rn_ftz_f(x: vwide): vfloat { return quotientf(splat(1.0), x, RN, FTZ); }
export function rcp_rz_ftz_f(x: vwide): vfloat { return quotientf(splat(1.0), x, RZ, FTZ); }
export function rcp_rm_ftz_f(x: vwide): vfloat { return quotientf(splat(1.0), x, RM, FTZ); }
export function rcp_rp_ftz_f(x: vwide): vfloat { return quotientf(splat(1.0), x, RP, FTZ); }

export function sqrt_rn_d(x: vdouble): vdouble { return root(x, RN); }
export function sqrt_rz_d(x: vdouble): vdouble { return root(x, RZ); }
export function sqrt_rm_d(x: vdouble): vdouble { return root(x, RM); }
export function sqrt_rp_d(x: vdouble): vdouble { return root(x, RP); }
export function sqrt_rn_f(x: vwide): vfloat { return rootf(x, RN, IEEE); }
export function sqrt_rz_f(x: vwide): vfloat { return rootf(x, RZ, IEEE); }
export function sqrt_rm_f(x: vwide): vfloat { return rootf(x, RM, IEEE); }
export function sqrt_rp_f(x: vwide): vfloat { return rootf(x, RP, IEEE); }
export function sqrt_rn_ftz_f(x: vwide): vfloat { return rootf(x, RN, FTZ); }
export function sqrt_rz_ftz_f(x: vwide): vfloat { return rootf(x, RZ, FTZ); }
export function sqrt_rm_ftz_f(x: vwide): vfloat { return rootf(x, RM, FTZ); }
export function sqrt_rp_ftz_f(x: vwide): vfloat { return rootf(x, RP, FTZ); }

export function fma_rn_d(x: vdouble, y: vdouble, z: vdouble): vdouble { return productSum(x, y, z, RN); }
export function fma_rz_d(x: vdouble, y: vdouble, z: vdouble): vdouble { return productSum(x, y, z, RZ); }
export function fma_rm_d(x: vdouble, y: vdouble, z: vdouble): vdouble { return productSum(x, y, z, RM); }
export function fma_rp_d(x: vdouble, y: vdouble, z: vdouble): vdouble { return productSum(x, y, z, RP); }
export function fma_rn_f(x: vwide, y: vwide, z: vwide): vfloat { return productSumf(x, y, z, RN, IEEE); }
export function fma_rz_f(x: vwide, y: vwide, z: vwide): vfloat { return productSumf(x, y, z, RZ, IEEE); }
export function fma_rm_f(x: vwide, y: vwide, z: vwide): vfloat { return productSumf(x, y, z, RM, IEEE); }
export function fma_rp_f(x: vwide, y: vwide, z: vwide): vfloat { return productSumf(x, y, z, RP, IEEE); }
export function fma_rn_ftz_f(x: vwide, y: vwide, z: vwide): vfloat { return productSumf(x, y, z, RN, FTZ); }
export function fma_rz_ftz_f(x: vwide, y: vwide, z: vwide): vfloat { return productSumf(x, y, z, RZ, FTZ); }
export function fma_rm_ftz_f(x: vwide, y: vwide, z: vwide): vfloat { return productSumf(x, y, z, RM, FTZ); }
export function fma_rp_ftz_f(x: vwide, y: vwide, z: vwide): vfloat { return productSumf(x, y, z, RP, FTZ); }

/** Rounding twice changes no result: the tests try every significand. */
export function rsqrt_rn_f(x: vwide): vwide { return div(1.0, sqrt(x)); }

export function ceil_d(x: vdouble): vdouble { return wholeInMode<f64>(x, RP); }
export function ceil_f(x: vfloat): vfloat { return wholeInMode<f32>(x, RP); }
export function ceil_ftz_f(x: vfloat): vfloat { return wholeInMode<f32>(flushed<f32>(x, FTZ), RP); }
export function floor_d(x: vdouble): vdouble { return wholeInMode<f64>(x, RM); }
export function floor_f(x: vfloat): vfloat { return wholeInMode<f32>(x, RM); }
export function floor_ftz_f(x: vfloat): vfloat { return wholeInMode<f32>(flushed<f32>(x, FTZ), RM); }
export function trunc_d(x: vdouble): vdouble { return wholeInMode<f64>(x, RZ); }
export function trunc_f(x: vfloat): vfloat { return wholeInMode<f32>(x, RZ); }
export function trunc_ftz_f(x: vfloat): vfloat { return wholeInMode<f32>(flushed<f32>(x, FTZ), RZ); }
export function round_d(x: vdouble): vdouble { return wholeInMode<f64>(x, RN); }
export function round_f(x: vfloat): vfloat { return wholeInMode<f32>(x, RN); }
export function round_ftz_f(x: vfloat): vfloat { return wholeInMode<f32>(flushed<f32>(x, FTZ), RN); }
export function saturate_d(x: vdouble): vdouble { return saturated<f64>(x); }
export function saturate_f(x: vfloat): vfloat { return saturated<f32>(x); }
export function saturate_ftz_f(x: vfloat): vfloat { return saturated<f32>(flushed<f32>(x, FTZ)); }
export function fabs_d(x: vdouble): vdouble { return v128.abs<f64>(x); }
export function fabs_f(x: vfloat): vfloat { return v128.abs<f32>(x); }
export function fabs_ftz_f(x: vfloat): vfloat { return v128.abs<f32>(flushed<f32>(x, FTZ)); }

export function fmin_d(x: vdouble, y: vdouble): vdouble { return smaller<f64>(x, y); }
export function fmin_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MIN, IEEE); }
export function fmin_ftz_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MIN, FTZ); }
export function fmin_nan_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MIN | NAN_WINS, IEEE); }
export function fmin_ftz_nan_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MIN | NAN_WINS, FTZ); }
export function fmin_xorsign_abs_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MIN | XORSIGN_ABS, IEEE); }
export function fmin_ftz_xorsign_abs_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MIN | XORSIGN_ABS, FTZ); }
export function fmin_nan_xorsign_abs_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MIN | NAN_WINS | XORSIGN_ABS, IEEE); }
export function fmin_ftz_nan_xorsign_abs_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MIN | NAN_WINS | XORSIGN_ABS, FTZ); }
export function fmax_d(x: vdouble, y: vdouble): vdouble { return larger<f64>(x, y); }
export function fmax_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MAX, IEEE); }
export function fmax_ftz_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MAX, FTZ); }
export function fmax_nan_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MAX | NAN_WINS, IEEE); }
export function fmax_ftz_nan_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MAX | NAN_WINS, FTZ); }
export function fmax_xorsign_abs_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MAX | XORSIGN_ABS, IEEE); }
export function fmax_ftz_xorsign_abs_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MAX | XORSIGN_ABS, FTZ); }
export function fmax_nan_xorsign_abs_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MAX | NAN_WINS | XORSIGN_ABS, IEEE); }
export function fmax_ftz_nan_xorsign_abs_f(x: vfloat, y: vfloat): vfloat { return extremum(x, y, MAX | NAN_WINS | XORSIGN_ABS, FTZ); }
