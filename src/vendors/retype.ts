/** Gives a function's kernels another name, and perhaps a fixed type. */
import halfKernels from "../../build/kernels/half.ts";
import { publish, routineOf } from "../engine/define.ts";
import { padded, stagingSlot } from "../engine/memory.ts";
import { fixedRoutine, kernelOf, Precision, type Kernel } from "../engine/routine.ts";

export function renamed<F extends object>(fn: F, name: string): F {
  return publish({ ...routineOf(fn)!, name });
}

function fixedAt<F>(precision: number, fn: object, name: string, keepsHalves = false): F {
  const { kernels, refuses } = routineOf(fn)!;
  return publish(fixedRoutine(kernels[precision], name, refuses, keepsHalves));
}

export const inDouble = <F>(fn: object, name: string): F => fixedAt(Precision.DOUBLE, fn, name);

export const inSingle = <F>(fn: object, name: string): F => fixedAt(Precision.SINGLE, fn, name);

/** In f32, but halves give halves. */
export const inSingleOrHalf = <F>(fn: object, name: string): F => fixedAt(Precision.SINGLE, fn, name, true);

/** From bits to bits, through the function's f64 kernel and one rounding. So `hexp(h[i]) === hexp(h)[i]`. */
export function onHalfBits<F>(fn: object, name: string): F {
  const [unpack, pack] = [kernelOf(halfKernels, "widenHalf"), kernelOf(halfKernels, "toHalf")];
  const { kernels, refuses } = routineOf(fn)!;
  const { loop, one, tileLength } = kernels[Precision.HALF];
  const wide = stagingSlot.address;
  const kernel: Kernel = {
    operands: unpack.operands,
    results: pack.results,
    tileLength,
    loop(count, bits, result) {
      unpack.loop(padded(count), bits, wide);
      loop(count, wide, wide);
      return pack.loop(count, wide, result);
    },
    one: (bits) => pack.one(one(unpack.one(bits))),
  };
  return publish(fixedRoutine(kernel, name, refuses));
}
