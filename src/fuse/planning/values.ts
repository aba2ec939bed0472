/**
 * Values: the steps of a formula once shapes and precision are known, each with its format and its place in time.
 *
 * A pass goes over one shape of data, tile by tile. A value's level is the number of rounds of passes that must end
 * before it can be computed. A fold along rows that lie whole in a tile needs no round of its own, but ties all that
 * follows from it to a pass over those rows: its home. A value that is wanted elsewhere is stored on the way.
 */
import { F32, F64, type Format } from "../../engine/formats.ts";
import type { WasmFunction } from "../../engine/module.ts";
import type { Instruction } from "../code/instructions.ts";
import type { Axis } from "../language/scope.ts";
import type { Fold } from "./folds.ts";
import { areAlike, LONG, ONE, SCALAR, type Shape } from "./shapes.ts";

/** Each pass computes its operands afresh. Values are stored across every so many levels, which bounds that waste. */
const LEVELS_PER_EPOCH = 8;

export type Source =
  | { readonly kind: "literal"; readonly number: number }
  | { readonly kind: "number"; readonly input: number }
  | { readonly kind: "size"; readonly of: Shape }
  | { readonly kind: "array"; readonly input: number }
  | { readonly kind: "stored"; readonly value: Value }
  | { readonly kind: "instruction"; readonly instruction: Instruction }
  | { readonly kind: "kernel"; readonly loop: WasmFunction; readonly results: readonly Format[] }
  | { readonly kind: "fold"; readonly fold: Fold; readonly axis: Axis }
  /** The second result of a kernel or a fold. */
  | { readonly kind: "second" };

export interface Value {
  /** Greater than its operands'. */
  readonly id: number;
  readonly source: Source;
  readonly operands: readonly Value[];
  readonly format: Format;
  readonly shape: Shape;
  readonly level: number;
  readonly home: Shape | undefined;
  /** Whether its lanes are all ones or all zeros, rather than numbers. */
  readonly isMask: boolean;
}

const COMPARISONS: readonly Instruction[] = ["eq", "ne", "lt", "le"];

/** Whether a fold runs within one tile. */
export function isWithinTile({ rows, columns }: Shape, axis: Axis): boolean {
  return !(columns & LONG) && (axis === 1 || (axis === undefined && rows === ONE));
}

const joined = (a: Shape, b: Shape): Shape => ({ rows: a.rows || b.rows, columns: a.columns || b.columns });
const shapeOf = (operands: readonly Value[]): Shape =>
  operands.reduce((shape, each) => joined(shape, each.shape), SCALAR);

/** Whether a pass over `home` can compute a value of this shape: one for each element, or for each row. */
const canHost = (home: Shape, { rows, columns }: Shape): boolean =>
  rows === home.rows && (columns === ONE || columns === home.columns);

const epochOf = (level: number): number => Math.floor(level / LEVELS_PER_EPOCH);

/** Makes values, and each distinct one once. */
export class Values {
  private readonly known = new Map<string, Value>();
  private readonly loops = new Map<WasmFunction, number>();

  literal(number: number, format: Format): Value {
    const rounded = format === F32 ? Math.fround(number) : number;
    return this.make(
      Object.is(rounded, -0) ? "-0" : `${rounded}`,
      { kind: "literal", number: rounded },
      [],
      format,
      SCALAR,
    );
  }

  /** A variable that is a number. */
  number(input: number, format: Format): Value {
    return this.make(`number ${input}`, { kind: "number", input }, [], format, SCALAR);
  }

  size(of: Shape): Value {
    return this.make(`size ${of.rows} ${of.columns}`, { kind: "size", of }, [], F64, SCALAR);
  }

  array(input: number, format: Format, shape: Shape): Value {
    return this.make(`array ${input}`, { kind: "array", input }, [], format, shape);
  }

  /** By default it has the format of its first operand, and the shape that its operands broadcast to. */
  apply(
    instruction: Instruction,
    operands: Value[],
    format = operands[0].format,
    shape = shapeOf(operands),
  ): Value {
    return this.make(instruction, { kind: "instruction", instruction }, operands, format, shape);
  }

  call(loop: WasmFunction, operands: Value[], results: readonly Format[], shape = shapeOf(operands)): Value {
    if (!this.loops.has(loop)) this.loops.set(loop, this.loops.size);
    return this.make(
      `kernel ${this.loops.get(loop)}`,
      { kind: "kernel", loop, results },
      operands,
      results[0],
      shape,
    );
  }

  second(first: Value): Value {
    const format = first.source.kind === "kernel" ? first.source.results[1] : F64;
    return this.make("second", { kind: "second" }, [first], format, first.shape);
  }

  /** One of the two results of a fold of `operands[0]`, about the centre `operands[1]` if it takes one. */
  fold(fold: Fold, axis: Axis, operands: Value[], result = 0): Value {
    const { rows, columns } = operands[0].shape;
    const shape = { rows: axis === 1 ? rows : ONE, columns: axis === 0 ? columns : ONE };
    const first = this.make(`${fold.name} ${axis}`, { kind: "fold", fold, axis }, operands, F64, shape);
    const value = result === 0 ? first : this.second(first);
    return isWithinTile(operands[0].shape, axis) ? value : this.stored(value);
  }

  /** 1 where the mask is set, and 0 elsewhere. */
  oneIf(mask: Value): Value {
    return this.apply("and", [mask, this.literal(1, mask.format)]);
  }

  /** Where x is neither 0 nor NaN. */
  isTrue(x: Value): Value {
    const [mask, one] = x.operands;
    if (
      x.source.kind === "instruction" &&
      x.source.instruction === "and" &&
      mask.isMask &&
      one === this.literal(1, x.format)
    )
      return mask;
    return this.apply("lt", [this.literal(0, x.format), this.apply("abs", [x])]);
  }

  /** The value as later passes read it. A mask is a NaN, whose bits no array promises to keep. */
  private stored(value: Value): Value {
    if (value.isMask) return this.isTrue(this.stored(this.oneIf(value)));
    return this.make(`stored ${value.id}`, { kind: "stored", value }, [], value.format, value.shape);
  }

  private make(label: string, source: Source, given: Value[], format: Format, shape: Shape): Value {
    const key = `${label} ${format.index} ${shape.rows} ${shape.columns} ${given.map(({ id }) => id)}`;
    const known = this.known.get(key);
    if (known) return known;

    const { operands, home } =
      source.kind === "second" ? { operands: given, home: given[0].home } : this.gather(source, given, shape);
    const level =
      source.kind === "stored"
        ? source.value.level + 1
        : Math.max(0, ...operands.map((operand) => operand.level));
    const isMask =
      source.kind === "instruction" &&
      (COMPARISONS.includes(source.instruction) || operands.every((operand) => operand.isMask));
    const value = { id: this.known.size, source, operands, format, shape, level, home, isMask };
    this.known.set(key, value);
    return value;
  }

  /** Picks the home of a new value, and stores the operands that cannot be computed there. */
  private gather(source: Source, given: Value[], shape: Shape): Pick<Value, "operands" | "home"> {
    const home =
      source.kind === "fold"
        ? given[0].shape
        : given.find((each) => each.home && canHost(each.home, shape))?.home;
    const epoch = epochOf(Math.max(0, ...given.map(({ level }) => level)));
    const operands = given.map((operand) => {
      const isAway = operand.home && !(home && areAlike(operand.home, home));
      const isOld = operand.operands.length > 0 && epochOf(operand.level) < epoch;
      return isAway || isOld ? this.stored(operand) : operand;
    });
    return {
      operands,
      home: source.kind === "fold" || operands.some((operand) => operand.home) ? home : undefined,
    };
  }
}
