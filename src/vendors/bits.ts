/** Makes the functions that see their operands as bits. */
import { builtinName } from "../engine/arrays.ts";
import { publish } from "../engine/define.ts";
import { I32, I64, U32, U64, type Elements } from "../engine/formats.ts";
import type { KernelModule } from "../engine/module.ts";
import type { Operand } from "../engine/operand.ts";
import { fixedRoutine, kernelOf, type Kernel, type Port } from "../engine/routine.ts";
import { copyRegion } from "../engine/transfer.ts";

function asIntegers({ buffer, byteOffset, length, BYTES_PER_ELEMENT }: Elements): Elements {
  return new (BYTES_PER_ELEMENT === 8 ? U64 : U32).Array(buffer as ArrayBuffer, byteOffset, length);
}

/** A float that passes through a JavaScript number may lose the bits of its NaN, so these pass as integers. */
const copyBits: typeof copyRegion = (operand, region, tile, back) => {
  const isDense = operand.stride === 1 && operand.rows === 1;
  if (isDense || builtinName.call(operand.array) !== builtinName.call(tile))
    copyRegion(operand, region, tile, back);
  else
    copyRegion({ ...operand, array: asIntegers(operand.array!) } as Operand, region, asIntegers(tile), back);
};

function forBits(port: Port): Port {
  if (port.format.kind === "float") return { ...port, copy: copyBits };
  const [signed, unsigned] = port.format.bytes === 8 ? [I64, U64] : [I32, U32];
  return { ...port, min: signed.min, max: unsigned.max };
}

/** A function of fixed type. An integer operand may be signed or unsigned, and floats in arrays keep every bit. */
export function defineOnBits<F>(module: KernelModule, kernelName: string, { name }: { name: string }): F {
  const base = kernelOf(module, kernelName);
  const kernel: Kernel = {
    ...base,
    operands: base.operands.map(forBits),
    results: base.results.map(forBits),
  };
  return publish(fixedRoutine(kernel, name));
}
