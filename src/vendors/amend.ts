/** Follows a function's kernels with a vendor's amendment, from assembly/vendor/amendments.ts, on the same tiles. */
import kernels from "../../build/kernels/vendor.ts";
import { publish, routineOf } from "../engine/define.ts";
import { F32 } from "../engine/formats.ts";
import { SECOND_RESULT } from "../engine/layout.ts";
import { Slot } from "../engine/memory.ts";
import { kernelOf, type Kernel } from "../engine/routine.ts";

/** Each has one operand and one or two results, or two operands and one result. */
function amendedKernel(base: Kernel, { loop, one }: Kernel): Kernel {
  if (base.results.length === 2) {
    const secondResult = new Slot(SECOND_RESULT).view(base.results[1].format, 1);
    return {
      ...base,
      loop: (count, x, first, second) => (
        base.loop(count, x, first, second),
        loop(count, x, first, second, first, second)
      ),
      one: (x) => one(x, base.one(x), secondResult[0]),
    };
  }
  if (base.operands.length === 2) {
    return {
      ...base,
      loop: (count, x, y, result) => (base.loop(count, x, y, result), loop(count, x, y, result, result)),
      one: (x, y) => one(x, y, base.one(x, y)),
    };
  }
  return {
    ...base,
    loop: (count, x, result) => (base.loop(count, x, result), loop(count, x, result, result)),
    one: (x) => one(x, base.one(x)),
  };
}

export function amended<F extends object>(
  fn: F,
  amendment: keyof typeof kernels.signatures,
  name: string,
): F {
  const routine = routineOf(fn)!;
  const nameFor = ({ operands }: Kernel): string =>
    operands.some(({ format }) => format === F32) && `${amendment}f` in kernels.signatures
      ? `${amendment}f`
      : amendment;
  return publish({
    ...routine,
    name,
    kernels: routine.kernels.map((kernel) => amendedKernel(kernel, kernelOf(kernels, nameFor(kernel)))),
  });
}
