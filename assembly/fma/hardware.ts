/**
 * The root's fma. Relaxed SIMD has a multiply-add that an engine may or may not fuse. Where it does, the bits are
 * those of the software, several times sooner. The module is built with and without it.
 */
import { any, splatOf, vdouble, vfloat } from "../lanes";
import { fma as softwareFma, fmaf as softwareFmaf } from "../arithmetic/fma";

// In each width, the value after 1 and minus its rounded square. They lie in memory, so no compiler folds the test.
const PROBE = memory.data<f64>([1.0000000000000002, -1.0000000000000004], 16);
const PROBEF = memory.data<f32>([1.0000001192092896, -1.000000238418579], 16);

/** Tested on every turn, so that it is the running code that answers, whichever of an engine's compilers made it. */
function isFused<T extends number>(probe: usize): bool {
  const x = v128.load_splat<T>(probe);
  return any(
    v128.ne<T>(v128.relaxed_madd<T>(x, x, v128.load_splat<T>(probe + sizeof<T>())), splatOf<T>(0.0)),
  );
}

export function fma(x: vdouble, y: vdouble, z: vdouble): vdouble {
  if (ASC_FEATURE_RELAXED_SIMD && isFused<f64>(PROBE)) return f64x2.relaxed_madd(x, y, z);
  return softwareFma(x, y, z);
}

function lowFma(x: vfloat, y: vfloat, z: vfloat): vfloat {
  const wide = softwareFmaf(
    f64x2.promote_low_f32x4(x),
    f64x2.promote_low_f32x4(y),
    f64x2.promote_low_f32x4(z),
  );
  return f32x4.demote_f64x2_zero(wide);
}

function highLanes(x: vfloat): vfloat {
  return v128.shuffle<f64>(x, x, 1, 1);
}

export function fmaf(x: vfloat, y: vfloat, z: vfloat): vfloat {
  if (ASC_FEATURE_RELAXED_SIMD && isFused<f32>(PROBEF)) return f32x4.relaxed_madd(x, y, z);
  return v128.shuffle<f64>(lowFma(x, y, z), lowFma(highLanes(x), highLanes(y), highLanes(z)), 0, 2);
}
