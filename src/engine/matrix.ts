import { checkViewable, describe, lengthOf } from "./arrays.ts";

/** An array seen as rows, as `matrix` makes it. */
export class Matrix<A extends ArrayLike<unknown> = ArrayLike<unknown>> {
  readonly array: A;
  readonly rows: number;
  readonly columns: number;
  readonly rowStride: number;

  /** @internal */
  constructor(array: A, rows: number, columns: number, rowStride: number) {
    this.array = array;
    this.rows = rows;
    this.columns = columns;
    this.rowStride = rowStride;
    Object.freeze(this);
  }
}

function checkCount(name: string, value: unknown): void {
  if (Number.isSafeInteger(value) && (value as number) > 0) return;
  throw new (typeof value === "number" ? RangeError : TypeError)(
    `matrix: ${name} must be a positive integer, got ${describe(value)}`,
  );
}

/**
 * Views an array as rows, as a variable or as `out` of a formula, without copying it.
 *
 * @param rowStride - The distance from one row to the next, by default `columns`. The last row may lack its padding.
 * @throws RangeError if elements are left over.
 * @example
 * fuse("x / sum(x, axis=1)")({ x: matrix(counts, 10) });
 */
export function matrix<A extends ArrayLike<number | bigint>>(
  array: A,
  columns: number,
  rowStride: number = columns,
): Matrix<A> {
  if (arguments.length > 3)
    throw new TypeError(`matrix: expected at most 3 arguments, got ${arguments.length}`);
  checkViewable(array, "matrix");
  checkCount("columns", columns);
  checkCount("rowStride", rowStride);
  if (rowStride < columns)
    throw new RangeError(`matrix: rowStride must be at least columns, ${columns}, got ${rowStride}`);
  const length = lengthOf(array);
  const left = length % rowStride;
  if (left > 0 && left < columns) {
    throw new RangeError(
      `matrix: the array must hold whole rows of ${columns}, got ${length} elements, of which ${left} are left over`,
    );
  }
  return new Matrix(array, Math.ceil(length / rowStride), columns, rowStride);
}
