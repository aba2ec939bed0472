/** The f64 functions under libdevice's names. Each converts its operands to f64. */
import type {
  Doubles,
  FixedBinary,
  FixedBinaryTwoResults,
  FixedQuaternary,
  FixedTernary,
  FixedTwoResults,
  FixedUnary,
  Ints,
  Longs,
} from "../../engine/fixed-types.ts";
import type { IntegerOperand, Operand } from "../../engine/types.ts";
import { inDouble } from "../retype.ts";
import * as cuda from "./overloaded.ts";

/** {@link cuda.acos | acos} in f64. */
export const __nv_acos: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.acos, "__nv_acos");

/** {@link cuda.acosh | acosh} in f64. */
export const __nv_acosh: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.acosh, "__nv_acosh");

/** {@link cuda.asin | asin} in f64. */
export const __nv_asin: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.asin, "__nv_asin");

/** {@link cuda.asinh | asinh} in f64. */
export const __nv_asinh: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.asinh, "__nv_asinh");

/** {@link cuda.atan | atan} in f64. */
export const __nv_atan: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.atan, "__nv_atan");

/** {@link cuda.atan2 | atan2} in f64. */
export const __nv_atan2: FixedBinary<Doubles> = /*#__PURE__*/ inDouble(cuda.atan2, "__nv_atan2");

/** {@link cuda.atanh | atanh} in f64. */
export const __nv_atanh: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.atanh, "__nv_atanh");

/** {@link cuda.cbrt | cbrt} in f64. */
export const __nv_cbrt: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.cbrt, "__nv_cbrt");

/** {@link cuda.ceil | ceil} in f64. */
export const __nv_ceil: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.ceil, "__nv_ceil");

/** {@link cuda.copysign | copysign} in f64. */
export const __nv_copysign: FixedBinary<Doubles> = /*#__PURE__*/ inDouble(cuda.copysign, "__nv_copysign");

/** {@link cuda.cos | cos} in f64. */
export const __nv_cos: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.cos, "__nv_cos");

/** {@link cuda.cosh | cosh} in f64. */
export const __nv_cosh: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.cosh, "__nv_cosh");

/** {@link cuda.cospi | cospi} in f64. */
export const __nv_cospi: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.cospi, "__nv_cospi");

/** {@link cuda.erf | erf} in f64. */
export const __nv_erf: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.erf, "__nv_erf");

/** {@link cuda.erfc | erfc} in f64. */
export const __nv_erfc: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.erfc, "__nv_erfc");

/** {@link cuda.erfcinv | erfcinv} in f64. */
export const __nv_erfcinv: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.erfcinv, "__nv_erfcinv");

/** {@link cuda.erfcx | erfcx} in f64. */
export const __nv_erfcx: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.erfcx, "__nv_erfcx");

/** {@link cuda.erfinv | erfinv} in f64. */
export const __nv_erfinv: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.erfinv, "__nv_erfinv");

/** {@link cuda.exp | exp} in f64. */
export const __nv_exp: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.exp, "__nv_exp");

/** {@link cuda.exp10 | exp10} in f64. */
export const __nv_exp10: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.exp10, "__nv_exp10");

/** {@link cuda.exp2 | exp2} in f64. */
export const __nv_exp2: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.exp2, "__nv_exp2");

/** {@link cuda.expm1 | expm1} in f64. */
export const __nv_expm1: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.expm1, "__nv_expm1");

/** {@link cuda.fabs | fabs} in f64. */
export const __nv_fabs: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.fabs, "__nv_fabs");

/** {@link cuda.fdim | fdim} in f64. */
export const __nv_fdim: FixedBinary<Doubles> = /*#__PURE__*/ inDouble(cuda.fdim, "__nv_fdim");

/** {@link cuda.fdivide | fdivide} in f64. */
export const __nv_fdivide: FixedBinary<Doubles> = /*#__PURE__*/ inDouble(cuda.fdivide, "__nv_fdivide");

/** {@link cuda.floor | floor} in f64. */
export const __nv_floor: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.floor, "__nv_floor");

/** {@link cuda.fma | fma} in f64. */
export const __nv_fma: FixedTernary<Doubles> = /*#__PURE__*/ inDouble(cuda.fma, "__nv_fma");

/** {@link cuda.fmax | fmax} in f64. */
export const __nv_fmax: FixedBinary<Doubles> = /*#__PURE__*/ inDouble(cuda.fmax, "__nv_fmax");

/** {@link cuda.fmin | fmin} in f64. */
export const __nv_fmin: FixedBinary<Doubles> = /*#__PURE__*/ inDouble(cuda.fmin, "__nv_fmin");

/** {@link cuda.fmod | fmod} in f64. */
export const __nv_fmod: FixedBinary<Doubles> = /*#__PURE__*/ inDouble(cuda.fmod, "__nv_fmod");

/** {@link cuda.frexp | frexp} in f64. */
export const __nv_frexp: FixedTwoResults<Doubles, Ints> = /*#__PURE__*/ inDouble(cuda.frexp, "__nv_frexp");

/** {@link cuda.hypot | hypot} in f64. */
export const __nv_hypot: FixedBinary<Doubles> = /*#__PURE__*/ inDouble(cuda.hypot, "__nv_hypot");

/** {@link cuda.cyl_bessel_i0 | cyl_bessel_i0} in f64. */
export const __nv_cyl_bessel_i0: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(
  cuda.cyl_bessel_i0,
  "__nv_cyl_bessel_i0",
);

/** {@link cuda.cyl_bessel_i1 | cyl_bessel_i1} in f64. */
export const __nv_cyl_bessel_i1: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(
  cuda.cyl_bessel_i1,
  "__nv_cyl_bessel_i1",
);

/** {@link cuda.ilogb | ilogb} in f64. */
export const __nv_ilogb: FixedUnary<Ints> = /*#__PURE__*/ inDouble(cuda.ilogb, "__nv_ilogb");

/** {@link cuda.j0 | j0} in f64. */
export const __nv_j0: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.j0, "__nv_j0");

/** {@link cuda.j1 | j1} in f64. */
export const __nv_j1: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.j1, "__nv_j1");

/** {@link cuda.jn | jn} in f64. */
export const __nv_jn: FixedBinary<Doubles, IntegerOperand> = /*#__PURE__*/ inDouble(cuda.jn, "__nv_jn");

/** {@link cuda.ldexp | ldexp} in f64. */
export const __nv_ldexp: FixedBinary<Doubles, Operand, IntegerOperand> = /*#__PURE__*/ inDouble(
  cuda.ldexp,
  "__nv_ldexp",
);

/** {@link cuda.lgamma | lgamma} in f64. */
export const __nv_lgamma: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.lgamma, "__nv_lgamma");

/** {@link cuda.llrint | llrint} in f64. */
export const __nv_llrint: FixedUnary<Longs> = /*#__PURE__*/ inDouble(cuda.llrint, "__nv_llrint");

/** {@link cuda.llround | llround} in f64. */
export const __nv_llround: FixedUnary<Longs> = /*#__PURE__*/ inDouble(cuda.llround, "__nv_llround");

/** {@link cuda.log | log} in f64. */
export const __nv_log: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.log, "__nv_log");

/** {@link cuda.log10 | log10} in f64. */
export const __nv_log10: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.log10, "__nv_log10");

/** {@link cuda.log1p | log1p} in f64. */
export const __nv_log1p: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.log1p, "__nv_log1p");

/** {@link cuda.log2 | log2} in f64. */
export const __nv_log2: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.log2, "__nv_log2");

/** {@link cuda.logb | logb} in f64. */
export const __nv_logb: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.logb, "__nv_logb");

/** {@link cuda.lrint | lrint} in f64. */
export const __nv_lrint: FixedUnary<Longs> = /*#__PURE__*/ inDouble(cuda.lrint, "__nv_lrint");

/** {@link cuda.lround | lround} in f64. */
export const __nv_lround: FixedUnary<Longs> = /*#__PURE__*/ inDouble(cuda.lround, "__nv_lround");

/** {@link cuda.modf | modf} in f64. */
export const __nv_modf: FixedTwoResults<Doubles> = /*#__PURE__*/ inDouble(cuda.modf, "__nv_modf");

/** {@link cuda.nearbyint | nearbyint} in f64. */
export const __nv_nearbyint: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.nearbyint, "__nv_nearbyint");

/** {@link cuda.nextafter | nextafter} in f64. */
export const __nv_nextafter: FixedBinary<Doubles> = /*#__PURE__*/ inDouble(cuda.nextafter, "__nv_nextafter");

/** {@link cuda.norm3d | norm3d} in f64. */
export const __nv_norm3d: FixedTernary<Doubles> = /*#__PURE__*/ inDouble(cuda.norm3d, "__nv_norm3d");

/** {@link cuda.norm4d | norm4d} in f64. */
export const __nv_norm4d: FixedQuaternary<Doubles> = /*#__PURE__*/ inDouble(cuda.norm4d, "__nv_norm4d");

/** {@link cuda.normcdf | normcdf} in f64. */
export const __nv_normcdf: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.normcdf, "__nv_normcdf");

/** {@link cuda.normcdfinv | normcdfinv} in f64. */
export const __nv_normcdfinv: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(
  cuda.normcdfinv,
  "__nv_normcdfinv",
);

/** {@link cuda.pow | pow} in f64. */
export const __nv_pow: FixedBinary<Doubles> = /*#__PURE__*/ inDouble(cuda.pow, "__nv_pow");

/** {@link cuda.powi | powi} in f64. */
export const __nv_powi: FixedBinary<Doubles, Operand, IntegerOperand> = /*#__PURE__*/ inDouble(
  cuda.powi,
  "__nv_powi",
);

/** {@link cuda.rcbrt | rcbrt} in f64. */
export const __nv_rcbrt: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.rcbrt, "__nv_rcbrt");

/** {@link cuda.remainder | remainder} in f64. */
export const __nv_remainder: FixedBinary<Doubles> = /*#__PURE__*/ inDouble(cuda.remainder, "__nv_remainder");

/** {@link cuda.remquo | remquo} in f64. */
export const __nv_remquo: FixedBinaryTwoResults<Doubles, Ints> = /*#__PURE__*/ inDouble(
  cuda.remquo,
  "__nv_remquo",
);

/** {@link cuda.rhypot | rhypot} in f64. */
export const __nv_rhypot: FixedBinary<Doubles> = /*#__PURE__*/ inDouble(cuda.rhypot, "__nv_rhypot");

/** {@link cuda.rint | rint} in f64. */
export const __nv_rint: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.rint, "__nv_rint");

/** {@link cuda.rnorm3d | rnorm3d} in f64. */
export const __nv_rnorm3d: FixedTernary<Doubles> = /*#__PURE__*/ inDouble(cuda.rnorm3d, "__nv_rnorm3d");

/** {@link cuda.rnorm4d | rnorm4d} in f64. */
export const __nv_rnorm4d: FixedQuaternary<Doubles> = /*#__PURE__*/ inDouble(cuda.rnorm4d, "__nv_rnorm4d");

/** {@link cuda.round | round} in f64. */
export const __nv_round: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.round, "__nv_round");

/** {@link cuda.rsqrt | rsqrt} in f64. */
export const __nv_rsqrt: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.rsqrt, "__nv_rsqrt");

/** {@link cuda.scalbln | scalbln} in f64. */
export const __nv_scalbln: FixedBinary<Doubles, Operand, IntegerOperand> = /*#__PURE__*/ inDouble(
  cuda.scalbln,
  "__nv_scalbln",
);

/** {@link cuda.scalbn | scalbn} in f64. */
export const __nv_scalbn: FixedBinary<Doubles, Operand, IntegerOperand> = /*#__PURE__*/ inDouble(
  cuda.scalbn,
  "__nv_scalbn",
);

/** {@link cuda.sin | sin} in f64. */
export const __nv_sin: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.sin, "__nv_sin");

/** {@link cuda.sincos | sincos} in f64. */
export const __nv_sincos: FixedTwoResults<Doubles> = /*#__PURE__*/ inDouble(cuda.sincos, "__nv_sincos");

/** {@link cuda.sincospi | sincospi} in f64. */
export const __nv_sincospi: FixedTwoResults<Doubles> = /*#__PURE__*/ inDouble(cuda.sincospi, "__nv_sincospi");

/** {@link cuda.sinh | sinh} in f64. */
export const __nv_sinh: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.sinh, "__nv_sinh");

/** {@link cuda.sinpi | sinpi} in f64. */
export const __nv_sinpi: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.sinpi, "__nv_sinpi");

/** {@link cuda.sqrt | sqrt} in f64. */
export const __nv_sqrt: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.sqrt, "__nv_sqrt");

/** {@link cuda.tan | tan} in f64. */
export const __nv_tan: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.tan, "__nv_tan");

/** {@link cuda.tanh | tanh} in f64. */
export const __nv_tanh: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.tanh, "__nv_tanh");

/** {@link cuda.tgamma | tgamma} in f64. */
export const __nv_tgamma: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.tgamma, "__nv_tgamma");

/** {@link cuda.trunc | trunc} in f64. */
export const __nv_trunc: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.trunc, "__nv_trunc");

/** {@link cuda.y0 | y0} in f64. */
export const __nv_y0: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.y0, "__nv_y0");

/** {@link cuda.y1 | y1} in f64. */
export const __nv_y1: FixedUnary<Doubles> = /*#__PURE__*/ inDouble(cuda.y1, "__nv_y1");

/** {@link cuda.yn | yn} in f64. */
export const __nv_yn: FixedBinary<Doubles, IntegerOperand> = /*#__PURE__*/ inDouble(cuda.yn, "__nv_yn");
