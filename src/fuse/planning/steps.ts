/**
 * Turns one pass into the steps that each tile goes through.
 *
 * A run of instructions becomes one loop, which keeps its values in registers. Each goes into the latest loop that
 * can have it, so that few values wait in memory. Kernels, folds and broadcasts are calls between the loops.
 */
import kernels from "../../../build/kernels/formula.ts";
import type { Format } from "../../engine/formats.ts";
import type { WasmFunction } from "../../engine/module.ts";
import { isByRows, lanesOf, type Loop, type Span } from "../code/loop.ts";
import { dependencies, rootsOf, type Pass } from "./passes.ts";
import { LONG, ONE, WIDE } from "./shapes.ts";
import type { Value } from "./values.ts";

/** Longer loops would spill their registers anyway, and take longer than in proportion to compile. */
const MAX_LOOP_SIZE = 64;

/** So many broadcasts stay in their slots from tile to tile. Any more are made anew. */
const MAX_STEADY_BROADCASTS = 32;

/** How many elements of a value a tile holds: one, or one for each row, each column, or both. */
export const Rate = { ONE: 0, ROWS: 1, COLUMNS: 2, ALL: 3 } as const;

/** The numbers that change from tile to tile, as steps name them. The padded count for a rate is at PADDED + rate. */
export const Count = { ROWS: 0, COLUMNS: 1, IS_FIRST: 2, PADDED: 3 } as const;

/** Where a value's part of a tile lies. */
export interface Place {
  readonly format: Format;
  readonly rate: number;
  /** Whether it is the same for every tile. */
  readonly isSteady: boolean;
  /** Set when slots are given out. */
  address: number;
}

export type Argument = Place | number | { readonly count: number };

export interface Step {
  /** A kernel, or a loop whose code is to be generated. That takes its counts and then its places. */
  readonly callee: WasmFunction | Loop;
  readonly arguments: readonly Argument[];
  readonly reads: readonly Place[];
  readonly writes: readonly Place[];
}

export interface Schedule {
  /** The values that arrive from outside, as numbers or from arrays. */
  readonly leaves: { value: Value; place: Place }[];
  /** The steps before the first tile, and those of every tile. */
  readonly prologue: Step[];
  readonly steps: Step[];
  readonly placeOf: ReadonlyMap<Value, Place>;
}

/** By rate, how a loop over whole tiles sees an operand. */
const SPANS: readonly Span[] = ["number", "column", "row", "tile"];

const { repeatRow, spreadColumn } = kernels.exports;
const [ROWS, COLUMNS] = [{ count: Count.ROWS }, { count: Count.COLUMNS }];
const paddedCount = (rate: number): Argument => ({ count: Count.PADDED + rate });

class Scheduler implements Schedule {
  readonly leaves: Schedule["leaves"] = [];
  readonly prologue: Step[] = [];
  readonly steps: Step[] = [];
  readonly placeOf = new Map<Value, Place>();
  private readonly pass: Pass;
  private readonly fuses: boolean;
  private readonly secondOf = new Map<Value, Place>();
  private readonly broadcasts = new Map<Place, Place[]>();

  constructor(pass: Pass, fuses: boolean) {
    this.pass = pass;
    this.fuses = fuses;
    const roots = rootsOf(pass);
    const order = dependencies(roots, (value) => this.isLeaf(value));
    const groups = this.group(order.filter((value) => !this.isLeaf(value)));

    // A value needs a place if anything beyond its own loop reads it.
    const isExported = new Set(roots);
    for (const group of groups)
      for (const operand of group.flatMap(({ operands }) => operands))
        if (!group.includes(operand)) isExported.add(operand);

    for (const value of order)
      if (this.isLeaf(value)) this.leaves.push({ value, place: this.newPlace(value) });
    for (const group of groups) {
      if (group[0].source.kind === "instruction") this.addLoop(group, isExported);
      else this.addCall(group[0]);
    }
  }

  private isLeaf(value: Value): boolean {
    return value.operands.length === 0 || value === this.pass.reloaded;
  }

  private rateOf({ shape }: Value): number {
    const hasRows = shape.rows !== ONE && !(this.pass.shape.columns & LONG);
    return (hasRows ? Rate.ROWS : 0) | (shape.columns !== ONE ? Rate.COLUMNS : 0);
  }

  /** Where tiles hold whole rows, even a row that is broadcast is the same for all. */
  private isSteady({ shape, home }: Value): boolean {
    const { rows, columns } = this.pass.shape;
    return !home && shape.rows === ONE && (shape.columns === ONE || (rows !== ONE && !(columns & LONG)));
  }

  /** What the values of one loop have in common, or undefined for one that has a step to itself. */
  private loopKind(value: Value): string | undefined {
    if (!this.fuses || value.source.kind !== "instruction") return undefined;
    const rate = this.rateOf(value);
    return `${rate} ${rate !== Rate.ONE && lanesOf([value, ...value.operands])}`;
  }

  /** The values of each step, in order: first the steady ones. */
  private group(values: Value[]): Value[][] {
    // How many steps must follow a value's own.
    const depthOf = new Map<Value, number>();
    const kindOf = new Map(values.map((value) => [value, this.loopKind(value)]));
    for (const value of values.toReversed()) {
      const kind = kindOf.get(value);
      for (const operand of value.operands) {
        if (this.isSteady(operand) !== this.isSteady(value)) continue;
        const depth = (depthOf.get(value) ?? 0) + Number(kind === undefined || kind !== kindOf.get(operand));
        depthOf.set(operand, Math.max(depthOf.get(operand) ?? 0, depth));
      }
    }
    const rank = (value: Value): number =>
      (depthOf.get(value) ?? 0) + (this.isSteady(value) ? values.length : 0);
    const sorted = values.toSorted((a, b) => rank(b) - rank(a));
    return [
      ...Map.groupBy(sorted, (value) => `${rank(value)} ${kindOf.get(value) ?? value.id}`).values(),
    ].flatMap((group) =>
      Array.from({ length: Math.ceil(group.length / MAX_LOOP_SIZE) }, (_, k) =>
        group.slice(k * MAX_LOOP_SIZE, (k + 1) * MAX_LOOP_SIZE),
      ),
    );
  }

  private newPlace(value: Value): Place {
    const place = {
      format: value.format,
      rate: this.rateOf(value),
      isSteady: this.isSteady(value),
      address: 0,
    };
    this.placeOf.set(value, place);
    return place;
  }

  private add(callee: Step["callee"], args: Argument[], reads: Place[], writes: Place[]): void {
    (writes[0].isSteady ? this.prologue : this.steps).push({ callee, arguments: args, reads, writes });
  }

  /** The operand at a rate, in whole vectors. Of a value at Rate.ONE only the first lane counts, so it is spread too. */
  private broadcast(operand: Value, rate: number, isForSteady: boolean): Place {
    const from = this.placeOf.get(operand)!;
    if (from.rate === rate && rate !== Rate.ONE) return from;
    const known = this.broadcasts.get(from)?.[rate];
    if (known) return known;

    const isKept = this.broadcasts.size < MAX_STEADY_BROADCASTS;
    const to = { format: from.format, rate, isSteady: from.isSteady && (isKept || isForSteady), address: 0 };
    if (isKept) this.broadcasts.set(from, Object.assign(this.broadcasts.get(from) ?? [], { [rate]: to }));
    const size = from.rate === Rate.ONE ? [1, paddedCount(rate)] : [ROWS, COLUMNS];
    this.add(
      from.rate === Rate.COLUMNS ? repeatRow : spreadColumn,
      [from, to, from.format.bytes, ...size],
      [from],
      [to],
    );
    return to;
  }

  private addLoop(group: Value[], isExported: ReadonlySet<Value>): void {
    const rate = this.rateOf(group[0]);
    const inputs = [...new Set(group.flatMap(({ operands }) => operands))].filter(
      (operand) => !group.includes(operand),
    );
    // A ready-made loop takes one place for each operand, even if two are the same.
    const operands = this.fuses ? inputs : group[0].operands;
    const goesByRows = rate === Rate.ALL && this.pass.shape.columns & WIDE;
    const reads = operands.map((operand) =>
      this.fuses && (goesByRows || this.rateOf(operand) === Rate.ONE)
        ? this.placeOf.get(operand)!
        : this.broadcast(operand, rate, this.isSteady(group[0])),
    );
    const all = [...operands, ...group];
    const outputs = group.filter((value) => isExported.has(value));
    const writes = outputs.map((value) => this.newPlace(value));
    const spanOf = (own: number): Span => (own !== Rate.ONE && own === rate ? "tile" : SPANS[own]);
    const loop: Loop = {
      inputs: reads.map(({ format, rate: own }) => ({ format, span: spanOf(own) })),
      operations: group.map((value) => ({
        instruction: (value.source as Value["source"] & { kind: "instruction" }).instruction,
        format: value.format,
        operands: value.operands.map((operand) => all.indexOf(operand)),
      })),
      outputs: outputs.map((value) => all.indexOf(value)),
      isOnce: rate === Rate.ONE,
    };
    const counts = isByRows(loop) ? [COLUMNS, ROWS] : [paddedCount(rate)];
    this.add(loop, [...counts, ...reads, ...writes], reads, writes);
  }

  private addCall(value: Value): void {
    const { source, operands } = value;
    if (source.kind === "second") return void this.placeOf.set(value, this.secondOf.get(operands[0])!);
    const first = this.newPlace(value);
    const second = { ...first, format: (source.kind === "kernel" && source.results[1]) || first.format };
    this.secondOf.set(value, second);
    if (source.kind === "kernel") {
      const reads = operands.map((operand) => this.broadcast(operand, first.rate, first.isSteady));
      const writes = [first, second].slice(0, source.results.length);
      this.add(
        source.loop,
        [first.rate === Rate.ONE ? 1 : paddedCount(first.rate), ...reads, ...writes],
        reads,
        writes,
      );
    } else if (source.kind === "fold") {
      const reads = operands.map((operand) => this.placeOf.get(operand)!);
      const [tile, centres = tile] = reads;
      this.add(
        source.fold.ofRows,
        [tile, tile.format.bytes, source.fold.mode, centres, first, second, ROWS, COLUMNS],
        reads,
        [first, second],
      );
    }
  }
}

/** Unless it `fuses`, each instruction is a loop of its own. */
export const schedule = (pass: Pass, fuses: boolean): Schedule => new Scheduler(pass, fuses);
