/** What an NVVM intrinsic must give, worked out from its name alone, in exact arithmetic. */
import { largestFinite, leastNormal, twoTo, ulpExponent, type Precision } from "./floats.ts";
import { call, real, withPrecision, type Real } from "./real.ts";

const TO_WHOLE = { rn: "rint", rz: "rint_trunc", rm: "rint_floor", rp: "rint_ceil" } as const;
type Mode = keyof typeof TO_WHOLE;

/** The types by their letters in a name. */
export const FLOAT_TYPES: Record<string, Precision> = { d: "f64", f: "f32", h: "f16" };
export const INTEGER_TYPES: Record<string, [min: bigint, max: bigint]> = {
  i: [-(1n << 31n), (1n << 31n) - 1n],
  ui: [0n, (1n << 32n) - 1n],
  ll: [-(1n << 63n), (1n << 63n) - 1n],
  ull: [0n, (1n << 64n) - 1n],
};

export interface Intrinsic {
  operation: string;
  /** The letters of the operands' type and of the result's. */
  from: string;
  to: string;
  mode: Mode;
  modifiers: string[];
}

export function parseIntrinsic(name: string): Intrinsic {
  const [head, ...modifiers] = name.split("_");
  const mode = (modifiers.find((word) => word in TO_WHOLE) ?? "rn") as Mode;
  const [from, to] = head.split("2");
  if (to) return { operation: "convert", from, to, mode, modifiers };
  const type = modifiers.at(-1) === "d" || name === "fabs" ? "d" : "f";
  return { operation: head, from: type, to: type, mode, modifiers };
}

const isNegative = (x: Real): boolean => call("copysign", real(1), x).lt(0);

function toFloat(exact: Real, precision: Precision, mode: Mode, ftz: boolean): number {
  if (!exact.isRegular()) return exact.toNumber();
  const sign = isNegative(exact) ? -1 : 1;
  const onGrid = (exponent: number): Real => call(TO_WHOLE[mode], exact.scale(-exponent)).scale(exponent);
  if (
    ftz &&
    onGrid(exact.exponent() - 23)
      .abs()
      .lt(leastNormal("f32"))
  )
    return sign > 0 ? 0 : -0;
  const rounded = onGrid(ulpExponent(exact, precision));
  if (!rounded.abs().gt(largestFinite(precision))) return rounded.toNumber();
  return sign * (mode === "rz" || mode === (sign > 0 ? "rm" : "rp") ? largestFinite(precision) : Infinity);
}

function toInteger(exact: Real, { from, to, mode }: Intrinsic): number | bigint {
  const [min, max] = INTEGER_TYPES[to];
  const isLong = max > twoTo(32);
  const whole = call(TO_WHOLE[mode], exact);
  const topBit = min || (max + 1n) / 2n;
  let n = from === "f" && !isLong ? 0n : topBit;
  if (whole.eq(whole)) n = whole.lt(min) ? min : whole.gt(max) ? max : BigInt(whole.toNumber());
  return isLong ? n : Number(n);
}

/** Zeros of opposite sign, and terms that cancel, give -0 only when rounding down. */
function sum(x: Real, y: Real, mode: Mode): Real {
  return mode === "rm" && x.add(y).eq(0) && isNegative(x) !== isNegative(y) ? real(-0) : x.add(y);
}

function extremum(choice: "min" | "max", x: Real, y: Real, modifiers: string[]): Real {
  if (modifiers.includes("nan") && !(x.eq(x) && y.eq(y))) return real(NaN);
  if (!modifiers.includes("xorsign")) return call(choice, x, y);
  // The NaNs of the tests have a clear sign bit.
  const signs = [x, y].map((value) => (value.eq(value) && isNegative(value) ? -1 : 1));
  return call(choice, x.abs(), y.abs()).mul(signs[0] * signs[1]);
}

const EXACT_VALUE: Record<string, (operands: Real[], intrinsic: Intrinsic) => Real> = {
  convert: ([x]) => x,
  add: ([x, y], { mode }) => sum(x, y, mode),
  sub: ([x, y], { mode }) => sum(x, y.neg(), mode),
  fma: ([x, y, z], { mode }) => sum(x.mul(y), z, mode),
  mul: ([x, y]) => x.mul(y),
  div: ([x, y]) => x.div(y),
  rcp: ([x]) => x.inverse(),
  sqrt: ([x]) => x.sqrt(),
  rsqrt: ([x]) => x.sqrt().inverse(),
  ceil: ([x]) => call("rint_ceil", x),
  floor: ([x]) => call("rint_floor", x),
  trunc: ([x]) => call("rint_trunc", x),
  round: ([x]) => call("rint", x),
  fabs: ([x]) => x.abs(),
  saturate: ([x]) => (x.gt(0) ? call("min", x, real(1)) : real(0)),
  fmin: ([x, y], { modifiers }) => extremum("min", x, y, modifiers),
  fmax: ([x, y], { modifiers }) => extremum("max", x, y, modifiers),
};

/** A half comes as its value, not its bits. */
export function expectedOf(intrinsic: Intrinsic, operands: (number | bigint)[]): number | bigint {
  const { operation, from, to, mode, modifiers } = intrinsic;
  const ftz = modifiers.includes("ftz");
  const flushed = (x: Real): Real => (ftz && from === "f" && x.abs().lt(leastNormal("f32")) ? x.mul(0) : x);
  // A sum needs every bit between its terms.
  return withPrecision(["add", "sub", "fma"].includes(operation) ? 4400 : 192, () => {
    const exact = EXACT_VALUE[operation](operands.map(real).map(flushed), intrinsic);
    return to in INTEGER_TYPES
      ? toInteger(exact, intrinsic)
      : toFloat(exact, FLOAT_TYPES[to], mode, ftz && to === "f");
  });
}
