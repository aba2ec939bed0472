/**
 * Schedules a graph, once it is known which inputs are arrays and in what precision.
 *
 * A node is a number unless it depends on an array other than through a reduction. Its level is the number of
 * passes over the data that must come first. At each level the numbers are computed, and then one pass feeds the
 * reductions that are ready or, at the last level, writes the result.
 */
import type { Graph } from "./graph.ts";
import { layOutPass, type Pass } from "./pass.ts";

/** Which inputs are arrays, and whether the work is in f32. */
export interface Shape {
  readonly isArray: readonly boolean[];
  readonly isSingle: boolean;
}

export interface Level {
  /** The nodes that are numbers, in order. */
  readonly numbers: number[];
  /** The reductions of this level's pass, or the result. */
  readonly targets: number[];
  pass?: Pass;
}

/** Each pass computes its operands afresh, so thousands of passes could take gigabytes to keep. */
const KEPT_STEPS = 200_000;

/** The nodes that the targets depend on, themselves included, in order. It does not look behind a `leaf`. */
export function dependencies(
  { nodes }: Graph,
  targets: number[],
  isLeaf: (node: number) => boolean,
): number[] {
  const found = new Set(targets);
  for (const node of found) {
    if (!isLeaf(node)) for (const operand of nodes[node].operands) found.add(operand);
  }
  return [...found].sort((a, b) => a - b);
}

export class Plan {
  readonly graph: Graph;
  readonly shape: Shape;
  readonly levels: Level[] = [];
  /** For each node, whether it is an array. */
  readonly isArray: boolean[] = [];
  private keptSteps = 0;

  constructor(graph: Graph, shape: Shape) {
    this.graph = graph;
    this.shape = shape;
    const levelOf: number[] = [];
    const at = (level: number): Level => (this.levels[level] ??= { numbers: [], targets: [] });
    for (const node of dependencies(graph, [graph.result], () => false)) {
      const { operands, input, reduction } = graph.nodes[node];
      const hasArray =
        input === undefined ? operands.some((operand) => this.isArray[operand]) : shape.isArray[input];
      const level = Math.max(0, ...operands.map((operand) => levelOf[operand]));
      const needsPass = hasArray && reduction !== undefined;
      this.isArray[node] = hasArray && !needsPass;
      levelOf[node] = needsPass ? level + 1 : level;
      if (needsPass) at(level).targets.push(node);
      else if (!hasArray && operands.length > 0) at(level).numbers.push(node);
    }
    if (this.isArray[graph.result]) at(levelOf[graph.result]).targets.push(graph.result);
  }

  passAt(index: number): Pass {
    return this.levels[index].pass ?? this.layOut(this.levels[index]);
  }

  private layOut(level: Level): Pass {
    const { targets } = level;
    const isTarget = new Set(targets);
    const order = dependencies(this.graph, targets, (node) => !this.isArray[node] && !isTarget.has(node));
    const pass = layOutPass(this, order, isTarget);
    this.keptSteps += order.length;
    if (this.keptSteps <= KEPT_STEPS) level.pass = pass;
    return pass;
  }
}
