/** Gives a function's kernels another name, and perhaps a fixed type. */
import { publish, routineOf } from "../engine/define.ts";
import { fixedRoutine, Precision } from "../engine/routine.ts";

export function renamed<F extends object>(fn: F, name: string): F {
  return publish({ ...routineOf(fn)!, name });
}

export function inDouble<F>(fn: object, name: string): F {
  return publish(fixedRoutine(routineOf(fn)!.kernels[Precision.DOUBLE], name));
}

export function inSingle<F>(fn: object, name: string): F {
  return publish(fixedRoutine(routineOf(fn)!.kernels[Precision.SINGLE], name));
}

/** In f32, but halves give halves. */
export function inSingleOrHalf<F>(fn: object, name: string): F {
  return publish(fixedRoutine(routineOf(fn)!.kernels[Precision.SINGLE], name, true));
}
