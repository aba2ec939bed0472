/** Groups values into passes over the data, in the order in which those must run. */
import { areAlike, type Shape } from "./shapes.ts";
import { isWithinTile, type Value } from "./values.ts";

/** An array that a pass reads or writes: a variable's, an output, or a temporary one between passes. */
export interface Location {
  readonly among: "inputs" | "outputs" | "temporaries";
  readonly index: number;
}

export interface Pass {
  readonly level: number;
  readonly shape: Shape;
  /** Whether it folds columns, and so must go down each strip of them before the next. */
  readonly isDownward: boolean;
  readonly writes: { value: Value; to: Location }[];
  /** The folds that span tiles. Each has two temporaries, from `index` on. */
  readonly tallies: { value: Value; index: number }[];
  /** A value that it reads back from the first output. */
  reloaded?: Value;
}

export interface Passes {
  readonly passes: Pass[];
  /** The index of each stored value's temporary. */
  readonly indexOf: ReadonlyMap<Value, number>;
  /** For each temporary, a value of its shape and format. */
  readonly temporaries: Value[];
}

/** The values that the roots are computed from, themselves included, in order. It does not look behind a leaf. */
export function dependencies(roots: readonly Value[], isLeaf: (value: Value) => boolean): Value[] {
  const found = new Set(roots);
  for (const value of found) if (!isLeaf(value)) for (const operand of value.operands) found.add(operand);
  return [...found].sort((a, b) => a.id - b.id);
}

/** What a pass has to compute in each tile. */
export const rootsOf = ({ writes, tallies }: Pass): Value[] => [
  ...writes.map(({ value }) => value),
  ...tallies.flatMap(({ value }) => value.operands),
];

export function groupPasses(results: readonly Value[], mayKeep: boolean): Passes {
  const passes = new Map<string, Pass>();
  function passFor(level: number, shape: Shape, isDownward = false): Pass {
    const key = `${level} ${shape.rows} ${shape.columns} ${isDownward}`;
    if (!passes.has(key)) passes.set(key, { level, shape, isDownward, writes: [], tallies: [] });
    return passes.get(key)!;
  }

  const indexOf = new Map<Value, number>();
  const temporaries: Value[] = [];
  const tallyOf = new Map<Value, number>();
  function store(value: Value): number {
    const fold = value.source.kind === "second" ? value.operands[0] : value;
    if (fold.source.kind !== "fold" || isWithinTile(fold.home!, fold.source.axis)) {
      const index = temporaries.push(value) - 1;
      passFor(value.level, value.home ?? value.shape).writes.push({
        value,
        to: { among: "temporaries", index },
      });
      return index;
    }
    if (!tallyOf.has(fold)) {
      tallyOf.set(fold, temporaries.push(fold, fold) - 2);
      passFor(fold.level, fold.home!, fold.source.axis === 0).tallies.push({
        value: fold,
        index: tallyOf.get(fold)!,
      });
    }
    return tallyOf.get(fold)! + Number(fold !== value);
  }

  const found = new Set(results);
  for (const value of found) {
    for (const operand of value.operands) found.add(operand);
    if (value.source.kind !== "stored") continue;
    found.add(value.source.value);
    indexOf.set(value, store(value.source.value));
  }

  // All results wait for the last level. So they share their steps, and an output may be an input.
  const last = results.reduce((level, value) => Math.max(level, value.level), 0);
  results.forEach((value, index) =>
    passFor(last, value.home ?? value.shape).writes.push({ value, to: { among: "outputs", index } }),
  );
  const ordered = [...passes.values()].sort((a, b) => a.level - b.level);
  if (mayKeep && results.length === 1) keepInOutput(ordered, results[0]);
  return { passes: ordered, indexOf, temporaries };
}

/**
 * Where the last two passes over the result's shape both compute one array, and the last needs no other, `out` holds
 * it in between: e in `e / sum(e)`.
 */
function keepInOutput(passes: Pass[], result: Value): void {
  const last = passes.at(-1)!;
  const earlier = passes.findLast((pass) => pass !== last && areAlike(pass.shape, result.shape));
  if (!earlier || !areAlike(last.shape, result.shape)) return;
  const computed = new Set(dependencies(rootsOf(earlier), () => false));
  const isSource = (value: Value): boolean =>
    areAlike(value.shape, result.shape) && (computed.has(value) || value.operands.length === 0);
  const [kept, other] = dependencies([result], isSource).filter(isSource);
  if (!kept || other || kept.format !== result.format || kept.isMask) return;
  // Anything short of a kernel is computed again sooner than it is copied out.
  const isCostly = dependencies([kept], () => false).some(({ source }) => source.kind === "kernel");
  if (!isCostly || (kept.source.kind === "kernel" && kept.source.results.length > 1)) return;
  earlier.writes.push({ value: kept, to: { among: "outputs", index: 0 } });
  last.reloaded = kept;
}
