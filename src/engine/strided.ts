import { checkViewable, describe, lengthOf } from "./arrays.ts";

/** Every stride-th element of an array, as `strided` makes it. */
export class Strided<A extends ArrayLike<unknown> = ArrayLike<unknown>> {
  readonly array: A;
  readonly stride: number;
  readonly offset: number;
  readonly length: number;

  /** @internal */
  constructor(array: A, stride: number, offset: number, length: number) {
    this.array = array;
    this.stride = stride;
    this.offset = offset;
    this.length = length;
    Object.freeze(this);
  }
}

/** Throws unless the view lies within its array, which may have shrunk since the view was made. */
export function checkWithin({ array, stride, offset, length }: Strided, caller: string): void {
  const size = lengthOf(array);
  const last = offset + (length - 1) * stride;
  // An empty view may start at the end, or at any field of a first record that is not there.
  const within =
    length === 0
      ? offset >= 0 && offset <= Math.max(size, Math.abs(stride) - 1)
      : Math.min(offset, last) >= 0 && Math.max(offset, last) < size;
  if (!within || length < 0) {
    throw new RangeError(
      `${caller}: a strided view must stay within its array of ${size}, got offset ${offset}, stride ${stride} and length ${length}`,
    );
  }
}

function checkInteger(name: string, value: unknown): void {
  if (Number.isInteger(value)) return;
  throw new (typeof value === "number" ? RangeError : TypeError)(
    `strided: ${name} must be an integer, got ${describe(value)}`,
  );
}

/**
 * Views every `stride`-th element of an array, as an operand or as `out`, without copying it.
 *
 * @param stride - Any integer but 0. A negative one walks backwards.
 * @param offset - The index of the first element: by default 0, or the last index for a negative stride.
 * @param length - By default, all the elements that fit.
 * @example
 * const ys = strided(xy, 2, 1);
 * log(ys, ys);
 */
export function strided<A extends ArrayLike<number | bigint>>(
  array: A,
  stride: number,
  offset?: number,
  length?: number,
): Strided<A> {
  if (arguments.length > 4)
    throw new TypeError(`strided: expected at most 4 arguments, got ${arguments.length}`);
  checkViewable(array, "strided");
  const size = lengthOf(array);
  checkInteger("stride", stride);
  if (stride === 0) throw new RangeError("strided: stride must be positive or negative, got 0");
  if (offset === undefined) offset = stride > 0 ? 0 : Math.max(size - 1, 0);
  checkInteger("offset", offset);
  const room = stride > 0 ? size - offset : size && offset + 1;
  if (length === undefined) length = Math.max(Math.ceil(room / Math.abs(stride)), 0);
  checkInteger("length", length);

  const view = new Strided(array, stride, offset, length);
  checkWithin(view, "strided");
  return view;
}
