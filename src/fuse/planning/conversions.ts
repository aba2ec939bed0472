/** Conversions between the formats of values. */
import kernels from "../../../build/kernels/formula.ts";
import { F32, F64, I32, I64, U32, U8, type Format } from "../../engine/formats.ts";
import { INTEGER_RANGES } from "../../engine/operand.ts";
import { packingOfFormat } from "../../engine/packing.ts";
import type { Port } from "../../engine/routine.ts";
import type { Shape } from "./shapes.ts";
import type { Value, Values } from "./values.ts";

const { fromLong, fromUlong, toLong } = kernels.exports;

/** Any value in f32 or f64. */
export function asFloat(values: Values, x: Value, format: Format): Value {
  const { source } = x;
  if (x.format === format) return x;
  if (source.kind === "literal") return values.literal(source.number, format);
  if (source.kind === "number" && x.format === F64) return values.number(source.input, format);
  if (x.format.kind === "float") return values.apply(format === F64 ? "promote" : "demote", [x], format);
  const packing = packingOfFormat(x.format);
  if (packing) return values.call(format === F64 ? packing.toDouble : packing.toSingle, [x], [format]);
  if (x.format.bytes === 8)
    return asFloat(values, values.call(x.format === I64 ? fromLong : fromUlong, [x], [F64]), format);
  return values.apply(x.format === I32 ? "fromSigned" : "fromUnsigned", [x], format);
}

/** x if it is an integer that the port takes, and otherwise NaN. */
function validated(values: Values, x: Value, { min, max }: Port): Value {
  const constant = (number: number): Value => values.literal(number, x.format);
  const isWhole = values.apply("eq", [values.apply("sub", [x, values.apply("trunc", [x])]), constant(0)]);
  const isWithin = values.apply("and", [
    values.apply("le", [constant(Number(min)), x]),
    values.apply("lt", [x, constant(Number(max) + 1)]),
  ]);
  return values.apply("select", [x, constant(NaN), values.apply("and", [isWhole, isWithin])]);
}

/** The bits of a valid integer. One that is too large to be signed wraps, unless the port takes any size. */
function asInteger(values: Values, x: Value, { format, max }: Port): Value {
  const signBit = format.bytes === 8 ? 0x8000000000000000 : 0x80000000;
  if (max >= signBit && max !== Infinity) {
    const wraps = values.apply("le", [values.literal(signBit, x.format), x]);
    x = values.apply("sub", [x, values.apply("and", [values.literal(2 * signBit, x.format), wraps])]);
  }
  return format.bytes === 8
    ? values.call(toLong, [asFloat(values, x, F64)], [format])
    : values.apply("toSigned", [x], format);
}

/**
 * An operand as a kernel's port takes it. `exact` is the same value before it became a float, if it was an integer.
 * A computed integer adds to `guards` a value that is NaN where it was invalid.
 */
export function asOperand(
  values: Values,
  x: Value,
  exact: Value | undefined,
  port: Port,
  shape: Shape,
  guards: Value[],
): Value {
  const { format } = port;
  if (format.kind === "float") return asFloat(values, x, format);
  const packing = packingOfFormat(format);
  // Bits are too narrow to be broadcast, so the value is.
  if (packing)
    return values.call(x.format === F32 ? packing.fromSingle : packing.fromDouble, [x], [format], shape);
  if (x.format.kind === "integer") return x;
  if (
    exact?.format.kind === "integer" &&
    exact.format.bytes === format.bytes &&
    exact.format.min >= port.min &&
    exact.format.max <= port.max
  )
    return exact;
  guards.push(validated(values, x, port));
  return asInteger(values, guards.at(-1)!, port);
}

/** A result for an array of integers: rounded to nearest even, saturated, and 0 for NaN. */
export function asIntegers(values: Values, x: Value, kind: string): Value {
  const [min, max] = INTEGER_RANGES[kind];
  const whole = values.apply("nearest", [x]);
  if (max > 0xffff) return values.apply(min < 0 ? "toSigned" : "toUnsigned", [whole], min < 0 ? I32 : U32);
  const atLeast = values.apply("pmax", [whole, values.literal(min, x.format)]);
  const integers = values.apply(
    "toSigned",
    [values.apply("pmin", [atLeast, values.literal(max, x.format)])],
    I32,
  );
  return max === 0xff ? values.call(kernels.exports.toBytes, [integers], [U8]) : integers;
}
