/** The three helpers of a marked class. Each takes the class, so that a bundle with the helper has its packing too. */
import { arrayKind, baseView, describe, isDetached } from "../engine/arrays.ts";
import { checkCount } from "../engine/binder.ts";
import { publish } from "../engine/define.ts";
import type { Elements } from "../engine/formats.ts";
import type { MarkedClass } from "../engine/marked.ts";
import { TILE_BYTES } from "../engine/memory.ts";
import type { KernelModule } from "../engine/module.ts";
import { packingOf } from "../engine/packing.ts";
import { fixedRoutine, kernelOf, overloadedRoutine } from "../engine/routine.ts";
import type {
  ArrayOperand,
  Into,
  MaybeInto,
  OneOrMany,
  Operand,
  OrStrided,
  Output,
} from "../engine/types.ts";

/** Packs values into a narrow format. A number gives its bits. */
export interface Pack<Packed, Holder extends ArrayLike<number>> {
  <Out extends OrStrided<Holder>>(values: ArrayOperand, out: Into<Out>): Out;
  <X extends Operand, Out extends OrStrided<Holder> = never>(
    values: X,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | OneOrMany<X, number, Packed>;
  /** As a callback of `map`. */
  (value: number, index: number): number;
}

/** Unpacks the values of a narrow format. Bits as a number give the value. */
export interface Unpack<Holder extends ArrayLike<number>> {
  <Out extends Output>(bits: OrStrided<Holder>, out: Into<Out>): Out;
  <Bits extends number | OrStrided<Holder>, Out extends Output = never>(
    bits: Bits,
    out?: MaybeInto<Out>,
  ): NoInfer<Out> | OneOrMany<Bits, number, Float32Array<ArrayBuffer>>;
  /** As a callback of `map`. */
  (bits: number, index: number): number;
}

/** A view of bytes, such as a `Buffer`. */
export type ByteView = Uint8Array | Int8Array | Uint8ClampedArray | DataView;

const BYTE_VIEWS = ["Uint8Array", "Int8Array", "Uint8ClampedArray"];

type Class<Marked> = MarkedClass<Marked, never> & { readonly name: string };

const stemOf = ({ name }: Class<unknown>): string => name.replace("Bits", "");

/** `to<stem>` */
export const packer = <Marked, Holder extends ArrayLike<number>>(
  Bits: Class<Marked>,
  module: KernelModule,
): Pack<Marked, Holder> => publish(overloadedRoutine(module, `to${stemOf(Bits)}`, {}));

/** `from<stem>` */
export function unpacker<Holder extends ArrayLike<number>>(
  Bits: Class<unknown>,
  module: KernelModule,
): Unpack<Holder> {
  const name = `from${stemOf(Bits)}`;
  // These loops are so quick that the cost of a tile counts. A slot has room for twice the usual f32s.
  return publish(fixedRoutine({ ...kernelOf(module, name), tileLength: TILE_BYTES / 2 }, name));
}

/** `as<stem>` */
export function marker<Marked>(Bits: Class<Marked>): (view: unknown) => Marked {
  const { format } = packingOf(Bits.name)!;
  const name = `as${stemOf(Bits)}`;
  function mark(view: unknown): Marked {
    checkCount(name, arguments.length, "view");
    const kind = arrayKind(view);
    const isBytes = kind === undefined ? ArrayBuffer.isView(view) : BYTE_VIEWS.includes(kind);
    if (!isBytes && kind !== format.Array.name && packingOf(kind)?.format !== format) {
      throw new TypeError(
        `${name}: view must be ${Bits.name}, a ${format.Array.name} or a view of bytes, got ${describe(view)}; to${stemOf(Bits)}(values) converts values`,
      );
    }
    if (kind !== undefined && isDetached(view))
      throw new TypeError(`${name}: view must have its buffer, got a detached one`);
    const { buffer, byteOffset, byteLength } = kind ? baseView(view as Elements) : (view as DataView);
    if (byteOffset % format.bytes !== 0 || byteLength % format.bytes !== 0) {
      throw new RangeError(
        `${name}: view must have an even offset and length, got ${byteLength} bytes at offset ${byteOffset}`,
      );
    }
    return new Bits(buffer, byteOffset, byteLength / format.bytes);
  }
  return Object.defineProperty(mark, "name", { value: name });
}
