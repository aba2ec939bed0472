/** The three floating-point formats, and exact ways to move among their values. */
import { f16round, Float16Array } from "@petamoriken/float16";
import type { Real } from "./real.ts";

export type Precision = "f64" | "f32" | "f16";

export interface FloatFormat {
  /** Significant bits, and the exponents of the least and greatest normal binades. */
  bits: number;
  minExponent: number;
  maxExponent: number;
  Array: Float64ArrayConstructor;
  round: (x: number) => number;
}

const asArray = (Type: unknown): Float64ArrayConstructor => Type as Float64ArrayConstructor;

export const FLOATS: Record<Precision, FloatFormat> = {
  f64: { bits: 53, minExponent: -1022, maxExponent: 1023, Array: Float64Array, round: (x) => x },
  f32: { bits: 24, minExponent: -126, maxExponent: 127, Array: asArray(Float32Array), round: Math.fround },
  f16: { bits: 11, minExponent: -14, maxExponent: 15, Array: asArray(Float16Array), round: f16round },
};

const buffer = new ArrayBuffer(8);
const VALUE = { f64: new Float64Array(buffer), f32: new Float32Array(buffer), f16: new Float16Array(buffer) };
const pattern = new BigUint64Array(buffer);

/** The position of a value, rounded to the format, among all of the format's values. Both zeros are at 0. */
export function ordinal(x: number, precision: Precision): bigint {
  pattern[0] = 0n;
  VALUE[precision][0] = Math.abs(x);
  return x < 0 ? -pattern[0] : pattern[0];
}

/** The value at a position. Past the last finite one it is infinite. */
export function fromOrdinal(position: bigint, precision: Precision): number {
  const [size, last] = [position < 0n ? -position : position, ordinal(Infinity, precision)];
  pattern[0] = size < last ? size : last;
  return position < 0n ? -VALUE[precision][0] : VALUE[precision][0];
}

export const stepFrom = (x: number, steps: number | bigint, precision: Precision): number =>
  fromOrdinal(ordinal(x, precision) + BigInt(steps), precision);

/** 2^exponent, exactly, for an exponent from -1074 to 1023. */
export function twoTo(exponent: number): number {
  return fromOrdinal(
    exponent < -1022 ? 1n << BigInt(exponent + 1074) : BigInt(exponent + 1023) << 52n,
    "f64",
  );
}

export const largestFinite = (precision: Precision): number => stepFrom(Infinity, -1, precision);
export const leastNormal = (precision: Precision): number => twoTo(FLOATS[precision].minExponent);
export const leastPositive = (precision: Precision): number => stepFrom(0, 1, precision);

/** log2 of the unit in the last place of a regular value. */
export function ulpExponent(value: Real, precision: Precision): number {
  const { bits, minExponent, maxExponent } = FLOATS[precision];
  return Math.min(Math.max(value.exponent(), minExponent), maxExponent) + 1 - bits;
}

/** The nearest value of the format, in one rounding. */
export function roundTo(value: Real, precision: Precision): number {
  const rounded = value.isRegular() ? value.roundToMultiple(ulpExponent(value, precision)) : value;
  return FLOATS[precision].round(rounded.toNumber());
}
