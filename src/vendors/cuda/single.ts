/** CUDA's f32 functions. Each converts its operands to f32, numbers included. */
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
export const acosf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.acos, "acosf");

/** {@link cuda.acosh | acosh} in f32. */
export const acoshf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.acosh, "acoshf");

/** {@link cuda.asin | asin} in f32. */
export const asinf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.asin, "asinf");

/** {@link cuda.asinh | asinh} in f32. */
export const asinhf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.asinh, "asinhf");

/** {@link cuda.atan | atan} in f32. */
export const atanf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.atan, "atanf");

/** {@link cuda.atan2 | atan2} in f32. */
export const atan2f: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.atan2, "atan2f");

/** {@link cuda.atanh | atanh} in f32. */
export const atanhf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.atanh, "atanhf");

/** {@link cuda.cbrt | cbrt} in f32. */
export const cbrtf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.cbrt, "cbrtf");

/** {@link cuda.ceil | ceil} in f32. */
export const ceilf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.ceil, "ceilf");

/** {@link cuda.copysign | copysign} in f32. */
export const copysignf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.copysign, "copysignf");

/** {@link cuda.cos | cos} in f32. */
export const cosf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.cos, "cosf");

/** {@link cuda.cosh | cosh} in f32. */
export const coshf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.cosh, "coshf");

/** {@link cuda.cospi | cospi} in f32. */
export const cospif: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.cospi, "cospif");

/** {@link cuda.erf | erf} in f32. */
export const erff: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.erf, "erff");

/** {@link cuda.erfc | erfc} in f32. */
export const erfcf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.erfc, "erfcf");

/** {@link cuda.erfcinv | erfcinv} in f32. */
export const erfcinvf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.erfcinv, "erfcinvf");

/** {@link cuda.erfcx | erfcx} in f32. */
export const erfcxf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.erfcx, "erfcxf");

/** {@link cuda.erfinv | erfinv} in f32. */
export const erfinvf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.erfinv, "erfinvf");

/** {@link cuda.exp | exp} in f32. */
export const expf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.exp, "expf");

/** {@link cuda.exp10 | exp10} in f32. */
export const exp10f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.exp10, "exp10f");

/** {@link cuda.exp2 | exp2} in f32. */
export const exp2f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.exp2, "exp2f");

/** {@link cuda.expm1 | expm1} in f32. */
export const expm1f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.expm1, "expm1f");

/** {@link cuda.fabs | fabs} in f32. */
export const fabsf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.fabs, "fabsf");

/** {@link cuda.fdim | fdim} in f32. */
export const fdimf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.fdim, "fdimf");

/** {@link cuda.fdivide | fdivide} in f32. */
export const fdividef: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.fdivide, "fdividef");

/** {@link cuda.floor | floor} in f32. */
export const floorf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.floor, "floorf");

/** {@link cuda.fma | fma} in f32. */
export const fmaf: FixedTernary<Floats> = /*#__PURE__*/ inSingle(cuda.fma, "fmaf");

/** {@link cuda.fmax | fmax} in f32. */
export const fmaxf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.fmax, "fmaxf");

/** {@link cuda.fmin | fmin} in f32. */
export const fminf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.fmin, "fminf");

/** {@link cuda.fmod | fmod} in f32. */
export const fmodf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.fmod, "fmodf");

/** {@link cuda.frexp | frexp} in f32. */
export const frexpf: FixedTwoResults<Floats, Ints> = /*#__PURE__*/ inSingle(cuda.frexp, "frexpf");

/** {@link cuda.hypot | hypot} in f32. */
export const hypotf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.hypot, "hypotf");

/** {@link cuda.cyl_bessel_i0 | cyl_bessel_i0} in f32. */
export const cyl_bessel_i0f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(
  cuda.cyl_bessel_i0,
  "cyl_bessel_i0f",
);

/** {@link cuda.cyl_bessel_i1 | cyl_bessel_i1} in f32. */
export const cyl_bessel_i1f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(
  cuda.cyl_bessel_i1,
  "cyl_bessel_i1f",
);

/** {@link cuda.ilogb | ilogb} in f32. */
export const ilogbf: FixedUnary<Ints> = /*#__PURE__*/ inSingle(cuda.ilogb, "ilogbf");

/** {@link cuda.j0 | j0} in f32. */
export const j0f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.j0, "j0f");

/** {@link cuda.j1 | j1} in f32. */
export const j1f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.j1, "j1f");

/** {@link cuda.jn | jn} in f32. */
export const jnf: FixedBinary<Floats, IntegerOperand> = /*#__PURE__*/ inSingle(cuda.jn, "jnf");

/** {@link cuda.ldexp | ldexp} in f32. */
export const ldexpf: FixedBinary<Floats, Operand, IntegerOperand> = /*#__PURE__*/ inSingle(
  cuda.ldexp,
  "ldexpf",
);

/** {@link cuda.lgamma | lgamma} in f32. */
export const lgammaf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.lgamma, "lgammaf");

/** {@link cuda.llrint | llrint} in f32. */
export const llrintf: FixedUnary<Longs> = /*#__PURE__*/ inSingle(cuda.llrint, "llrintf");

/** {@link cuda.llround | llround} in f32. */
export const llroundf: FixedUnary<Longs> = /*#__PURE__*/ inSingle(cuda.llround, "llroundf");

/** {@link cuda.log | log} in f32. */
export const logf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.log, "logf");

/** {@link cuda.log10 | log10} in f32. */
export const log10f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.log10, "log10f");

/** {@link cuda.log1p | log1p} in f32. */
export const log1pf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.log1p, "log1pf");

/** {@link cuda.log2 | log2} in f32. */
export const log2f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.log2, "log2f");

/** {@link cuda.logb | logb} in f32. */
export const logbf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.logb, "logbf");

/** {@link cuda.lrint | lrint} in f32. */
export const lrintf: FixedUnary<Longs> = /*#__PURE__*/ inSingle(cuda.lrint, "lrintf");

/** {@link cuda.lround | lround} in f32. */
export const lroundf: FixedUnary<Longs> = /*#__PURE__*/ inSingle(cuda.lround, "lroundf");

/** {@link cuda.modf | modf} in f32. */
export const modff: FixedTwoResults<Floats> = /*#__PURE__*/ inSingle(cuda.modf, "modff");

/** {@link cuda.nearbyint | nearbyint} in f32. */
export const nearbyintf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.nearbyint, "nearbyintf");

/** {@link cuda.nextafter | nextafter} in f32. */
export const nextafterf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.nextafter, "nextafterf");

/** {@link cuda.norm3d | norm3d} in f32. */
export const norm3df: FixedTernary<Floats> = /*#__PURE__*/ inSingle(cuda.norm3d, "norm3df");

/** {@link cuda.norm4d | norm4d} in f32. */
export const norm4df: FixedQuaternary<Floats> = /*#__PURE__*/ inSingle(cuda.norm4d, "norm4df");

/** {@link cuda.normcdf | normcdf} in f32. */
export const normcdff: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.normcdf, "normcdff");

/** {@link cuda.normcdfinv | normcdfinv} in f32. */
export const normcdfinvf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.normcdfinv, "normcdfinvf");

/** {@link cuda.pow | pow} in f32. */
export const powf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.pow, "powf");

/** {@link cuda.powi | powi} in f32. */
export const powif: FixedBinary<Floats, Operand, IntegerOperand> = /*#__PURE__*/ inSingle(cuda.powi, "powif");

/** {@link cuda.rcbrt | rcbrt} in f32. */
export const rcbrtf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.rcbrt, "rcbrtf");

/** {@link cuda.remainder | remainder} in f32. */
export const remainderf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.remainder, "remainderf");

/** {@link cuda.remquo | remquo} in f32. */
export const remquof: FixedBinaryTwoResults<Floats, Ints> = /*#__PURE__*/ inSingle(cuda.remquo, "remquof");

/** {@link cuda.rhypot | rhypot} in f32. */
export const rhypotf: FixedBinary<Floats> = /*#__PURE__*/ inSingle(cuda.rhypot, "rhypotf");

/** {@link cuda.rint | rint} in f32. */
export const rintf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.rint, "rintf");

/** {@link cuda.rnorm3d | rnorm3d} in f32. */
export const rnorm3df: FixedTernary<Floats> = /*#__PURE__*/ inSingle(cuda.rnorm3d, "rnorm3df");

/** {@link cuda.rnorm4d | rnorm4d} in f32. */
export const rnorm4df: FixedQuaternary<Floats> = /*#__PURE__*/ inSingle(cuda.rnorm4d, "rnorm4df");

/** {@link cuda.round | round} in f32. */
export const roundf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.round, "roundf");

/** {@link cuda.rsqrt | rsqrt} in f32. */
export const rsqrtf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.rsqrt, "rsqrtf");

/** {@link cuda.scalbln | scalbln} in f32. */
export const scalblnf: FixedBinary<Floats, Operand, IntegerOperand> = /*#__PURE__*/ inSingle(
  cuda.scalbln,
  "scalblnf",
);

/** {@link cuda.scalbn | scalbn} in f32. */
export const scalbnf: FixedBinary<Floats, Operand, IntegerOperand> = /*#__PURE__*/ inSingle(
  cuda.scalbn,
  "scalbnf",
);

/** {@link cuda.sin | sin} in f32. */
export const sinf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.sin, "sinf");

/** {@link cuda.sincos | sincos} in f32. */
export const sincosf: FixedTwoResults<Floats> = /*#__PURE__*/ inSingle(cuda.sincos, "sincosf");

/** {@link cuda.sincospi | sincospi} in f32. */
export const sincospif: FixedTwoResults<Floats> = /*#__PURE__*/ inSingle(cuda.sincospi, "sincospif");

/** {@link cuda.sinh | sinh} in f32. */
export const sinhf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.sinh, "sinhf");

/** {@link cuda.sinpi | sinpi} in f32. */
export const sinpif: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.sinpi, "sinpif");

/** {@link cuda.sqrt | sqrt} in f32. */
export const sqrtf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.sqrt, "sqrtf");

/** {@link cuda.tan | tan} in f32. */
export const tanf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.tan, "tanf");

/** {@link cuda.tanh | tanh} in f32. */
export const tanhf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.tanh, "tanhf");

/** {@link cuda.tgamma | tgamma} in f32. */
export const tgammaf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.tgamma, "tgammaf");

/** {@link cuda.trunc | trunc} in f32. */
export const truncf: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.trunc, "truncf");

/** {@link cuda.y0 | y0} in f32. */
export const y0f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.y0, "y0f");

/** {@link cuda.y1 | y1} in f32. */
export const y1f: FixedUnary<Floats> = /*#__PURE__*/ inSingle(cuda.y1, "y1f");

/** {@link cuda.yn | yn} in f32. */
export const ynf: FixedBinary<Floats, IntegerOperand> = /*#__PURE__*/ inSingle(cuda.yn, "ynf");
