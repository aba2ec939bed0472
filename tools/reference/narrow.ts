/** The formats narrower than f32, from their definitions. Every step is exact in f64. */
import { twoTo } from "./floats.ts";

export interface NarrowFormat {
  /** As in `toHalf` and `HalfBits`. */
  stem: string;
  Bare: Uint16ArrayConstructor | Uint8ArrayConstructor;
  signBit: number;
  /** The code of the largest finite value. */
  last: number;
  saturates: boolean;
  /** The size of a code without its sign, as if the exponent had no limit. */
  sizeOf(code: number): number;
  valueOf(code: number): number;
  /** The code nearest to a value that is not NaN, ties to even. */
  codeOf(x: number): number;
  round(x: number): number;
}

function narrowFormat(
  stem: string,
  exponentBits: number,
  fractionBits: number,
  hasInfinity = true,
): NarrowFormat {
  const bias = (1 << (exponentBits - 1)) - 1;
  const signBit = 1 << (exponentBits + fractionBits);
  const one = 1 << fractionBits;
  const last = hasInfinity ? signBit - one - 1 : signBit - 2;
  const saturates = signBit === 0x80;
  const sizes = Float64Array.from({ length: last + 2 }, (_, code) => {
    const exponent = code >> fractionBits;
    return ((code % one) + (exponent > 0 ? one : 0)) * twoTo(Math.max(exponent, 1) - bias - fractionBits);
  });

  function valueOf(code: number): number {
    const low = code % signBit;
    const size = low <= last ? sizes[low] : hasInfinity && low === last + 1 ? Infinity : NaN;
    return code < signBit ? size : -size;
  }

  function codeOf(x: number): number {
    const size = Math.abs(x);
    let [below, above] = [0, saturates ? last : last + 1];
    while (above - below > 1) {
      const middle = (below + above) >> 1;
      if (sizes[middle] <= size) below = middle;
      else above = middle;
    }
    const tie = (sizes[below] + sizes[above]) / 2;
    const code = size < tie || (size === tie && below % 2 === 0) ? below : above;
    return x < 0 || Object.is(x, -0) ? code + signBit : code;
  }

  return {
    stem,
    Bare: saturates ? Uint8Array : Uint16Array,
    signBit,
    last,
    saturates,
    sizeOf: (code) => sizes[code],
    valueOf,
    codeOf,
    round: (x) => (Number.isNaN(x) ? NaN : valueOf(codeOf(x))),
  };
}

export const NARROW_FORMATS: NarrowFormat[] = [
  narrowFormat("Half", 5, 10),
  narrowFormat("Bfloat16", 8, 7),
  narrowFormat("E4m3", 4, 3, false),
  narrowFormat("E5m2", 5, 2),
];

/** Every code of the format, in order. */
export const everyCode = ({ Bare, signBit }: NarrowFormat): Uint16Array | Uint8Array =>
  new Bare(2 * signBit).map((_, code) => code);
