/** `lanemath/nvvm`: LLVM's NVVM intrinsics, bit for bit, named without `llvm.nvvm.` and with `_` for `.`. */
import { describe } from "./engine/arrays.ts";
import * as operations from "../build/vendors/nvvm.ts";

export * from "../build/vendors/nvvm.ts";

type Operations = typeof operations;
type Underscored<Name> = Name extends `${infer Head}.${infer Rest}` ? `${Head}_${Underscored<Rest>}` : Name;

/** The function that an intrinsic's name gives, where the compiler knows that name. */
export type Intrinsic<Name extends string> =
  Underscored<Name> extends `llvm_nvvm_${infer Key extends keyof Operations}`
    ? Operations[Key]
    : (...operands: unknown[]) => unknown;

/** In a module's text, the overloaded `fabs` bears its type. */
const OVERLOADS: Record<string, string> = {
  fabs_f32: "fabs_f",
  fabs_f64: "fabs_d",
  fabs_ftz_f32: "fabs_ftz",
};

/**
 * Looks an intrinsic up by LLVM's spelling. Using this keeps all of them in a bundle.
 *
 * @throws RangeError if there is none of that name.
 * @example
 * intrinsic("llvm.nvvm.rcp.rm.ftz.f")(3); // 0.3333333134651184
 */
export function intrinsic<Name extends string>(name: Name): Intrinsic<Name> {
  if (arguments.length > 1)
    throw new TypeError(`intrinsic: expected only name, got ${arguments.length} arguments`);
  if (typeof name !== "string")
    throw new TypeError(`intrinsic: name must be a string, got ${describe(name)}`);
  const spelled = /^llvm\.nvvm\.([a-z\d.]+)$/.exec(name)?.[1].replaceAll(".", "_") ?? "";
  const key = Object.hasOwn(OVERLOADS, spelled) ? OVERLOADS[spelled] : spelled;
  if (Object.hasOwn(operations, key)) return operations[key as keyof Operations] as Intrinsic<Name>;
  throw new RangeError(
    `intrinsic: name must be that of an intrinsic, such as "llvm.nvvm.add.rz.f", got ${JSON.stringify(name.slice(0, 60))}`,
  );
}
