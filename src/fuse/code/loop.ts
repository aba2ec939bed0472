/** Writes the wasm of a loop that takes a tile through a run of instructions. */
import type { Format } from "../../engine/formats.ts";
import { VECTOR_LENGTH } from "../../engine/layout.ts";
import {
  constant,
  encodeModule,
  get,
  integer,
  isBelow,
  plus,
  repeatWhile,
  set,
  times,
  vector,
  type Code,
  type Func,
} from "./encode.ts";
import { FORMS, nameOf, type Instruction } from "./instructions.ts";

/** An input is a whole tile, or is broadcast to one from a number, a row or a column. */
export type Span = "tile" | "number" | "row" | "column";

/** Its values are numbered: first the inputs, and then the operations. */
export interface Loop {
  readonly inputs: readonly { format: Format; span: Span }[];
  readonly operations: readonly { instruction: Instruction; format: Format; operands: readonly number[] }[];
  readonly outputs: readonly number[];
  /** Whether it works on one element alone. */
  readonly isOnce: boolean;
}

/** Whether it takes the tile row by row, rather than as one run of elements. */
export const isByRows = ({ inputs }: Loop): boolean =>
  inputs.some(({ span }) => span === "row" || span === "column");

/** A loop's body is repeated, for up to a group of elements, while it stays within this many operations. */
const UNROLLED_SIZE = 48;

const COUNTERS = 5;

/** By the bytes that they move. */
const LOADS: Record<number, number> = { 16: 0x00, 8: 0x5d };
const SPLATS: Record<number, number> = { 4: 0x09, 8: 0x0a };

const access = (opcode: number, offset: number): Code => [vector(opcode), 0, integer(offset)];
const storeOf = (bytes: number, offset: number): Code =>
  bytes === 16 ? access(0x0b, offset) : [access(0x5b, offset), 0];

/** Beside f64, narrower elements fill the low half of a vector. */
export const lanesOf = (values: readonly { format: Format }[]): number =>
  values.some(({ format }) => format.bytes === 8) ? 2 : 4;

/**
 * The function takes a count, which is whole groups, and if it goes by rows, how many rows have that count. The
 * inputs and then the outputs lie at `addresses`, or without those, at its further parameters.
 */
export function encodeLoop(loop: Loop, addresses?: readonly number[]): Func {
  const { inputs, operations, outputs, isOnce } = loop;
  const values = [...inputs, ...operations];
  const lanes = lanesOf(values);
  const byRows = isByRows(loop);
  const parameters = addresses ? 1 + Number(byRows) : 1 + inputs.length + outputs.length;
  // After the parameters come the index of the row, the byte offsets in the tile and in the row for each size of
  // element, and then the values.
  const rowIndex = parameters;
  const counter = (bytes: number, span: Span = "tile"): number =>
    parameters + (span === "row" ? 3 : 1) + (bytes >> 3);
  const local = (value: number): number => parameters + COUNTERS + value;
  const base = (place: number, offset: Code): Code => (addresses ? offset : plus(get(1 + place), offset));
  const start = (place: number): number => addresses?.[place] ?? 0;

  /** Reads each input of this span into every lane. */
  const splats = (wanted: Span, index: Code): Code =>
    inputs.map(({ format: { bytes }, span }, k) =>
      span === wanted
        ? set(local(k), [base(k, times(index, constant(bytes))), access(SPLATS[bytes], start(k))])
        : [],
    );
  const arithmetic = operations.map(({ instruction, format, operands }, k) => {
    const { opcode } = FORMS.get(nameOf(instruction, values[operands[0]].format, format))!;
    return set(local(inputs.length + k), [operands.map((operand) => get(local(operand))), vector(opcode)]);
  });
  const turn = (copy: number): Code => [
    inputs.map(({ format: { bytes }, span }, k) =>
      span === "number" || span === "column"
        ? []
        : set(local(k), [
            base(k, get(counter(bytes, span))),
            access(LOADS[lanes * bytes], start(k) + copy * lanes * bytes),
          ]),
    ),
    arithmetic,
    outputs.map((value, k) => {
      const { bytes } = values[value].format;
      const place = inputs.length + k;
      return [
        base(place, get(counter(bytes))),
        get(local(value)),
        storeOf(lanes * bytes, start(place) + copy * lanes * bytes),
      ];
    }),
  ];

  let copies = VECTOR_LENGTH / lanes;
  while (copies > 1 && copies * operations.length > UNROLLED_SIZE) copies /= 2;
  const eachCounter = (span: Span, next: (index: number, bytes: number) => Code): Code =>
    [4, 8].map((bytes) => set(counter(bytes, span), next(counter(bytes, span), bytes)));
  const advance = (span: Span): Code =>
    eachCounter(span, (index, bytes) => plus(get(index), constant(copies * lanes * bytes)));
  const size = lanes === 2 ? 8 : 4;
  const run = repeatWhile(
    [Array.from({ length: copies }, (_, copy) => turn(copy)), advance("tile"), byRows ? advance("row") : []],
    isBelow(get(counter(size, byRows ? "row" : "tile")), get(0)),
  );
  const eachRow = repeatWhile(
    [
      splats("column", get(rowIndex)),
      eachCounter("row", () => constant(0)),
      run,
      set(rowIndex, plus(get(rowIndex), constant(1))),
    ],
    isBelow(get(rowIndex), get(1)),
  );
  const toBytes = set(0, times(get(0), constant(size)));
  return {
    parameters,
    integers: COUNTERS,
    vectors: values.length,
    body: [splats("number", constant(0)), isOnce ? turn(0) : [toBytes, byRows ? eachRow : run]],
  };
}

/** A module with a loop for each single instruction. The build embeds it, for hosts that compile nothing later. */
export function encodeReadyMade(): Uint8Array {
  const loops = [...FORMS].map(([name, { instruction, arity, from, to }]) => {
    const inputs = Array.from({ length: arity }, () => ({ format: from, span: "tile" as const }));
    const operations = [{ instruction, format: to, operands: inputs.map((_, k) => k) }];
    return { ...encodeLoop({ inputs, operations, outputs: [arity], isOnce: false }), name };
  });
  return encodeModule([], loops);
}
