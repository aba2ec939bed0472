/**
 * The loops of `fromE4m3` and `fromE5m2` over a tile, sixteen codes at a time. Every fp8 value is a bfloat16. Shifts
 * give its two bytes as if all codes were normal, and two tables of sixteen bytes mend the few that are not.
 */
import { and, or, xor } from "../lanes";
import { storeWidened } from "../bfloat/tiles";

/** The sign, and all but the last bit of the exponent. */
function upperByte(codes: v128, fractionBits: i32): v128 {
  const bias = 63 >> fractionBits;
  const exponent = and(i16x8.shr_u(codes, fractionBits + 1), i8x16.splat(<i8>bias));
  return i8x16.add(exponent, or(and(codes, i8x16.splat(-128)), i8x16.splat(<i8>((127 - bias) / 2))));
}

function lowerByte(codes: v128, fractionBits: i32): v128 {
  return and(i16x8.shl(codes, 7 - fractionBits), i8x16.splat(<i8>(0xff << (7 - fractionBits))));
}

/**
 * The `specials` last codes are not finite, and the first are subnormal. Adding `specials` makes them one run, from
 * 0 on. `first` and `second` are the bfloat16s of the first sixteen codes in that order.
 */
function widenTile(
  count: usize,
  from: usize,
  to: usize,
  fractionBits: i32,
  specials: i8,
  first: v128,
  second: v128,
): void {
  const size = i8x16.splat(0x7f);
  const run = and(
    i8x16.sub(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(specials)),
    size,
  );
  const low = i16x8.splat(0xff);
  const mendUpper = xor(
    upperByte(run, fractionBits),
    i8x16.narrow_i16x8_u(i16x8.shr_u(first, 8), i16x8.shr_u(second, 8)),
  );
  const mendLower = xor(
    lowerByte(run, fractionBits),
    i8x16.narrow_i16x8_u(and(first, low), and(second, low)),
  );
  for (let i: usize = 0; i < count; i += 16) {
    const codes = v128.load(from + i);
    const place = and(i8x16.add(codes, i8x16.splat(specials)), size);
    const upper = xor(upperByte(codes, fractionBits), i8x16.swizzle(mendUpper, place));
    const lower = xor(lowerByte(codes, fractionBits), i8x16.swizzle(mendLower, place));
    storeWidened(
      to + 4 * i,
      i8x16.shuffle(lower, upper, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
    );
    if (i + 8 >= count) break; // A tile is padded only to eight elements.
    storeWidened(
      to + 4 * i + 32,
      i8x16.shuffle(lower, upper, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
    );
  }
}

export function fromE4m3_tile(count: usize, from: usize, to: usize): void {
  const first = i16x8(0x7fc0, 0, 0x3b00, 0x3b80, 0x3bc0, 0x3c00, 0x3c20, 0x3c40);
  widenTile(
    count,
    from,
    to,
    3,
    1,
    first,
    i16x8(0x3c60, 0x3c80, 0x3c90, 0x3ca0, 0x3cb0, 0x3cc0, 0x3cd0, 0x3ce0),
  );
}

export function fromE5m2_tile(count: usize, from: usize, to: usize): void {
  const first = i16x8(0x7f80, 0x7fc0, 0x7fc0, 0x7fc0, 0, 0x3780, 0x3800, 0x3840);
  widenTile(
    count,
    from,
    to,
    2,
    4,
    first,
    i16x8(0x3880, 0x38a0, 0x38c0, 0x38e0, 0x3900, 0x3920, 0x3940, 0x3960),
  );
}
