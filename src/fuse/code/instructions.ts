/** The vector instructions that formulas are made of. Generated loops and ready-made ones both come from here. */
import { F32, F64, I32, U32, type Format } from "../../engine/formats.ts";

/** The count of operands, and the opcodes for f32 and f64 lanes. */
const ARITHMETIC = {
  add: [2, 0xe4, 0xf0],
  sub: [2, 0xe5, 0xf1],
  mul: [2, 0xe6, 0xf2],
  div: [2, 0xe7, 0xf3],
  min: [2, 0xe8, 0xf4],
  max: [2, 0xe9, 0xf5],
  pmin: [2, 0xea, 0xf6],
  pmax: [2, 0xeb, 0xf7],
  abs: [1, 0xe0, 0xec],
  neg: [1, 0xe1, 0xed],
  sqrt: [1, 0xe3, 0xef],
  ceil: [1, 0x67, 0x74],
  floor: [1, 0x68, 0x75],
  trunc: [1, 0x69, 0x7a],
  nearest: [1, 0x6a, 0x94],
  eq: [2, 0x41, 0x47],
  ne: [2, 0x42, 0x48],
  lt: [2, 0x43, 0x49],
  le: [2, 0x45, 0x4b],
  not: [1, 0x4d, 0x4d],
  and: [2, 0x4e, 0x4e],
  or: [2, 0x50, 0x50],
  select: [3, 0x52, 0x52],
};

/** For each form, the format that it takes, the one that it gives, and its opcode. Those to integers saturate. */
const CONVERSIONS = {
  promote: [[F32, F64, 0x5f]],
  demote: [[F64, F32, 0x5e]],
  toSigned: [
    [F32, I32, 0xf8],
    [F64, I32, 0xfc],
  ],
  toUnsigned: [
    [F32, U32, 0xf9],
    [F64, U32, 0xfd],
  ],
  fromSigned: [
    [I32, F32, 0xfa],
    [I32, F64, 0xfe],
  ],
  fromUnsigned: [
    [U32, F32, 0xfb],
    [U32, F64, 0xff],
  ],
} satisfies Record<string, [Format, Format, number][]>;

export type Instruction = keyof typeof ARITHMETIC | keyof typeof CONVERSIONS;

export interface Form {
  readonly instruction: Instruction;
  readonly arity: number;
  readonly from: Format;
  readonly to: Format;
  readonly opcode: number;
}

/** Signed and unsigned integers of one size are the same bits. */
export const nameOf = (instruction: Instruction, from: Format, to: Format): string =>
  `${instruction} ${from.bytes} ${to.bytes}`;

export const FORMS: ReadonlyMap<string, Form> = new Map(
  [
    ...Object.entries(ARITHMETIC).flatMap(([instruction, [arity, ...opcodes]]) =>
      [F32, F64].map((format, k) => ({ instruction, arity, from: format, to: format, opcode: opcodes[k] })),
    ),
    ...Object.entries(CONVERSIONS).flatMap(([instruction, forms]) =>
      forms.map(([from, to, opcode]) => ({ instruction, arity: 1, from, to, opcode })),
    ),
  ].map((form) => [nameOf(form.instruction as Instruction, form.from, form.to), form as Form]),
);
