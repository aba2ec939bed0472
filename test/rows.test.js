import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { strided } from "lanemath";
import { fuse, matrix } from "lanemath/fuse";
import { createPool } from "lanemath/parallel";
import { Random } from "../tools/reference/random.ts";
import { firstDifference, formulas, REDUCTIONS, refusingToCompile, variablesFor } from "./formulas.js";

const expectSame = (got, wanted) => expect(firstDifference(got, wanted)).toBeNull();
const pool = await createPool({ threads: 3 });
afterAll(() => pool.close());

const types = fc.constantFrom(Float64Array, Float32Array);
const widths = fc.constantFrom(
  1,
  2,
  3,
  4,
  5,
  7,
  8,
  9,
  10,
  17,
  32,
  40,
  100,
  767,
  768,
  1025,
  2049,
  4095,
  4096,
  4097,
  9001,
);

/** The rows of a dense array, with NaN between them and nothing after the last. */
function padded(dense, columns, padding) {
  const rows = dense.length / columns;
  const array = new dense.constructor(Math.max(rows * (columns + padding) - padding, 0)).fill(NaN);
  for (let row = 0; row < rows; row++) array.set(rowOf(dense, columns, row), row * (columns + padding));
  return matrix(array, columns, columns + padding);
}

const rowOf = (dense, columns, row) => dense.subarray(row * columns, (row + 1) * columns);

/** Gives axis=1 to each reduction: a call of one of these names with one operand. */
function alongRows(text) {
  const open = [];
  return text.replace(/(\w*)\(|[,)]/g, (token, name) => {
    if (name !== undefined) open.push(Object.hasOwn(REDUCTIONS, name) || /^(var|std|logsumexp)$/.test(name));
    else if (token === ",") open[open.length - 1] = false;
    else if (open.pop()) return ", axis=1)";
    return token;
  });
}

test("each row has the bits of the same formula on that row alone, on one thread and on the pool", async () => {
  const wrappers = fc.constantFrom(
    "F + x",
    "var(F + x)",
    "(x - mean(x)) / std(F + y)",
    "logsumexp(F + x) + argmax(z)",
    "e = exp(F - x); e / sum(e)",
  );
  const property = fc.asyncProperty(
    formulas,
    wrappers,
    types,
    widths,
    fc.constantFrom(0, 0, 1, 5),
    fc.boolean(),
    async (formula, wrapper, Type, columns, padding, isLarge) => {
      const text = wrapper.replace("F", formula.text);
      const rows = isLarge ? Math.ceil(20000 / columns) : 3;
      const { x, z, k } = variablesFor(Type, rows * columns);
      const { y } = variablesFor(Type, columns);
      const alone = fuse(text);
      const onRow = (row) => alone({ x: rowOf(x, columns, row), y, z: rowOf(z, columns, row), k });
      const variables = { x: padded(x, columns, padding), y, z: matrix(z, columns), k };
      const whole = fuse(alongRows(text));
      let first;
      try {
        first = onRow(0);
      } catch (error) {
        return void expect(() => whole(variables)).toThrow(error.message.slice(0, 12));
      }
      const wanted = typeof first === "number" ? new Float64Array(rows) : new Type(rows * columns);
      for (let row = 0; row < rows; row++)
        wanted.set(typeof first === "number" ? [onRow(row)] : onRow(row), (row * wanted.length) / rows);
      expectSame(whole(variables), wanted);
      expectSame(await pool.run(whole, variables), wanted);
      expectSame(
        refusingToCompile(() => fuse(alongRows(text))(variables)),
        wanted,
      );
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 250 });
});

describe("against plain tables of small integers, whose sums are exact", () => {
  const table = (rows, columns, at) => ({ rows, columns, at });
  const cells = ({ rows, columns, at }) =>
    Float64Array.from({ length: rows * columns }, (_, k) => at(Math.floor(k / columns), k % columns));
  const settled = (t) => {
    const values = cells(t);
    return table(
      t.rows,
      t.columns,
      (i, j) => values[(t.rows > 1 ? i : 0) * t.columns + (t.columns > 1 ? j : 0)],
    );
  };
  const both = (f, a, b) =>
    settled(
      table(Math.max(a.rows, b.rows), Math.max(a.columns, b.columns), (i, j) => f(a.at(i, j), b.at(i, j))),
    );
  function reduced(name, axis, t) {
    const along = (i, j) =>
      cells(
        axis === 0
          ? table(t.rows, 1, (r) => t.at(r, j))
          : axis === 1
            ? table(1, t.columns, (_, c) => t.at(i, c))
            : t,
      );
    return settled(
      table(axis === 1 ? t.rows : 1, axis === 0 ? t.columns : 1, (i, j) => REDUCTIONS[name](along(i, j))),
    );
  }

  const { trees } = fc.letrec((tie) => ({
    trees: fc.oneof(
      { maxDepth: 4, depthSize: "large" },
      fc
        .constantFrom("A", "B", "row", "column")
        .map((name) => ({ text: name, value: (tables) => tables[name] })),
      fc
        .tuple(
          fc.constantFrom(["+", (a, b) => a + b], ["-", (a, b) => a - b], ["<", (a, b) => +(a < b)]),
          tie("trees"),
          tie("trees"),
        )
        .map(([[operator, f], a, b]) => ({
          text: `(${a.text} ${operator} ${b.text})`,
          value: (tables) => both(f, a.value(tables), b.value(tables)),
        })),
      fc
        .tuple(
          fc.constantFrom("sum", "min", "max", "size", "argmin", "argmax"),
          fc.constantFrom(0, 1, undefined),
          tie("trees"),
        )
        .map(([name, axis, a]) => ({
          text: `${name}(${a.text}${axis === undefined ? "" : `, axis=${axis}`})`,
          value: (tables) => reduced(name, axis, a.value(tables)),
        })),
    ),
  }));

  test("broadcasting, and reductions along either axis or both", async () => {
    const shapes = fc.constantFrom(
      [2, 2],
      [5, 3],
      [3, 5],
      [9001, 3],
      [4097, 5],
      [31, 1000],
      [300, 40],
      [5, 4097],
      [3, 9001],
    );
    const property = fc.asyncProperty(
      fc.array(trees, { minLength: 1, maxLength: 2 }),
      shapes,
      types,
      async (parts, [rows, columns], Type) => {
        const random = new Random(rows);
        const draw = (r, c) => settled(table(r, c, () => random.integer(-99, 99)));
        const tables = {
          A: draw(rows, columns),
          B: draw(rows, columns),
          row: draw(1, columns),
          column: draw(rows, 1),
        };
        const dense = (name) => new Type(cells(tables[name]));
        const variables = {
          A: matrix(dense("A"), columns),
          B: padded(dense("B"), columns, 2),
          row: dense("row"),
          column: padded(dense("column"), 1, 1),
        };
        // With f64 nothing is rounded. The first result makes sure that there is a matrix.
        const formula = fuse(`[A, ${parts.map(({ text }) => text)}]`, { precision: "f64" });
        let results;
        try {
          results = formula(variables);
        } catch (error) {
          fc.pre(!/two readings/.test(error.message));
          throw error;
        }
        for (const got of [results, await pool.run(formula, variables)]) {
          parts.forEach(({ value }, k) => {
            const result = typeof got[k + 1] === "number" ? Float64Array.of(got[k + 1]) : got[k + 1];
            expectSame(result, new result.constructor(cells(value(tables))));
          });
        }
      },
    );
    await fc.assert(property, { seed: 16, numRuns: 120 });
  });
});

test.each([
  [9001, 3],
  [40, 1001],
  [7, 9001],
])("over %i × %i, no bit depends on threads, and no axis means row order", async (rows, columns) => {
  const { x } = variablesFor(Float64Array, rows * columns, true);
  const formula = fuse("[sum(x), var(x), sum(x, axis=0), std(x, axis=0), logsumexp(x, axis=0)]");
  const alone = formula({ x: matrix(x, columns) });
  expect(alone.slice(0, 2)).toEqual(fuse("[sum(x), var(x)]")({ x }));
  expect(await pool.run(formula, { x: matrix(x, columns) })).toEqual(alone);
});

test.each(
  [0, 1e8, 1e15].flatMap((mean) => [
    [mean, 10],
    [mean, 9001],
  ]),
)("the variance about %d of %i elements keeps its digits", (mean, count) => {
  const random = new Random(count);
  const x = Float64Array.from({ length: count }, () => mean + random.integer(-40, 40) / 8);
  const eighths = Array.from(x, (value) => BigInt(8 * value));
  const [sum, squares] = [1n, 2n].map((power) => eighths.reduce((total, n) => total + n ** power, 0n));
  const exact = Number(BigInt(count) * squares - sum * sum) / (64 * count * (count - 1));
  const twice = Float64Array.from({ length: 2 * count }, (_, i) => x[i >> 1]);
  const got = [
    fuse("var(x, ddof=1)")({ x }),
    ...fuse("var(x, axis=1, ddof=1)")({ x: matrix(x, count) }),
    ...fuse("var(x, axis=0, ddof=1)")({ x: matrix(twice, 2) }),
  ];
  // What is left is the rounding of a block's 4,096 additions, which does not grow with the mean.
  for (const each of got) expect(Math.abs(each / exact - 1)).toBeLessThan(1e-13);
});

describe("out", () => {
  test.each([3, 5000])("may overlap any operand, a broadcast row included, at width %i", (columns) => {
    const { x } = variablesFor(Float32Array, 3000 * 5 + 15000);
    for (const text of ["x * row + 1", "e = exp(x - row); e / sum(e, axis=1)", "x - mean(x, axis=0) * row"]) {
      const formula = fuse(text);
      const wanted = formula({ x: matrix(x, columns), row: x.slice(0, columns) });
      const copy = x.slice();
      formula({ x: matrix(copy, columns), row: copy.subarray(0, columns) }, matrix(copy, columns));
      expectSame(copy, wanted);
    }
    const sums = fuse("sum(x, axis=1)");
    const copy = x.slice();
    expectSame(
      sums({ x: matrix(copy, columns) }, copy.subarray(-x.length / columns)),
      new Float32Array(sums({ x: matrix(x, columns) })),
    );
  });

  test("keeps its padding, and may be strided or hold integers", () => {
    const x = matrix([1, 9, "padding", 4, 3], 2, 3);
    expect(fuse("2 * x")({ x }, matrix(new Int8Array(7).fill(7), 2, 4)).array).toEqual(
      Int8Array.of(2, 18, 7, 7, 8, 6, 7),
    );
    expect(fuse("argmax(x, axis=-1)")({ x }, strided(new Int32Array(2), -1)).array).toEqual(
      Int32Array.of(0, 1),
    );
  });

  test("of reduced values plays no part in the precision", () => {
    const x = matrix(Float32Array.of(0.1, 0.2), 2);
    const formula = fuse("sum(x / 3, axis=1)");
    expect(formula({ x }, new Float64Array(1))).toEqual(formula({ x }));
    expect(formula({ x })[0]).toBe(Math.fround(x.array[0] / 3) + Math.fround(x.array[1] / 3));
  });
});

test("no rows, one row, and matrices of different shapes", () => {
  const statistics = fuse("[x + 1, sum(x, axis=1), sum(x, axis=0), sum(mean(x, axis=1))]");
  const D = (...values) => Float64Array.of(...values);
  expect(statistics({ x: matrix([], 2) })).toEqual([D(), D(), D(0, 0), 0]);
  expect(statistics({ x: matrix([1, 3], 2) })).toEqual([D(2, 4), D(4), D(1, 3), 2]);
  expect(
    fuse("max(a, axis=1) - mean(b, axis=1)")({
      a: matrix([1, 2, 3, 4], 2),
      b: matrix([1, 1, 1, 2, 2, 2], 3),
    }),
  ).toEqual(D(1, 2));
});

test("misuse names its cause, before anything is written", () => {
  const out = new Float64Array(6).fill(7);
  const A = matrix(new Float64Array(6), 3);
  for (const [misuse, Type, message] of [
    [() => fuse("2 * A + q")({ A, q: [1, 2] }, out), RangeError, "A (2 × 3) and q (length 2)"],
    [
      () => fuse("x - sum(x, axis=1)")({ x: out }, out),
      TypeError,
      "matrix(array, columns), got x (length 6)",
    ],
    [() => fuse("A / sum(w, axis=1)")({ A, w: matrix([1, 2], 1) }, out), TypeError, "two readings"],
    [() => fuse("A")({ A }, matrix(out, 2)), RangeError, "2 × 3, got 3 × 2"],
    [() => fuse("sum(A, axis=1)")({ A }, out), RangeError, "2 × 1, got 6"],
    [() => matrix(out, 4), RangeError, "2 are left over"],
    [() => matrix(out, 0), RangeError, "columns must be a positive integer"],
    [() => matrix(out, 3, 2), RangeError, "rowStride must be at least"],
    [() => matrix({ data: out }, 3), TypeError, "pass its .data"],
  ]) {
    expect(misuse).toThrow(Type);
    expect(misuse).toThrow(message);
  }
  expect(new Set(out)).toEqual(new Set([7]));
});
