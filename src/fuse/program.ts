/** A parsed formula, with what has been worked out for the kinds of call that it has met. */
import { describe, isRecord } from "../engine/arrays.ts";
import { buildGraph, type Graph } from "./language/graph.ts";
import { BLOCK_LENGTH } from "./planning/folds.ts";
import { makePlan, type Plan } from "./planning/plan.ts";
import { inferShapes, type Layout, type NodeShape } from "./planning/shapes.ts";
import type { Settings } from "./planning/specialise.ts";

/** A formula is seldom called in more ways than this. */
const KEPT = 16;

/** A mistyped option, or an array in the place of the options, would otherwise be ignored without a word. */
export function checkOptions(options: unknown, known: readonly string[], caller: string, cure = ""): void {
  const isObject = isRecord(options) || Object.prototype.toString.call(options) === "[object Object]";
  const unknown = isObject ? Object.keys(options!).find((key) => !known.includes(key)) : describe(options);
  if (unknown !== undefined)
    throw new TypeError(
      `${caller}: the options must be an object with any of { ${known.join(", ")} }, got ${unknown}${cure}`,
    );
}

function areEqual(a: readonly unknown[], b: readonly unknown[]): boolean {
  for (let k = 0; k < a.length; k++) if (a[k] !== b[k]) return false;
  return true;
}

/** A formula for one layout of its variables. */
export class Shaped {
  readonly layout: Layout;
  /** The shape of each result. */
  readonly results: readonly NodeShape[];
  private readonly graph: Graph;
  private readonly shapes: readonly NodeShape[];
  private readonly plans: { settings: Settings; plan: Plan }[] = [];

  constructor(graph: Graph, layout: Layout, sizes: readonly number[], caller: string) {
    this.graph = graph;
    this.layout = [...layout];
    this.shapes = inferShapes(graph, layout, sizes, caller);
    this.results = graph.results.map((node) => this.shapes[node]);
  }

  planFor(wanted: Settings): Plan {
    for (let k = 0; k < this.plans.length; k++) {
      const { settings, plan } = this.plans[k];
      const isAlike =
        settings.precision === wanted.precision &&
        settings.mayKeep === wanted.mayKeep &&
        settings.grid?.epsilon === wanted.grid?.epsilon;
      if (isAlike && areEqual(settings.integerKinds, wanted.integerKinds)) return plan;
    }
    const settings = { ...wanted, integerKinds: [...wanted.integerKinds] };
    const plan = makePlan(this.graph, this.shapes, settings);
    this.plans.length = Math.min(this.plans.unshift({ settings, plan }), KEPT);
    return plan;
  }
}

export class Program {
  readonly text: string;
  readonly graph: Graph;
  /** Whether it computes in f64 whatever its arrays are. */
  readonly isDouble: boolean;
  /** The longest row that lies whole in a tile. It falls if a plan turns out to have less room. */
  rowLimit = BLOCK_LENGTH;
  private readonly shaped: Shaped[] = [];

  constructor(caller: string, text: unknown, functions: Record<string, unknown> = {}, isDouble = false) {
    if (typeof text !== "string")
      throw new TypeError(`${caller}: the formula must be a string, got ${describe(text)}`);
    this.text = text;
    this.graph = buildGraph(text, functions);
    this.isDouble = isDouble;
  }

  shapedFor(layout: Layout, sizes: readonly number[], caller: string): Shaped {
    const { shaped } = this;
    for (let k = 0; k < shaped.length; k++) if (areEqual(shaped[k].layout, layout)) return shaped[k];
    shaped.length = Math.min(shaped.unshift(new Shaped(this.graph, layout, sizes, caller)), KEPT);
    return shaped[0];
  }
}
