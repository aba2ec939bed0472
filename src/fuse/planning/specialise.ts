/** Turns a graph into values, for one layout and one precision. */
import { routineOf } from "../../engine/define.ts";
import { F32, F64, type Format, type Grid } from "../../engine/formats.ts";
import { Precision, type Kernel, type Routine } from "../../engine/routine.ts";
import { nextafter } from "../../index.ts";
import type { Graph, Node } from "../language/graph.ts";
import { asFloat, asIntegers, asOperand } from "./conversions.ts";
import { INLINED, OPERATORS } from "./operators.ts";
import { REDUCERS } from "./reductions.ts";
import { areAlike, ONE, type NodeShape } from "./shapes.ts";
import { Values, type Value } from "./values.ts";

/** What a plan depends on, beside the layout. */
export interface Settings {
  /** That of the work on arrays. */
  readonly precision: number;
  /** For a formula of halves, or of another narrow format, the values that it has. */
  readonly grid: Grid | undefined;
  /** For each result, the kind of its `out` if that holds integers, and otherwise "". */
  readonly integerKinds: readonly string[];
  /** Whether `out` has the format of the work, and may hold an intermediate array between the last two passes. */
  readonly mayKeep: boolean;
}

const STEPPER = routineOf(nextafter)!.kernels[Precision.DOUBLE].loop;

/** A narrow format is computed in f64 and rounded at the end, but a step to the next value has to be its own. */
function kernelOf(routine: Routine, isArray: boolean, { precision, grid }: Settings): Kernel {
  const double = routine.kernels[Precision.DOUBLE];
  if (!isArray) return double;
  if (grid && double.loop === STEPPER) return routine.onGrid?.(grid) ?? double;
  return precision === Precision.SINGLE ? routine.kernels[precision] : double;
}

/** The value of each result. */
export function specialise(graph: Graph, shapes: readonly NodeShape[], settings: Settings): Value[] {
  const values = new Values();
  const work = settings.precision === Precision.SINGLE ? F32 : F64;
  const valueOf: Value[] = [];
  /** What a kernel gave, before it took the formula's precision. */
  const exactOf: Value[] = [];

  function call(
    index: number,
    { routine, result, operands }: Node & { kind: "function" },
    format: Format,
  ): Value {
    const kernel = kernelOf(routine, shapes[index].isArray, settings);
    const guards: Value[] = [];
    const ready = operands.map((node, k) =>
      asOperand(values, valueOf[node], exactOf[node], kernel.operands[k], shapes[index], guards),
    );
    const { source } = ready.at(-1)!;
    const loop = (source.kind === "literal" && kernel.shortcuts?.get(source.number)) || kernel.loop;
    const first =
      INLINED.get(loop)?.(values, ...ready) ??
      values.call(
        loop,
        ready,
        kernel.results.map((port) => port.format),
      );
    const exact = result === 0 ? first : values.second(first);
    if (guards.length === 0) exactOf[index] = exact;
    return guards.reduce(
      (value, guard) => {
        const test = asFloat(values, guard, format);
        return values.apply("or", [value, values.apply("ne", [test, test])]);
      },
      asFloat(values, exact, format),
    );
  }

  function build(index: number, node: Node, shape: NodeShape): Value {
    const format = shape.isArray ? work : F64;
    switch (node.kind) {
      case "number":
        return values.literal(node.value, F64);
      case "variable": {
        const port = graph.inputs[node.input];
        const own = port.format.kind === "float" ? format : port.format;
        return shape.isArray ? values.array(node.input, own, shape) : values.number(node.input, own);
      }
      case "operator":
        return OPERATORS[node.operator](
          values,
          ...node.operands.map((each) => asFloat(values, valueOf[each], format)),
        );
      case "function":
        return call(index, node, format);
      case "reduction": {
        const operand = valueOf[node.operands[0]];
        // A lone column is one run of elements.
        const axis = node.axis === 0 && operand.shape.columns === ONE ? undefined : node.axis;
        const value = REDUCERS[node.reduction](values, operand, axis, node.ddof);
        return areAlike(value.shape, shape) ? value : values.apply("or", [value, value], F64, shape);
      }
    }
  }

  shapes.forEach((shape, index) => (valueOf[index] = build(index, graph.nodes[index], shape)));
  return graph.results.map((node, k) =>
    settings.integerKinds[k] ? asIntegers(values, valueOf[node], settings.integerKinds[k]) : valueOf[node],
  );
}
