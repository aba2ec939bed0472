/** Checks an argument, and reduces it to one shape whatever it was: a number, or rows of a typed array. */
import { arrayKind, baseView, describe, isDetached, lengthOf } from "./arrays.ts";
import { F16, I64, U64, type Elements } from "./formats.ts";
import { Matrix } from "./matrix.ts";
import { borrowPacking, packingOf, type Packing } from "./packing.ts";
import { Precision, type Port } from "./routine.ts";
import { checkWithin, Strided } from "./strided.ts";

export const INTEGER_RANGES: Record<string, [min: number, max: number]> = {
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
  kind === "Float32Array" ? Precision.SINGLE : packingOf(kind) ? Precision.HALF : Precision.DOUBLE;

function misuse(caller: string, name: string, expected: string, got: string, Type = TypeError): Error {
  return new Type(`${caller}: ${name} must be ${expected}, got ${got}`);
}

/** Throws unless `value`, the operand or its element at `index`, is an integer that the port takes. */
function checkInteger(value: unknown, port: Port, caller: string, index?: number): void {
  const isWhole = typeof value === "bigint" || Number.isInteger(value);
  if (isWhole && (value as number) >= port.min && (value as number) <= port.max) return;
  const name = index === undefined ? port.name : `${port.name}[${index}]`;
  const expected = port.max === Infinity ? "an integer" : `an integer from ${port.min} to ${port.max}`;
  const Type = isWhole || typeof value === "number" ? RangeError : TypeError;
  throw misuse(caller, name, expected, describe(value), Type);
}

/** A checked integer as a value that the port's format can take. One of the other signedness then wraps. */
export function asStored(value: number | bigint, { format, max }: Port): number {
  if (format.bytes === 8) return BigInt(value) as unknown as number;
  if (max !== Infinity) return Number(value);
  return Math.min(Math.max(Number(value), format.min as number), format.max as number);
}

/**
 * An operand or an output of a call. Element j of row i is array[offset + i·rowStride + j·stride], and anything but
 * a matrix is one row. The engine reuses these, so that a call allocates nothing.
 */
export class Operand {
  /** Of a built-in class, with narrow formats as their bits. Undefined for a number. */
  array: Elements | undefined = undefined;
  /** The number, or else the array as the user gave it. */
  source: unknown = undefined;
  /** What `arrayKind` says of the source. */
  kind = "";
  offset = 0;
  stride = 1;
  length = 0;
  rowStride = 0;
  rows = 1;
  isMatrix = false;
  precision: number = Precision.NONE;
  /** Set if the elements are to be widened or narrowed on their way. */
  packing: Packing | undefined = undefined;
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
    this.rowStride = this.length;
  }

  /** Sees a single row as several. */
  reshape(rows: number, columns: number): void {
    this.rows = rows;
    this.length = columns;
    this.rowStride = columns * this.stride;
  }

  readInput(value: unknown, port: Port, caller: string): void {
    const { kind } = port.format;
    if (typeof value === "number" || (typeof value === "bigint" && kind === "integer")) {
      this.array = undefined;
      this.source = value; // A choice between this and another number would box it anew.
      if (kind !== "float") {
        checkInteger(value, port, caller);
        this.source = asStored(value, port);
      }
      this.precision = Precision.NONE;
      this.rows = this.length = 1;
      this.isMatrix = false;
      return;
    }
    if (!this.readArray(value, port, caller)) {
      const expected = `${kind === "float" ? "a number" : "an integer"} or an array of them`;
      throw misuse(caller, port.name, expected, describe(value));
    }
    if (kind === "float") this.checkFloats(port, caller);
    else if (kind === "integer") this.checkIntegers(port, caller);
    else this.checkOwnKind(port, caller);
  }

  /** With `integers`, a floating-point result may go to an array of integers too. */
  readOutput(value: unknown, port: Port, caller: string, integers = false): void {
    const isArray = this.readArray(value, port, caller);
    if (port.format.kind !== "float") return this.checkOwnKind(port, caller);
    const { kind } = this;
    this.packing = packingOf(kind);
    if (isArray && (kind === "Float64Array" || kind === "Float32Array" || this.packing)) {
      this.precision = precisionOfKind(kind);
    } else if (
      !(integers ? kind !== "Uint16Array" && kind in INTEGER_RANGES : kind === "Uint8ClampedArray")
    ) {
      const whole = integers ? "an array of integers up to 32 bits" : "Uint8ClampedArray";
      const cure = kind === "Uint16Array" ? "; asHalf(a) or asBfloat16(a) marks its format" : "";
      const expected = `a Float64Array, Float32Array, Float16Array, marked array such as HalfBits, or ${whole}`;
      throw misuse(caller, port.name, expected, describe(this.source) + cure);
    }
  }

  /** Fills in the fields, if `value` is an array of any kind or a view of one. */
  private readArray(value: unknown, { name }: Port, caller: string): boolean {
    const isBare = ArrayBuffer.isView(value); // Much quicker than an `instanceof` that fails.
    const view = !isBare && value instanceof Strided ? value : undefined;
    const table = !isBare && value instanceof Matrix ? value : undefined;
    const source = (this.source = (view ?? table)?.array ?? value) as Elements;
    const kind = (this.kind = Array.isArray(source) ? "plain" : (arrayKind(source) ?? ""));
    if (kind === "") return false;
    if (kind.endsWith("Bits")) borrowPacking(source, kind);
    const length = lengthOf(source);
    if (length === 0 && kind !== "plain" && isDetached(source))
      throw misuse(caller, name, "an array that has its buffer", `${describe(source)} over a detached one`);
    if (view) checkWithin(view, caller);
    if (table && table.rows > 0 && length < (table.rows - 1) * table.rowStride + table.columns)
      throw misuse(caller, name, "a matrix within its array", `one that has shrunk to ${length}`, RangeError);
    this.array = kind === "plain" ? source : baseView(source);
    this.offset = view ? view.offset : 0;
    this.stride = view ? view.stride : 1;
    this.length = view ? view.length : table ? table.columns : length;
    this.rowStride = table ? table.rowStride : 0;
    this.rows = table ? table.rows : 1;
    this.isMatrix = table !== undefined;
    this.precision = Precision.NONE;
    this.packing = undefined;
    this.needsConversion = false;
    return true;
  }

  private checkFloats(port: Port, caller: string): void {
    const { kind } = this;
    if (kind === "Uint16Array") {
      const cures =
        "use asHalf(a) or asBfloat16(a) if it holds such bits, or Float32Array.from(a) if it holds integers";
      throw misuse(caller, port.name, "an array of numbers", `a bare Uint16Array; ${cures}`);
    }
    this.precision = precisionOfKind(kind);
    this.packing = packingOf(kind);
    this.needsConversion = isBigKind(kind);
    if (kind === "plain") this.snapshotFloats(port, caller);
  }

  /** A plain array's getters may call the library, so it is read once, before any tile is filled. */
  private snapshotFloats(port: Port, caller: string): void {
    const { offset, stride, length, rows, rowStride } = this;
    const values = this.source as unknown[];
    const copy = this.snapshot?.length === rows * length ? this.snapshot : new Float64Array(rows * length);
    if (copy.length <= KEPT_SNAPSHOT) this.snapshot = copy;
    for (let row = 0, i = 0; row < rows; row++) {
      for (let at = offset + row * rowStride, end = i + length; i < end; i++, at += stride) {
        const value = values[at];
        if (typeof value !== "number")
          throw misuse(caller, `${port.name}[${at}]`, "a number", at in values ? describe(value) : "a hole");
        copy[i] = value;
      }
    }
    this.adopt(copy);
  }

  private checkIntegers(port: Port, caller: string): void {
    const { kind, offset, stride, length, rows, rowStride } = this;
    const array = this.array!;
    const range = INTEGER_RANGES[kind];
    const { format } = port;
    this.needsConversion =
      isBigKind(kind) !== (format.bytes === 8) || (port.max === Infinity && !(range?.[1] <= format.max));
    if (kind === format.arrayName ? port.max >= format.max : range?.[0] >= port.min && range[1] <= port.max)
      return;
    if (isBigKind(kind) && port.min <= I64.min && port.max >= U64.max) return;

    const packing = packingOf(kind);
    const copy = kind === "plain" || packing ? new format.Array(rows * length) : undefined;
    for (let row = 0, i = 0; row < rows; row++) {
      for (let at = offset + row * rowStride, end = i + length; i < end; i++, at += stride) {
        const value = packing ? packing.valueOf(array[at]) : array[at];
        checkInteger(value, port, caller, at);
        if (copy) copy[i] = asStored(value, port);
      }
    }
    if (copy) {
      this.adopt(copy);
      this.needsConversion = false;
    }
  }

  private checkOwnKind({ name, format }: Port, caller: string): void {
    if (this.kind === format.arrayName || packingOf(this.kind)?.format === format) return;
    const marked = format === F16 ? "HalfBits, a Float16Array" : format.marked;
    const expected = (marked ? `${marked} or ` : "") + describe(new format.Array());
    throw misuse(caller, name, expected, describe(this.source));
  }
}
