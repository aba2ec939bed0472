/** The f32 functions under libdevice's names. */
import type {
  Floats,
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
import { inSingle } from "../retype.ts";
import * as cuda from "./overloaded.ts";

/** {@link cuda.acos | acos} in f32. */
export const __nv_acosf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.acos, "__nv_acosf");

/** {@link cuda.acosh | acosh} in f32. */
export const __nv_acoshf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.acosh, "__nv_acoshf");

/** {@link cuda.asin | asin} in f32. */
export const __nv_asinf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.asin, "__nv_asinf");

/** {@link cuda.asinh | asinh} in f32. */
export const __nv_asinhf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.asinh, "__nv_asinhf");

/** {@link cuda.atan | atan} in f32. */
export const __nv_atanf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.atan, "__nv_atanf");

/** {@link cuda.atan2 | atan2} in f32. */
export const __nv_atan2f: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.atan2, "__nv_atan2f");

/** {@link cuda.atanh | atanh} in f32. */
export const __nv_atanhf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.atanh, "__nv_atanhf");

/** {@link cuda.cbrt | cbrt} in f32. */
export const __nv_cbrtf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.cbrt, "__nv_cbrtf");

/** {@link cuda.ceil | ceil} in f32. */
export const __nv_ceilf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.ceil, "__nv_ceilf");

/** {@link cuda.copysign | copysign} in f32. */
export const __nv_copysignf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.copysign, "__nv_copysignf");

/** {@link cuda.cos | cos} in f32. */
export const __nv_cosf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.cos, "__nv_cosf");

/** {@link cuda.cosh | cosh} in f32. */
export const __nv_coshf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.cosh, "__nv_coshf");

/** {@link cuda.cospi | cospi} in f32. */
export const __nv_cospif: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.cospi, "__nv_cospif");

/** {@link cuda.erf | erf} in f32. */
export const __nv_erff: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.erf, "__nv_erff");

/** {@link cuda.erfc | erfc} in f32. */
export const __nv_erfcf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.erfc, "__nv_erfcf");

/** {@link cuda.erfcinv | erfcinv} in f32. */
export const __nv_erfcinvf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.erfcinv, "__nv_erfcinvf");

/** {@link cuda.erfcx | erfcx} in f32. */
export const __nv_erfcxf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.erfcx, "__nv_erfcxf");

/** {@link cuda.erfinv | erfinv} in f32. */
export const __nv_erfinvf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.erfinv, "__nv_erfinvf");

/** {@link cuda.exp | exp} in f32. */
export const __nv_expf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.exp, "__nv_expf");

/** {@link cuda.exp10 | exp10} in f32. */
export const __nv_exp10f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.exp10, "__nv_exp10f");

/** {@link cuda.exp2 | exp2} in f32. */
export const __nv_exp2f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.exp2, "__nv_exp2f");

/** {@link cuda.expm1 | expm1} in f32. */
export const __nv_expm1f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.expm1, "__nv_expm1f");

/** {@link cuda.fabs | fabs} in f32. */
export const __nv_fabsf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.fabs, "__nv_fabsf");

/** {@link cuda.fdim | fdim} in f32. */
export const __nv_fdimf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.fdim, "__nv_fdimf");

/** {@link cuda.fdivide | fdivide} in f32. */
export const __nv_fdividef: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.fdivide, "__nv_fdividef");

/** {@link cuda.floor | floor} in f32. */
export const __nv_floorf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.floor, "__nv_floorf");

/** {@link cuda.fma | fma} in f32. */
export const __nv_fmaf: FixedTernary<Floats> = /*#__PURE__*/ inSingle(cuda.fma, "__nv_fmaf");

/** {@link cuda.fmax | fmax} in f32. */
export const __nv_fmaxf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.fmax, "__nv_fmaxf");

/** {@link cuda.fmin | fmin} in f32. */
export const __nv_fminf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.fmin, "__nv_fminf");

/** {@link cuda.fmod | fmod} in f32. */
export const __nv_fmodf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.fmod, "__nv_fmodf");

/** {@link cuda.frexp | frexp} in f32. */
export const __nv_frexpf: FixedTwoResults<Floats, Ints> = /*#__PURE__*/ inSingle(cuda.frexp, "__nv_frexpf");

/** {@link cuda.hypot | hypot} in f32. */
export const __nv_hypotf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.hypot, "__nv_hypotf");

/** {@link cuda.cyl_bessel_i0 | cyl_bessel_i0} in f32. */
export const __nv_cyl_bessel_i0f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(
  cuda.cyl_bessel_i0,
  "__nv_cyl_bessel_i0f",
);

/** {@link cuda.cyl_bessel_i1 | cyl_bessel_i1} in f32. */
export const __nv_cyl_bessel_i1f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(
  cuda.cyl_bessel_i1,
  "__nv_cyl_bessel_i1f",
);

/** {@link cuda.ilogb | ilogb} in f32. */
export const __nv_ilogbf: FixedUnary<Ints> = /*#__PURE__*/ inSingle(cuda.ilogb, "__nv_ilogbf");

/** {@link cuda.j0 | j0} in f32. */
export const __nv_j0f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.j0, "__nv_j0f");

/** {@link cuda.j1 | j1} in f32. */
export const __nv_j1f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.j1, "__nv_j1f");

/** {@link cuda.jn | jn} in f32. */
export const __nv_jnf: FixedBinary<Floats, IntegerOperand> = /*#__PURE__*/ inSingle(cuda.jn, "__nv_jnf");

/** {@link cuda.ldexp | ldexp} in f32. */
export const __nv_ldexpf: FixedBinary<Floats, Operand, IntegerOperand> = /*#__PURE__*/ inSingle(
  cuda.ldexp,
  "__nv_ldexpf",
);

/** {@link cuda.lgamma | lgamma} in f32. */
export const __nv_lgammaf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.lgamma, "__nv_lgammaf");

/** {@link cuda.llrint | llrint} in f32. */
export const __nv_llrintf: FixedUnary<Longs> = /*#__PURE__*/ inSingle(cuda.llrint, "__nv_llrintf");

/** {@link cuda.llround | llround} in f32. */
export const __nv_llroundf: FixedUnary<Longs> = /*#__PURE__*/ inSingle(cuda.llround, "__nv_llroundf");

/** {@link cuda.log | log} in f32. */
export const __nv_logf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.log, "__nv_logf");

/** {@link cuda.log10 | log10} in f32. */
export const __nv_log10f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.log10, "__nv_log10f");

/** {@link cuda.log1p | log1p} in f32. */
export const __nv_log1pf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.log1p, "__nv_log1pf");

/** {@link cuda.log2 | log2} in f32. */
export const __nv_log2f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.log2, "__nv_log2f");

/** {@link cuda.logb | logb} in f32. */
export const __nv_logbf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.logb, "__nv_logbf");

/** {@link cuda.lrint | lrint} in f32. */
export const __nv_lrintf: FixedUnary<Longs> = /*#__PURE__*/ inSingle(cuda.lrint, "__nv_lrintf");

/** {@link cuda.lround | lround} in f32. */
export const __nv_lroundf: FixedUnary<Longs> = /*#__PURE__*/ inSingle(cuda.lround, "__nv_lroundf");

/** {@link cuda.modf | modf} in f32. */
export const __nv_modff: FixedTwoResults<Floats> = /*#__PURE__*/ inSingle(cuda.modf, "__nv_modff");

/** {@link cuda.nearbyint | nearbyint} in f32. */
export const __nv_nearbyintf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.nearbyint, "__nv_nearbyintf");

/** {@link cuda.nextafter | nextafter} in f32. */
export const __nv_nextafterf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.nextafter, "__nv_nextafterf");

/** {@link cuda.norm3d | norm3d} in f32. */
export const __nv_norm3df: FixedTernary<Floats> = /*#__PURE__*/ inSingle(cuda.norm3d, "__nv_norm3df");

/** {@link cuda.norm4d | norm4d} in f32. */
export const __nv_norm4df: FixedQuaternary<Floats> = /*#__PURE__*/ inSingle(cuda.norm4d, "__nv_norm4df");

/** {@link cuda.normcdf | normcdf} in f32. */
export const __nv_normcdff: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.normcdf, "__nv_normcdff");

/** {@link cuda.normcdfinv | normcdfinv} in f32. */
export const __nv_normcdfinvf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(
  cuda.normcdfinv,
  "__nv_normcdfinvf",
);

/** {@link cuda.pow | pow} in f32. */
export const __nv_powf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.pow, "__nv_powf");

/** {@link cuda.powi | powi} in f32. */
export const __nv_powif: FixedBinary<Floats, Operand, IntegerOperand> = /*#__PURE__*/ inSingle(
  cuda.powi,
  "__nv_powif",
);

/** {@link cuda.rcbrt | rcbrt} in f32. */
export const __nv_rcbrtf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.rcbrt, "__nv_rcbrtf");

/** {@link cuda.remainder | remainder} in f32. */
export const __nv_remainderf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.remainder, "__nv_remainderf");

/** {@link cuda.remquo | remquo} in f32. */
export const __nv_remquof: FixedBinaryTwoResults<Floats, Ints> = /*#__PURE__*/ inSingle(
  cuda.remquo,
  "__nv_remquof",
);

/** {@link cuda.rhypot | rhypot} in f32. */
export const __nv_rhypotf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.rhypot, "__nv_rhypotf");

/** {@link cuda.rint | rint} in f32. */
export const __nv_rintf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.rint, "__nv_rintf");

/** {@link cuda.rnorm3d | rnorm3d} in f32. */
export const __nv_rnorm3df: FixedTernary<Floats> = /*#__PURE__*/ inSingle(cuda.rnorm3d, "__nv_rnorm3df");

/** {@link cuda.rnorm4d | rnorm4d} in f32. */
export const __nv_rnorm4df: FixedQuaternary<Floats> = /*#__PURE__*/ inSingle(cuda.rnorm4d, "__nv_rnorm4df");

/** {@link cuda.round | round} in f32. */
export const __nv_roundf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.round, "__nv_roundf");

/** {@link cuda.rsqrt | rsqrt} in f32. */
export const __nv_rsqrtf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.rsqrt, "__nv_rsqrtf");

/** {@link cuda.scalbln | scalbln} in f32. */
export const __nv_scalblnf: FixedBinary<Floats, Operand, IntegerOperand> = /*#__PURE__*/ inSingle(
  cuda.scalbln,
  "__nv_scalblnf",
);

/** {@link cuda.scalbn | scalbn} in f32. */
export const __nv_scalbnf: FixedBinary<Floats, Operand, IntegerOperand> = /*#__PURE__*/ inSingle(
  cuda.scalbn,
  "__nv_scalbnf",
);

/** {@link cuda.sin | sin} in f32. */
export const __nv_sinf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.sin, "__nv_sinf");

/** {@link cuda.sincos | sincos} in f32. */
export const __nv_sincosf: FixedTwoResults<Floats> = /*#__PURE__*/ inSingle(cuda.sincos, "__nv_sincosf");

/** {@link cuda.sincospi | sincospi} in f32. */
export const __nv_sincospif: FixedTwoResults<Floats> = /*#__PURE__*/ inSingle(
  cuda.sincospi,
  "__nv_sincospif",
);

/** {@link cuda.sinh | sinh} in f32. */
export const __nv_sinhf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.sinh, "__nv_sinhf");

/** {@link cuda.sinpi | sinpi} in f32. */
export const __nv_sinpif: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.sinpi, "__nv_sinpif");

/** {@link cuda.sqrt | sqrt} in f32. */
export const __nv_sqrtf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.sqrt, "__nv_sqrtf");

/** {@link cuda.tan | tan} in f32. */
export const __nv_tanf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.tan, "__nv_tanf");

/** {@link cuda.tanh | tanh} in f32. */
export const __nv_tanhf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.tanh, "__nv_tanhf");

/** {@link cuda.tgamma | tgamma} in f32. */
export const __nv_tgammaf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.tgamma, "__nv_tgammaf");

/** {@link cuda.trunc | trunc} in f32. */
export const __nv_truncf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.trunc, "__nv_truncf");

/** {@link cuda.y0 | y0} in f32. */
export const __nv_y0f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.y0, "__nv_y0f");

/** {@link cuda.y1 | y1} in f32. */
export const __nv_y1f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.y1, "__nv_y1f");

/** {@link cuda.yn | yn} in f32. */
export const __nv_ynf: FixedBinary<Floats, IntegerOperand> = /*#__PURE__*/ inSingle(cuda.yn, "__nv_ynf");
