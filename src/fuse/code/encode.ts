/** The few parts of wasm's binary format that formulas need. */
import { MEMORY_PAGES } from "../../engine/layout.ts";

/** Bytes, nested as they were put together. */
export type Code = number | readonly Code[];

/** LEB128. One spare bit at the top lets it serve as a signed number too. */
export function integer(n: number): Code {
  return n < 0x40 ? n : [0x80 | (n & 0x7f), integer(n >>> 7)];
}

export const get = (local: number): Code => [0x20, integer(local)];
export const set = (local: number, value: Code): Code => [value, 0x21, integer(local)];
export const constant = (n: number): Code => [0x41, integer(n)];
export const plus = (a: Code, b: Code): Code => [a, b, 0x6a];
export const times = (a: Code, b: Code): Code => [a, b, 0x6c];
/** To a multiple of a power of two, below 64. Its negative takes one byte. */
export const roundedUp = (a: Code, unit: number): Code => [
  plus(a, constant(unit - 1)),
  0x41,
  0x80 - unit,
  0x71,
];
export const isBelow = (a: Code, b: Code): Code => [a, b, 0x49];
export const call = (index: number, args: Code): Code => [args, 0x10, integer(index)];
export const when = (condition: Code, body: Code): Code => [condition, 0x04, 0x40, body, 0x0b];
export const repeatWhile = (body: Code, condition: Code): Code => [
  0x03,
  0x40,
  body,
  condition,
  0x0d,
  0,
  0x0b,
];
export const vector = (opcode: number): Code => (opcode < 0x80 ? [0xfd, opcode] : [0xfd, opcode, 1]);

const [I32, V128] = [0x7f, 0x7b];

/** It takes 32-bit integers and returns nothing. Its locals are so many integers, and then so many vectors. */
export interface Func {
  readonly parameters: number;
  readonly integers: number;
  readonly vectors: number;
  readonly body: Code;
  readonly name?: string;
}

function flatten(code: Code, bytes: number[] = []): number[] {
  if (typeof code === "number") bytes.push(code);
  else for (const part of code) flatten(part, bytes);
  return bytes;
}

function sized(code: Code): Code {
  const bytes = flatten(code);
  return [integer(bytes.length), bytes];
}

const list = (items: readonly Code[]): Code => [integer(items.length), items];
const text = (ascii: string): Code => list(Array.from(ascii, (letter) => letter.charCodeAt(0)));
const section = (id: number, items: readonly Code[]): Code => [id, sized(list(items))];

/** A module that imports env.memory, and as env[k] a function with `imports[k]` parameters. Those are numbered first. */
export function encodeModule(
  imports: readonly number[],
  functions: readonly Func[],
): Uint8Array<ArrayBuffer> {
  const arities = [...new Set([...imports, ...functions.map(({ parameters }) => parameters)])];
  const typeOf = (arity: number): Code => integer(arities.indexOf(arity));
  const memory = [text("env"), text("memory"), 2, 1, integer(MEMORY_PAGES), integer(MEMORY_PAGES)];
  return new Uint8Array(
    flatten([
      [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(
        1,
        arities.map((arity) => [0x60, list(Array.from({ length: arity }, () => I32)), 0]),
      ),
      section(2, [memory, ...imports.map((arity, k) => [text("env"), text(`${k}`), 0, typeOf(arity)])]),
      section(
        3,
        functions.map(({ parameters }) => typeOf(parameters)),
      ),
      section(
        7,
        functions.flatMap(({ name }, k) => (name ? [[text(name), 0, integer(imports.length + k)]] : [])),
      ),
      section(
        10,
        functions.map(({ integers, vectors, body }) =>
          sized([2, integer(integers), I32, integer(vectors), V128, body, 0x0b]),
        ),
      ),
    ]),
  );
}
