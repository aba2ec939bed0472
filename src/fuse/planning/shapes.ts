/**
 * Gives each node its shape, by NumPy's broadcasting.
 *
 * Sizes themselves are left out, so that one plan serves all calls whose sizes agree in the same places.
 */
import type { Graph, Node } from "../language/graph.ts";

/** ONE, or else 8 times the index of a size among a call's distinct ones, plus the flags below. */
export type Dimension = number;
export const ONE: Dimension = 0;
/** A row of this length does not lie whole in a tile. */
export const LONG = 1;
export const EMPTY = 2;
/** A matrix's rows of this length are whole groups of vectors, and worth a loop each. */
export const WIDE = 4;

export const sizeOf = (dimension: Dimension, sizes: readonly number[]): number => sizes[dimension >> 3];

export interface Shape {
  readonly rows: Dimension;
  readonly columns: Dimension;
}

export const SCALAR: Shape = { rows: ONE, columns: ONE };

export const areAlike = (a: Shape, b: Shape): boolean => a.rows === b.rows && a.columns === b.columns;

/** How a variable was given. */
export const Form = { NUMBER: 0, FLAT: 1, MATRIX: 2 } as const;

/** For each variable in turn: its form, its rows and its columns. */
export type Layout = readonly number[];

export interface NodeShape extends Shape {
  /** Whether it depends on an array other than through a reduction. If not, it is f64. */
  readonly isArray: boolean;
  /** The axes that no reduction has removed: bit 0 for that of the rows, and bit 1 for that of the columns. */
  readonly axes: number;
  readonly hasMatrix: boolean;
  /** The variables that gave it its rows and its columns, for messages. */
  readonly witnesses: readonly [rows: number, columns: number];
}

const NUMBER: NodeShape = { ...SCALAR, isArray: false, axes: 0, hasMatrix: false, witnesses: [-1, -1] };

/** Those whose result changes if a value is first broadcast. */
const COUNTING = ["sum", "size", "logsumexp"];

/** The nodes that the results depend on. */
function neededNodes({ nodes, results }: Graph): boolean[] {
  const isNeeded = nodes.map(() => false);
  for (const node of results) isNeeded[node] = true;
  for (let node = nodes.length - 1; node >= 0; node--)
    if (isNeeded[node]) for (const operand of nodes[node].operands) isNeeded[operand] = true;
  return isNeeded;
}

/** Throws where shapes do not fit. `sizes` serves only the messages. Nodes that no result needs are left out. */
export function inferShapes(
  graph: Graph,
  layout: Layout,
  sizes: readonly number[],
  caller: string,
): NodeShape[] {
  const variables = graph.inputs.map((_, k): NodeShape => {
    const [form, rows, columns] = layout.slice(3 * k, 3 * k + 3);
    if (form === Form.NUMBER) return NUMBER;
    return { rows, columns, isArray: true, axes: 3, hasMatrix: form === Form.MATRIX, witnesses: [k, k] };
  });
  const hasArrays = variables.some(({ isArray }) => isArray);
  const hasMatrix = variables.some((variable) => variable.hasMatrix);
  const hasLongerRows = variables.some(({ columns }) => columns !== ONE && !(columns & EMPTY));

  function named(input: number): string {
    const { rows, columns, hasMatrix: isMatrix } = variables[input];
    const shape = isMatrix
      ? `${sizeOf(rows, sizes)} × ${sizeOf(columns, sizes)}`
      : `length ${sizeOf(columns, sizes)}`;
    return `${graph.inputs[input].name} (${shape})`;
  }

  function broadcast(a: NodeShape, b: NodeShape): NodeShape {
    const [rows, columns] = (["rows", "columns"] as const).map((axis, k) => {
      if (a[axis] === ONE || b[axis] === ONE || a[axis] === b[axis]) return a[axis] === ONE ? b : a;
      throw new RangeError(
        `${caller}: the shapes of ${named(a.witnesses[k])} and ${named(b.witnesses[k])} do not fit`,
      );
    });
    return {
      rows: rows.rows,
      columns: columns.columns,
      isArray: a.isArray || b.isArray,
      axes: a.axes | b.axes,
      hasMatrix: a.hasMatrix || b.hasMatrix,
      witnesses: [rows.witnesses[0], columns.witnesses[1]],
    };
  }

  function reduced({ reduction, axis }: Node & { kind: "reduction" }, operand: NodeShape): NodeShape {
    if (axis !== undefined && !hasMatrix) {
      const given = variables.flatMap(({ isArray }, k) => (isArray ? [named(k)] : [])).slice(0, 4);
      throw new TypeError(
        `${caller}: ${reduction} with axis= needs a variable made by matrix(array, columns), got ${given.join(", ") || "only numbers"}`,
      );
    }
    const removed = axis === undefined ? 3 : 1 << axis;
    const isNumber = hasArrays && !(operand.axes & removed);
    const isLone =
      hasLongerRows && operand.columns === ONE && (axis === 1 || (axis === undefined && !operand.hasMatrix));
    if (COUNTING.includes(reduction) && (isNumber || isLone)) {
      throw new TypeError(
        `${caller}: ${reduction} of ${isNumber ? "a number beside arrays" : "one element beside longer rows"} has two readings; ` +
          "give it a full array, or multiply by size(x)",
      );
    }
    return {
      ...operand,
      rows: removed & 1 ? ONE : operand.rows,
      columns: removed & 2 ? ONE : operand.columns,
      isArray: false,
      axes: operand.axes & ~removed,
    };
  }

  const shapes: NodeShape[] = [];
  neededNodes(graph).forEach((isNeeded, index) => {
    if (!isNeeded) return;
    const node = graph.nodes[index];
    const operands = node.operands.map((operand) => shapes[operand]);
    if (node.kind === "variable") shapes[index] = variables[node.input];
    else if (node.kind === "reduction") shapes[index] = reduced(node, operands[0]);
    else shapes[index] = operands.length > 0 ? operands.reduce(broadcast) : NUMBER;
  });
  return shapes;
}
