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

/** Its values are numbered: first the inputs, and then the operations. */
export interface Loop {
  /** A number is read once, into every lane. */
  readonly inputs: readonly { format: Format; isNumber: boolean }[];
  readonly operations: readonly { instruction: Instruction; format: Format; operands: readonly number[] }[];
  readonly outputs: readonly number[];
  /** Whether it works on one element alone. */
  readonly isOnce: boolean;
}

/** A loop's body is repeated, for up to a group of elements, while it stays within this many operations. */
const UNROLLED_SIZE = 48;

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
 * The function takes a count, which is whole groups. The inputs and then the outputs lie at `addresses`, or without
 * those, at its further parameters.
 */
export function encodeLoop(
  { inputs, operations, outputs, isOnce }: Loop,
  addresses?: readonly number[],
): Func {
  const values = [...inputs, ...operations];
  const lanes = lanesOf(values);
  const parameters = addresses ? 1 : 1 + inputs.length + outputs.length;
  // After the parameters come a byte offset for each size of element, and then the values.
  const counter = (bytes: number): number => parameters + (bytes >> 3);
  const local = (value: number): number => parameters + 2 + value;
  const base = (place: number, offset: Code): Code => (addresses ? offset : plus(get(1 + place), offset));
  const start = (place: number): number => addresses?.[place] ?? 0;

  const numbers = inputs.map(({ format, isNumber }, k) =>
    isNumber ? set(local(k), [base(k, constant(0)), access(SPLATS[format.bytes], start(k))]) : [],
  );
  const arithmetic = operations.map(({ instruction, format, operands }, k) => {
    const { opcode } = FORMS.get(nameOf(instruction, values[operands[0]].format, format))!;
    return set(local(inputs.length + k), [operands.map((operand) => get(local(operand))), vector(opcode)]);
  });
  const turn = (copy: number): Code => [
    inputs.map(({ format: { bytes }, isNumber }, k) =>
      isNumber
        ? []
        : set(local(k), [
            base(k, get(counter(bytes))),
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
  const advance = [4, 8].map((bytes) =>
    set(counter(bytes), plus(get(counter(bytes)), constant(copies * lanes * bytes))),
  );
  const size = lanes === 2 ? 8 : 4;
  const toBytes = set(0, times(get(0), constant(size)));
  const loop = repeatWhile(
    [Array.from({ length: copies }, (_, copy) => turn(copy)), advance],
    isBelow(get(counter(size)), get(0)),
  );
  return {
    parameters,
    integers: 2,
    vectors: values.length,
    body: [numbers, isOnce ? turn(0) : [toBytes, loop]],
  };
}

/** A module with a loop for each single instruction. The build embeds it, for hosts that compile nothing later. */
export function encodeReadyMade(): Uint8Array {
  const loops = [...FORMS].map(([name, { instruction, arity, from, to }]) => {
    const inputs = Array.from({ length: arity }, () => ({ format: from, isNumber: false }));
    const operations = [{ instruction, format: to, operands: inputs.map((_, k) => k) }];
    return { ...encodeLoop({ inputs, operations, outputs: [arity], isOnce: false }), name };
  });
  return encodeModule([], loops);
}
