/** OpenCL's common functions. Each is the formula of its definition, with every step rounded to its type. */
import { and, andNot, or, signBitOf, splatOf, vdouble, vfloat } from "../lanes";
import { firstLarger, firstSmaller } from "../vendor/extremes";

const DEGREES_PER_RADIAN: f64 = 57.29577951308232;
const RADIANS_PER_DEGREE: f64 = 0.017453292519943295;

export function degrees(x: vdouble): vdouble {
  return v128.mul<f64>(x, splatOf<f64>(DEGREES_PER_RADIAN));
}

export function degreesf(x: vfloat): vfloat {
  return v128.mul<f32>(x, splatOf<f32>(DEGREES_PER_RADIAN));
}

export function radians(x: vdouble): vdouble {
  return v128.mul<f64>(x, splatOf<f64>(RADIANS_PER_DEGREE));
}

export function radiansf(x: vfloat): vfloat {
  return v128.mul<f32>(x, splatOf<f32>(RADIANS_PER_DEGREE));
}

export function max(x: vdouble, y: vdouble): vdouble {
  return v128.pmax<f64>(x, y);
}

export function maxf(x: vfloat, y: vfloat): vfloat {
  return v128.pmax<f32>(x, y);
}

export function min(x: vdouble, y: vdouble): vdouble {
  return v128.pmin<f64>(x, y);
}

export function minf(x: vfloat, y: vfloat): vfloat {
  return v128.pmin<f32>(x, y);
}

export function clamp(x: vdouble, lo: vdouble, hi: vdouble): vdouble {
  return firstSmaller<f64>(firstLarger<f64>(x, lo), hi);
}

export function clampf(x: vfloat, lo: vfloat, hi: vfloat): vfloat {
  return firstSmaller<f32>(firstLarger<f32>(x, lo), hi);
}

function blend<T extends number>(x: v128, y: v128, a: v128): v128 {
  return v128.add<T>(x, v128.mul<T>(v128.sub<T>(y, x), a));
}

export function mix(x: vdouble, y: vdouble, a: vdouble): vdouble {
  return blend<f64>(x, y, a);
}

export function mixf(x: vfloat, y: vfloat, a: vfloat): vfloat {
  return blend<f32>(x, y, a);
}

/** A zero keeps its sign, and NaN gives +0. */
function signOf<T extends number>(x: v128): v128 {
  const unit = andNot(splatOf<T>(1.0), v128.eq<T>(x, splatOf<T>(0.0)));
  return and(or(unit, signBitOf<T>(x)), v128.eq<T>(x, x));
}

export function sign(x: vdouble): vdouble {
  return signOf<f64>(x);
}

export function signf(x: vfloat): vfloat {
  return signOf<f32>(x);
}

export function step(edge: vdouble, x: vdouble): vdouble {
  return andNot(splatOf<f64>(1.0), v128.lt<f64>(x, edge));
}

export function stepf(edge: vfloat, x: vfloat): vfloat {
  return andNot(splatOf<f32>(1.0), v128.lt<f32>(x, edge));
}

/** t²(3 - 2t), where t is the place of x between the edges, clamped to [0, 1]. As in `clamp`, NaN becomes 0. */
function hermite<T extends number>(edge0: v128, edge1: v128, x: v128): v128 {
  const place = v128.div<T>(v128.sub<T>(x, edge0), v128.sub<T>(edge1, edge0));
  const t = v128.pmin<T>(v128.pmax<T>(splatOf<T>(0.0), place), splatOf<T>(1.0));
  return v128.mul<T>(v128.mul<T>(t, t), v128.sub<T>(splatOf<T>(3.0), v128.add<T>(t, t)));
}

export function smoothstep(edge0: vdouble, edge1: vdouble, x: vdouble): vdouble {
  return hermite<f64>(edge0, edge1, x);
}

export function smoothstepf(edge0: vfloat, edge1: vfloat, x: vfloat): vfloat {
  return hermite<f32>(edge0, edge1, x);
}
