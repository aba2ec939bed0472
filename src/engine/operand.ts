/** Checks an argument, and reduces it to one shape whatever it was: a number, or a run of a typed array. */
import halfKernels from "../../build/kernels/half.ts";
import { arrayKind, bitsOf, describe, isDetached, isHalfKind } from "./arrays.ts";
import { F16, type Elements } from "./formats.ts";
import { Precision, type Port } from "./routine.ts";
import { checkWithin, Strided } from "./strided.ts";

const INTEGER_RANGES: Record<string, [min: number, max: number]> = {
  Int8Array: [-0x80, 0x7f],
  Uint8Array: [0, 0xff],
  Uint8ClampedArray: [0, 0xff],
  Int16Array: [-0x8000, 0x7fff],
  Uint16Array: [0, 0xffff],
  Int32Array: [-0x80000000, 0x7fffffff],
  Uint32Array: [0, 0xffffffff],
};

/** The copy of a plain array up to this long is kept for the next call. Fresh memory can cost more than the kernel. */
const KEPT_SNAPSHOT = 100_000;

const isBigKind = (kind: string): boolean => kind === "BigInt64Array" || kind === "BigUint64Array";

/** What an array of this kind counts as, as a floating-point operand. */
export const precisionOfKind = (kind: string | undefined): number =>
  kind === "Float32Array" ? Precision.SINGLE : isHalfKind(kind) ? Precision.HALF : Precision.DOUBLE;

function misuse(caller: string, name: string, expected: string, got: string, Type = TypeError): Error {
  return new Type(`${caller}: ${name} must be ${expected}, got ${got}`);
}

/** Throws unless `value`, the operand or its element at `index`, is an integer that the port takes. */
function checkInteger(value: unknown, port: Port, caller: string, index?: number): void {
  const isWhole = typeof value === "bigint" || Number.isInteger(value);
  if (isWhole && (value as number) >= port.min && (value as number) <= port.max) return;
  const name = index === undefined ? port.name : `${port.name}[${index}]`;
  const expected = port.max === Infinity ? "an integer" : `an integer from ${port.min} to ${port.max}`;
  throw misuse(
    caller,
    name,
    expected,
    describe(value),
    isWhole || typeof value === "number" ? RangeError : TypeError,
  );
}

/** A checked integer as the port's format holds it. */
export function asStored(value: number | bigint, { format }: Port): number {
  if (format.bytes === 8) return BigInt(value) as unknown as number;
  return Math.min(Math.max(Number(value), format.min as number), format.max as number);
}

/** An operand or an output of a call. The engine reuses these, so that a call allocates nothing. */
export class Operand {
  /** Undefined for a number. Halves appear as their bits. */
  array: Elements | undefined = undefined;
  /** The number, or else the array as the user gave it. */
  source: unknown = undefined;
  /** What `arrayKind` says of the source. */
  kind = "";
  offset = 0;
  stride = 1;
  length = 0;
  precision: number = Precision.NONE;
  /** Whether the elements are integers that a plain copy would not convert rightly. */
  needsConversion = false;
  private snapshot: Float64Array | undefined = undefined;

  /** Lets go of the user's arrays. */
  release(): void {
    this.array = this.source = undefined;
  }

  /** Takes over a dense array that the engine made. */
  adopt(array: Elements): void {
    this.array = array;
    this.offset = 0;
    this.stride = 1;
  }

  readInput(value: unknown, port: Port, caller: string): void {
    const { kind } = port.format;
    if (typeof value === "number" || (typeof value === "bigint" && kind === "integer")) {
      if (kind !== "float") checkInteger(value, port, caller);
      this.array = undefined;
      this.source = kind === "float" ? value : asStored(value, port);
      this.precision = Precision.NONE;
      return;
    }
    if (!this.readArray(value, port, caller)) {
      throw misuse(
        caller,
        port.name,
        `${kind === "float" ? "a number" : "an integer"} or an array of them`,
        describe(value),
      );
    }
    if (kind === "float") this.checkFloats(port, caller);
    else if (kind === "integer") this.checkIntegers(port, caller);
    else this.checkOwnKind(port, caller);
  }

  readOutput(value: unknown, port: Port, caller: string): void {
    const isArray = this.readArray(value, port, caller);
    if (port.format.kind !== "float") return this.checkOwnKind(port, caller);
    const { kind } = this;
    if (
      !isArray ||
      !(
        kind === "Float64Array" ||
        kind === "Float32Array" ||
        isHalfKind(kind) ||
        kind === "Uint8ClampedArray"
      )
    ) {
      const expected = "a Float64Array, Float32Array, Float16Array, HalfBits or Uint8ClampedArray";
      throw misuse(
        caller,
        port.name,
        expected,
        describe(this.source) + (kind === "Uint16Array" ? "; asHalf(a) marks halves" : ""),
      );
    }
    this.precision = kind === "Uint8ClampedArray" ? Precision.NONE : precisionOfKind(kind);
  }

  /** Fills in the fields, if `value` is an array of any kind or a view of one. */
  private readArray(value: unknown, port: Port, caller: string): boolean {
    const view = value instanceof Strided ? value : undefined;
    const source = (this.source = view ? view.array : value) as Elements;
    const kind = (this.kind = Array.isArray(source) ? "plain" : (arrayKind(source) ?? ""));
    if (kind === "") return false;
    const { length } = source;
    if (length === 0 && kind !== "plain" && isDetached(source)) {
      throw misuse(
        caller,
        port.name,
        "an array that has its buffer",
        `${describe(source)} over a detached one`,
      );
    }
    if (view) checkWithin(view, caller);
    this.array = kind === "Float16Array" ? bitsOf(source) : source;
    this.offset = view ? view.offset : 0;
    this.stride = view ? view.stride : 1;
    this.length = view ? view.length : length;
    this.precision = Precision.NONE;
    this.needsConversion = false;
    return true;
  }

  private checkFloats(port: Port, caller: string): void {
    const { kind } = this;
    if (isBigKind(kind)) throw misuse(caller, port.name, "an array of numbers", describe(this.source));
    if (kind === "Uint16Array") {
      const cures = "use asHalf(a) if it holds halves, or Float32Array.from(a) if it holds integers";
      throw misuse(caller, port.name, "an array of numbers", `a bare Uint16Array; ${cures}`);
    }
    this.precision = precisionOfKind(kind);
    if (kind === "plain") this.snapshotFloats(port, caller);
  }

  /** A plain array's getters may call the library, so it is read once, before any tile is filled. */
  private snapshotFloats(port: Port, caller: string): void {
    const { offset, stride, length } = this;
    const values = this.source as unknown[];
    const copy = this.snapshot?.length === length ? this.snapshot : new Float64Array(length);
    if (length <= KEPT_SNAPSHOT) this.snapshot = copy;
    for (let i = 0, at = offset; i < length; i++, at += stride) {
      const value = values[at];
      if (typeof value !== "number") {
        throw misuse(caller, `${port.name}[${at}]`, "a number", at in values ? describe(value) : "a hole");
      }
      copy[i] = value;
    }
    this.adopt(copy);
  }

  private checkIntegers(port: Port, caller: string): void {
    const { kind, offset, stride, length } = this;
    const array = this.array!;
    const range = INTEGER_RANGES[kind];
    const { format } = port;
    this.needsConversion =
      isBigKind(kind) !== (format.bytes === 8) || (port.max === Infinity && !(range?.[1] <= format.max));
    if (kind === format.Array.name ? port.max >= format.max : range?.[0] >= port.min && range[1] <= port.max)
      return;

    const copy = kind === "plain" || isHalfKind(kind) ? new format.Array(length) : undefined;
    for (let i = 0, at = offset; i < length; i++, at += stride) {
      const value = copy && kind !== "plain" ? halfKernels.exports.widenHalf_one(array[at]) : array[at];
      checkInteger(value, port, caller, at);
      if (copy) copy[i] = asStored(value, port);
    }
    if (copy) {
      this.adopt(copy);
      this.needsConversion = false;
    }
  }

  private checkOwnKind({ name, format }: Port, caller: string): void {
    if (this.kind === format.Array.name || (format === F16 && isHalfKind(this.kind))) return;
    const expected =
      format === F16 ? "HalfBits, a Float16Array or a Uint16Array" : describe(new format.Array());
    throw misuse(caller, name, expected, describe(this.source));
  }
}
