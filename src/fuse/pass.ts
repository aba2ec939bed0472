/** Lays out one pass over the data: the steps that each tile goes through, and the slots that they use. */
import { F32, F64, type Format } from "../engine/formats.ts";
import { DATA_START } from "../engine/layout.ts";
import { Slot, SLOTS_END, TILE_BYTES } from "../engine/memory.ts";
import type { WasmFunction } from "../engine/module.ts";
import { floatPort, Precision, type Port } from "../engine/routine.ts";
import type { Reduction } from "./operations.ts";
import type { Plan } from "./plan.ts";

export interface Load {
  /** Undefined for the array that the pass before left in `out`. */
  readonly input: number | undefined;
  readonly port: Port;
  readonly slot: Slot;
}

export interface Fold {
  readonly node: number;
  readonly reduction: Reduction;
  readonly run: WasmFunction;
  readonly slot: Slot;
  /** The address of its state. */
  readonly state: number;
}

/** Exactly one of the three is set. */
export interface Step {
  readonly load: Load | undefined;
  readonly fold: Fold | undefined;
  readonly loop: WasmFunction | undefined;
  /** The loop's operands and then its result, padded to five. */
  readonly addresses: readonly number[];
}

export interface Pass {
  readonly format: Format;
  readonly tileLength: number;
  /** The numbers that steps read. Each fills its slot before the first tile. */
  readonly numbers: readonly { node: number; format: Format; address: number }[];
  readonly steps: readonly Step[];
  readonly folds: readonly Fold[];
  /** Where the steps leave what goes to `out`. */
  readonly result: Slot | undefined;
}

/** What a pass is to do. */
export interface Work {
  /** Every node that it reads or computes. */
  readonly order: readonly number[];
  readonly isTarget: ReadonlySet<number>;
  /** The node that it reads back from `out`, and the one that it writes there. */
  readonly reloaded: number | undefined;
  readonly written: number | undefined;
}

/** Keeps slots off each other's cache sets, and has room for a fold's state. */
const GAP_BYTES = 64;

/** Gives each node a slot number. A slot is used again once its last reader has run; numbers and folds keep theirs. */
function assignSlots(
  { graph, isArray }: Plan,
  { order, isTarget, reloaded, written }: Work,
  formatOf: (node: number) => Format,
): Map<number, number> {
  const reads = (node: number): readonly number[] =>
    (isArray[node] || isTarget.has(node)) && node !== reloaded ? graph.nodes[node].operands : [];
  const lastReader = new Map(order.flatMap((node) => reads(node).map((operand) => [operand, node])));
  const slotOf = new Map<number, number>();
  const free: number[] = [];
  let count = 0;
  for (const node of order) {
    const spent = [...new Set(reads(node))].filter(
      (operand) => isArray[operand] && operand !== written && lastReader.get(operand) === node,
    );
    const release = (): unknown => free.push(...spent.map((operand) => slotOf.get(operand)!));
    // A kernel may write over an operand, unless its elements are of another size.
    const inPlace = spent.every((operand) => formatOf(operand).bytes === formatOf(node).bytes);
    if (inPlace) release();
    slotOf.set(node, (isArray[node] ? free.pop() : undefined) ?? count++);
    if (!inPlace) release();
  }
  return slotOf;
}

export function layOutPass(plan: Plan, work: Work): Pass {
  const { order, isTarget, reloaded, written } = work;
  const { graph, isArray, shape } = plan;
  const format = shape.isSingle ? F32 : F64;
  const precision = shape.isSingle ? Precision.SINGLE : Precision.DOUBLE;
  const formatOf = (node: number): Format => {
    const { input, routine } = graph.nodes[node];
    const port = input === undefined ? routine?.kernels[precision].results[0] : graph.inputs[input].port;
    return port?.format.kind === "integer" ? port.format : format;
  };

  const slotOf = assignSlots(plan, work, formatOf);
  const slotCount = new Set(slotOf.values()).size;
  // A formula with very many values alive at once gets shorter tiles. The longest has room for one vector of each.
  let tileBytes = TILE_BYTES;
  while (tileBytes > GAP_BYTES && slotCount * (tileBytes + GAP_BYTES) > DATA_START - SLOTS_END)
    tileBytes /= 2;
  const addressOf = (node: number): number =>
    SLOTS_END + slotOf.get(node)! * (tileBytes > GAP_BYTES ? tileBytes + GAP_BYTES : tileBytes);
  const slots: Slot[] = [];
  const slotFor = (node: number): Slot => (slots[slotOf.get(node)!] ??= new Slot(addressOf(node)));

  const steps = order
    .filter((node) => isArray[node] || isTarget.has(node))
    .map((node): Step => {
      const { operands, input, routine, reduction } = graph.nodes[node];
      if (input !== undefined || node === reloaded) {
        const port = {
          ...(input === undefined ? floatPort("out", format) : graph.inputs[input].port),
          format: formatOf(node),
        };
        return {
          load: { input, port, slot: slotFor(node) },
          fold: undefined,
          loop: undefined,
          addresses: [],
        };
      }
      const run = shape.isSingle ? reduction?.single : reduction?.double;
      return {
        load: undefined,
        fold: reduction && { node, reduction, run: run!, slot: slotFor(operands[0]), state: addressOf(node) },
        loop: routine?.kernels[precision].loop,
        addresses: [...operands.map(addressOf), addressOf(node), 0, 0, 0, 0].slice(0, 5),
      };
    });

  return {
    format,
    tileLength: tileBytes / format.bytes,
    numbers: order
      .filter((node) => !isArray[node] && !isTarget.has(node))
      .map((node) => ({ node, format: formatOf(node), address: addressOf(node) })),
    steps,
    folds: steps.flatMap(({ fold }) => fold ?? []),
    result: written === undefined ? undefined : slotFor(written),
  };
}
