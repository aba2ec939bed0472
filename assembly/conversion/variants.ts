/** One kernel for each conversion and mode, by its name in NVVM. */
import { vdouble, vfloat, vhalf, vint, vlong, vodd, vuint, vulong, vwide } from "../lanes";
import { FTZ, IEEE, RM, RN, RP, RZ, narrowed } from "../directed/rounding";
import { SIGNED, UNSIGNED, doubleToInt, doubleToLong, floatToHalf, floatToInt } from "./conversions";
import { intToFloat, longToDouble, longToFloat } from "./conversions";

export function d2f_rn(x: vdouble): vfloat { return narrowed(x, RN, IEEE); }
export function d2f_rz(x: vdouble): vfloat { return narrowed(x, RZ, IEEE); }
export function d2f_rm(x: vdouble): vfloat { return narrowed(x, RM, IEEE); }
export function d2f_rp(x: vdouble): vfloat { return narrowed(x, RP, IEEE); }
export function d2f_rn_ftz(x: vdouble): vfloat { return narrowed(x, RN, FTZ); }
export function d2f_rz_ftz(x: vdouble): vfloat { return narrowed(x, RZ, FTZ); }
export function d2f_rm_ftz(x: vdouble): vfloat { return narrowed(x, RM, FTZ); }
export function d2f_rp_ftz(x: vdouble): vfloat { return narrowed(x, RP, FTZ); }

export function f2h_rn(x: vfloat): vhalf { return floatToHalf(x, RN); }
export function f2h_rz(x: vfloat): vhalf { return floatToHalf(x, RZ); }
export function f2h_rm(x: vfloat): vhalf { return floatToHalf(x, RM); }
export function f2h_rp(x: vfloat): vhalf { return floatToHalf(x, RP); }

export function d2h_rn(x: vodd): vhalf { return floatToHalf(x, RN); }

export function f2i_rn(x: vfloat): vint { return floatToInt(x, SIGNED, RN, IEEE); }
export function f2i_rz(x: vfloat): vint { return floatToInt(x, SIGNED, RZ, IEEE); }
export function f2i_rm(x: vfloat): vint { return floatToInt(x, SIGNED, RM, IEEE); }
export function f2i_rp(x: vfloat): vint { return floatToInt(x, SIGNED, RP, IEEE); }
export function f2i_rn_ftz(x: vfloat): vint { return floatToInt(x, SIGNED, RN, FTZ); }
export function f2i_rz_ftz(x: vfloat): vint { return floatToInt(x, SIGNED, RZ, FTZ); }
export function f2i_rm_ftz(x: vfloat): vint { return floatToInt(x, SIGNED, RM, FTZ); }
export function f2i_rp_ftz(x: vfloat): vint { return floatToInt(x, SIGNED, RP, FTZ); }

export function f2ui_rn(x: vfloat): vuint { return floatToInt(x, UNSIGNED, RN, IEEE); }
export function f2ui_rz(x: vfloat): vuint { return floatToInt(x, UNSIGNED, RZ, IEEE); }
export function f2ui_rm(x: vfloat): vuint { return floatToInt(x, UNSIGNED, RM, IEEE); }
export function f2ui_rp(x: vfloat): vuint { return floatToInt(x, UNSIGNED, RP, IEEE); }
export function f2ui_rn_ftz(x: vfloat): vuint { return floatToInt(x, UNSIGNED, RN, FTZ); }
export function f2ui_rz_ftz(x: vfloat): vuint { return floatToInt(x, UNSIGNED, RZ, FTZ); }
export function f2ui_rm_ftz(x: vfloat): vuint { return floatToInt(x, UNSIGNED, RM, FTZ); }
export function f2ui_rp_ftz(x: vfloat): vuint { return floatToInt(x, UNSIGNED, RP, FTZ); }

export function f2ll_rn(x: vwide): vlong { return doubleToLong(x, SIGNED, RN, IEEE); }
export function f2ll_rz(x: vwide): vlong { return doubleToLong(x, SIGNED, RZ, IEEE); }
export function f2ll_rm(x: vwide): vlong { return doubleToLong(x, SIGNED, RM, IEEE); }
export function f2ll_rp(x: vwide): vlong { return doubleToLong(x, SIGNED, RP, IEEE); }
export function f2ll_rn_ftz(x: vwide): vlong { return doubleToLong(x, SIGNED, RN, FTZ); }
export function f2ll_rz_ftz(x: vwide): vlong { return doubleToLong(x, SIGNED, RZ, FTZ); }
export function f2ll_rm_ftz(x: vwide): vlong { return doubleToLong(x, SIGNED, RM, FTZ); }
export function f2ll_rp_ftz(x: vwide): vlong { return doubleToLong(x, SIGNED, RP, FTZ); }

export function f2ull_rn(x: vwide): vulong { return doubleToLong(x, UNSIGNED, RN, IEEE); }
export function f2ull_rz(x: vwide): vulong { return doubleToLong(x, UNSIGNED, RZ, IEEE); }
export function f2ull_rm(x: vwide): vulong { return doubleToLong(x, UNSIGNED, RM, IEEE); }
export function f2ull_rp(x: vwide): vulong { return doubleToLong(x, UNSIGNED, RP, IEEE); }
export function f2ull_rn_ftz(x: vwide): vulong { return doubleToLong(x, UNSIGNED, RN, FTZ); }
export function f2ull_rz_ftz(x: vwide): vulong { return doubleToLong(x, UNSIGNED, RZ, FTZ); }
export function f2ull_rm_ftz(x: vwide): vulong { return doubleToLong(x, UNSIGNED, RM, FTZ); }
export function f2ull_rp_ftz(x: vwide): vulong { return doubleToLong(x, UNSIGNED, RP, FTZ); }

export function d2i_rn(x: vdouble): vint { return doubleToInt(x, SIGNED, RN); }
export function d2i_rz(x: vdouble): vint { return doubleToInt(x, SIGNED, RZ); }
export function d2i_rm(x: vdouble): vint { return doubleToInt(x, SIGNED, RM); }
export function d2i_rp(x: vdouble): vint { return doubleToInt(x, SIGNED, RP); }

export function d2ui_rn(x: vdouble): vuint { return doubleToInt(x, UNSIGNED, RN); }
export function d2ui_rz(x: vdouble): vuint { return doubleToInt(x, UNSIGNED, RZ); }
export function d2ui_rm(x: vdouble): vuint { return doubleToInt(x, UNSIGNED, RM); }
export function d2ui_rp(x: vdouble): vuint { return doubleToInt(x, UNSIGNED, RP); }

export function d2ll_rn(x: vdouble): vlong { return doubleToLong(x, SIGNED, RN, IEEE); }
export function d2ll_rz(x: vdouble): vlong { return doubleToLong(x, SIGNED, RZ, IEEE); }
export function d2ll_rm(x: vdouble): vlong { return doubleToLong(x, SIGNED, RM, IEEE); }
export function d2ll_rp(x: vdouble): vlong { return doubleToLong(x, SIGNED, RP, IEEE); }

export function d2ull_rn(x: vdouble): vulong { return doubleToLong(x, UNSIGNED, RN, IEEE); }
export function d2ull_rz(x: vdouble): vulong { return doubleToLong(x, UNSIGNED, RZ, IEEE); }
export function d2ull_rm(x: vdouble): vulong { return doubleToLong(x, UNSIGNED, RM, IEEE); }
export function d2ull_rp(x: vdouble): vulong { return doubleToLong(x, UNSIGNED, RP, IEEE); }

export function i2f_rn(n: vint): vfloat { return intToFloat(n, SIGNED, RN); }
export function i2f_rz(n: vint): vfloat { return intToFloat(n, SIGNED, RZ); }
export function i2f_rm(n: vint): vfloat { return intToFloat(n, SIGNED, RM); }
export function i2f_rp(n: vint): vfloat { return intToFloat(n, SIGNED, RP); }

export function ui2f_rn(n: vuint): vfloat { return intToFloat(n, UNSIGNED, RN); }
export function ui2f_rz(n: vuint): vfloat { return intToFloat(n, UNSIGNED, RZ); }
export function ui2f_rm(n: vuint): vfloat { return intToFloat(n, UNSIGNED, RM); }
export function ui2f_rp(n: vuint): vfloat { return intToFloat(n, UNSIGNED, RP); }

export function ll2f_rn(n: vlong): vfloat { return longToFloat(n, SIGNED, RN); }
export function ll2f_rz(n: vlong): vfloat { return longToFloat(n, SIGNED, RZ); }
export function ll2f_rm(n: vlong): vfloat { return longToFloat(n, SIGNED, RM); }
export function ll2f_rp(n: vlong): vfloat { return longToFloat(n, SIGNED, RP); }

export function ull2f_rn(n: vulong): vfloat { return longToFloat(n, UNSIGNED, RN); }
export function ull2f_rz(n: vulong): vfloat { return longToFloat(n, UNSIGNED, RZ); }
export function ull2f_rm(n: vulong): vfloat { return longToFloat(n, UNSIGNED, RM); }
export function ull2f_rp(n: vulong): vfloat { return longToFloat(n, UNSIGNED, RP); }

export function ll2d_rn(n: vlong): vdouble { return longToDouble(n, SIGNED, RN); }
export function ll2d_rz(n: vlong): vdouble { return longToDouble(n, SIGNED, RZ); }
export function ll2d_rm(n: vlong): vdouble { return longToDouble(n, SIGNED, RM); }
export function ll2d_rp(n: vlong): vdouble { return longToDouble(n, SIGNED, RP); }

export function ull2d_rn(n: vulong): vdouble { return longToDouble(n, UNSIGNED, RN); }
export function ull2d_rz(n: vulong): vdouble { return longToDouble(n, UNSIGNED, RZ); }
export function ull2d_rm(n: vulong): vdouble { return longToDouble(n, UNSIGNED, RM); }
export function ull2d_rp(n: vulong): vdouble { return longToDouble(n, UNSIGNED, RP); }
