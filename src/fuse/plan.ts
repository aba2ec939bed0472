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
  /** Whether `out` has the precision of the work, and may hold an intermediate array between the last two passes. */
  readonly mayKeep: boolean;
}

export interface Level {
  /** The nodes that are numbers, in order. */
  readonly numbers: number[];
  /** The reductions of this level's pass, or the result. */
  readonly targets: number[];
  pass?: Pass;
}

/** Each pass computes its operands afresh, so thousands of passes could take gigabytes to keep. */
const CACHED_STEPS = 200_000;

/** The nodes that the targets depend on, themselves included, in order. It does not look behind a `leaf`. */
function dependencies({ nodes }: Graph, targets: number[], isLeaf: (node: number) => boolean): number[] {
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
  private readonly kept: number | undefined;
  private cachedSteps = 0;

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
    this.kept = shape.mayKeep ? this.findKept() : undefined;
  }

  passAt(index: number): Pass {
    return this.levels[index].pass ?? this.layOut(this.levels[index]);
  }

  /** What a pass reads or computes, in order. */
  private nodesOf({ targets }: Level, reloaded?: number): number[] {
    const isTarget = new Set(targets);
    return dependencies(
      this.graph,
      targets,
      (node) => node === reloaded || (!this.isArray[node] && !isTarget.has(node)),
    );
  }

  /**
   * The array that the last two passes both compute, if the last needs no other: e in `e / sum(e)`. Keeping it in
   * `out` saves computing it twice.
   */
  private findKept(): number | undefined {
    const { graph, isArray, levels } = this;
    if (levels.length < 2 || !isArray[graph.result]) return undefined;
    const computed = new Set(this.nodesOf(levels.at(-2)!));
    const isSource = (node: number): boolean => computed.has(node) || graph.nodes[node].input !== undefined;
    const needed = dependencies(graph, [graph.result], (node) => !isArray[node] || isSource(node));
    const [source, other] = needed.filter((node) => isArray[node] && isSource(node));
    const isResultOfFloats = graph.nodes[source].routine?.kernels[0].results[0].format.kind === "float";
    return other === undefined && isResultOfFloats ? source : undefined;
  }

  private layOut(level: Level): Pass {
    const isLast = level === this.levels.at(-1);
    const reloaded = isLast ? this.kept : undefined;
    const result = this.isArray[this.graph.result] ? this.graph.result : undefined;
    const written = isLast ? result : level === this.levels.at(-2) ? this.kept : undefined;
    const order = this.nodesOf(level, reloaded);
    const pass = layOutPass(this, { order, isTarget: new Set(level.targets), reloaded, written });
    this.cachedSteps += order.length;
    if (this.cachedSteps <= CACHED_STEPS) level.pass = pass;
    return pass;
  }
}
