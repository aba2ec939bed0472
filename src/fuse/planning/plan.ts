/** A formula made ready for one layout and one precision: its passes, each with its compiled steps. */
import type { Port } from "../../engine/routine.ts";
import { F64, type Format } from "../../engine/formats.ts";
import { compileSteps, readyMadeSteps, type TileFunction } from "../code/link.ts";
import type { Graph } from "../language/graph.ts";
import type { Axis } from "../language/scope.ts";
import type { Fold } from "./folds.ts";
import { groupPasses, rootsOf, type Location, type Pass, type Passes } from "./passes.ts";
import type { NodeShape, Shape } from "./shapes.ts";
import { assignSlots, type Room } from "./slots.ts";
import { specialise, type Settings } from "./specialise.ts";
import { Rate, schedule, type Place, type Schedule } from "./steps.ts";
import type { Source, Value } from "./values.ts";

export interface Transfer {
  readonly location: Location;
  readonly place: Place;
  /** That of the variable, or of the function that gave the result. */
  readonly port?: Port;
}

/** A number that is written before the first tile: a variable, the count of a shape's elements, or a literal. */
export interface Scalar {
  readonly input: number;
  readonly countOf: Shape | undefined;
  readonly literal: number;
  readonly format: Format;
  readonly address: number;
}

/** A fold that spans tiles. Its results go to the temporaries at `index` and the next. */
export interface Tally {
  readonly fold: Fold;
  readonly axis: Axis;
  readonly index: number;
  readonly tile: Place;
  readonly centres: Place;
  /** Where its kernel keeps its two results. */
  readonly state: readonly Place[];
}

export interface PlannedPass extends Room {
  readonly shape: Shape;
  readonly isDownward: boolean;
  readonly numbers: readonly Scalar[];
  readonly loads: readonly Transfer[];
  readonly stores: readonly Transfer[];
  readonly tallies: readonly Tally[];
  /** The temporaries that it is the first to write, and those that it is the last to use. */
  readonly makes: number[];
  readonly spends: number[];
  readonly run: TileFunction;
}

export interface Plan {
  readonly passes: readonly PlannedPass[];
  readonly temporaries: readonly Pick<Value, "shape" | "format">[];
  readonly results: readonly NodeShape[];
  /** The longest row that its tiles can hold whole. */
  readonly rowLimit: number;
  /** The index of the last pass that reads each variable, and of the first that writes each output. */
  readonly lastRead: readonly number[];
  readonly firstWritten: readonly number[];
}

type LaidOut = Omit<PlannedPass, "run"> & Pick<Schedule, "prologue" | "steps">;

function resultPort({ nodes, results }: Graph, index: number): Port | undefined {
  const node = nodes[results[index]];
  return node.kind === "function" ? node.routine.kernels[0].results[node.result] : undefined;
}

function locationOf(value: Value, pass: Pass, { indexOf }: Passes): Location | undefined {
  if (value === pass.reloaded) return { among: "outputs", index: 0 };
  if (value.source.kind === "array") return { among: "inputs", index: value.source.input };
  return indexOf.has(value) ? { among: "temporaries", index: indexOf.get(value)! } : undefined;
}

const scalarOf = (source: Source, { format, address }: Place): Scalar => ({
  input: source.kind === "number" ? source.input : -1,
  countOf: source.kind === "size" ? source.of : undefined,
  literal: source.kind === "literal" ? source.number : NaN,
  format,
  address,
});

function layOut(graph: Graph, grouped: Passes, pass: Pass, fuses: boolean): LaidOut {
  const scheduled = schedule(pass, fuses);
  const { leaves, prologue, steps, placeOf } = scheduled;
  const tallies = pass.tallies.map(({ value, index }): Tally => {
    const { fold, axis } = value.source as Source & { kind: "fold" };
    const [tile, centres = tile] = value.operands.map((operand) => placeOf.get(operand)!);
    const state = [0, 1].map(() => ({
      format: F64,
      rate: axis === 0 ? Rate.COLUMNS : Rate.ONE,
      isSteady: true,
      address: 0,
    }));
    return { fold, axis, index, tile, centres, state };
  });
  const room = assignSlots(scheduled, [
    ...rootsOf(pass).map((value) => placeOf.get(value)!),
    ...tallies.flatMap(({ state }) => state),
    // These then need not be written again for the next call.
    ...leaves.flatMap(({ value, place }) => (value.source.kind === "literal" ? [place] : [])),
  ]);

  const numbers: Scalar[] = [];
  const loads: Transfer[] = [];
  for (const { value, place } of leaves) {
    const location = locationOf(value, pass, grouped);
    if (location)
      loads.push({
        location,
        place,
        port: location.among === "inputs" ? graph.inputs[location.index] : undefined,
      });
    else numbers.push(scalarOf(value.source, place));
  }
  const stores = pass.writes.map(({ value, to }) => ({
    location: to,
    place: placeOf.get(value)!,
    port: to.among === "outputs" ? resultPort(graph, to.index) : undefined,
  }));
  const makes = [...indices(stores, "temporaries"), ...tallies.flatMap(({ index }) => [index, index + 1])];
  const { shape, isDownward } = pass;
  return { shape, isDownward, numbers, loads, stores, tallies, makes, spends: [], prologue, steps, ...room };
}

const indices = (transfers: readonly Transfer[], among: Location["among"]): number[] =>
  transfers.flatMap(({ location }) => (location.among === among ? [location.index] : []));

export function makePlan(graph: Graph, shapes: readonly NodeShape[], settings: Settings): Plan {
  const grouped = groupPasses(specialise(graph, shapes, settings), settings.mayKeep);
  let laidOut = grouped.passes.map((pass) => layOut(graph, grouped, pass, true));
  let runs = compileSteps(laidOut);
  if (!runs) {
    laidOut = grouped.passes.map((pass) => layOut(graph, grouped, pass, false));
    runs = laidOut.map(readyMadeSteps);
  }

  const [lastRead, firstWritten] = [graph.inputs, graph.results].map((list) => list.map(() => -1));
  const lastUsed: number[] = [];
  laidOut.forEach(({ loads, stores, makes }, k) => {
    for (const index of indices(loads, "inputs")) lastRead[index] = k;
    for (const index of indices(stores, "outputs")) if (firstWritten[index] < 0) firstWritten[index] = k;
    for (const index of [...makes, ...indices(loads, "temporaries")]) lastUsed[index] = k;
  });
  lastUsed.forEach((k, index) => laidOut[k].spends.push(index));
  return {
    passes: laidOut.map(({ prologue: _prologue, steps: _steps, ...pass }, k) => ({ ...pass, run: runs[k] })),
    temporaries: grouped.temporaries.map(({ shape, format }) => ({ shape, format })),
    results: graph.results.map((node) => shapes[node]),
    rowLimit: laidOut.reduce((limit, { capacity }) => Math.min(limit, capacity), Infinity),
    lastRead,
    firstWritten,
  };
}
