/** CUDA's integer intrinsics, bit casts and tests of class, under libdevice's names and those of CUDA C. */
import type { Alias } from "./alias.ts";

/** What follows `__nv_`, which is also the kernel's name, and what it gives. */
type Rows = Record<string, string>;

const INTEGER: Rows = {
  abs: "The absolute value of an i32. The least one gives itself",
  llabs: "The absolute value of an i64. The least one gives itself",
  max: "The larger of two i32s",
  min: "The smaller of two i32s",
  umax: "The larger of two u32s",
  umin: "The smaller of two u32s",
  llmax: "The larger of two i64s",
  llmin: "The smaller of two i64s",
  ullmax: "The larger of two u64s",
  ullmin: "The smaller of two u64s",
  brev: "The 32 bits of x in reverse order",
  brevll: "The 64 bits of x in reverse order",
  byte_perm: "Four of the eight bytes y:x, with x the low word. Byte k is that at `(selectors >> 4k) & 7`",
  clz: "The leading zeros among 32 bits",
  clzll: "The leading zeros among 64 bits",
  ffs: "The position of the lowest set bit of 32, counted from 1. Zero gives 0",
  ffsll: "The position of the lowest set bit of 64, counted from 1. Zero gives 0",
  popc: "The set bits among 32",
  popcll: "The set bits among 64",
  hadd: "(x + y) >> 1 of i32s, with no overflow",
  uhadd: "(x + y) >> 1 of u32s, with no overflow",
  rhadd: "(x + y + 1) >> 1 of i32s, with no overflow",
  urhadd: "(x + y + 1) >> 1 of u32s, with no overflow",
  sad: "abs(x - y) + z modulo 2^32, where x and y are i32s",
  usad: "abs(x - y) + z modulo 2^32, of u32s",
  mul24: "The low 32 bits of the product of the low 24 bits, read as signed",
  umul24: "The low 32 bits of the product of the low 24 bits, read as unsigned",
  mulhi: "The high half of the product of two i32s",
  umulhi: "The high half of the product of two u32s",
  mul64hi: "The high half of the product of two i64s",
  umul64hi: "The high half of the product of two u64s",
};

const CASTS: Rows = {
  float_as_int: "The bits of an f32, as an i32",
  float_as_uint: "The bits of an f32, as a u32",
  int_as_float: "The f32 with the bits of an i32",
  uint_as_float: "The f32 with the bits of a u32",
  double_as_longlong: "The bits of an f64, as an i64",
  longlong_as_double: "The f64 with the bits of an i64",
  double2hiint: "The high word of an f64, as an i32",
  double2loint: "The low word of an f64, as an i32",
  hiloint2double: "The f64 with this high word and this low word",
  int2double_rn: "i32 to f64, exactly",
  uint2double_rn: "u32 to f64, exactly",
};

/** CUDA C's `abs`, `max` and `min` are overloads for every type, and its other extremes have no underscores. */
function namesOf(stem: string): string[] {
  if (/^(abs|max|min)$/.test(stem)) return [`__nv_${stem}`];
  return [`__nv_${stem}`, /(abs|max|min)$/.test(stem) ? stem : `__${stem}`];
}

const onBits = (family: string, rows: Rows): Alias[] =>
  Object.entries(rows).flatMap(([kernel, what]) =>
    namesOf(kernel).map((name) => ({ name, of: { family, kernel }, doc: `${what}.`, isOnBits: true })),
  );

/** The overloaded name, and libdevice's for f64 and for f32. */
const CLASSES = [
  ["isfinite", "isfinited", "finitef"],
  ["isinf", "isinfd", "isinff"],
  ["isnan", "isnand", "isnanf"],
  ["signbit", "signbitd", "signbitf"],
];

export const intrinsics: Alias[] = [
  ...onBits("vendor-integer", INTEGER),
  ...onBits("vendor-bits", CASTS),
  ...CLASSES.flatMap(([name, double, single]): Alias[] => [
    { name: `__nv_${double}`, of: { file: "vendors/cuda/classes", name }, adapter: "inDouble" },
    { name: `__nv_${single}`, of: { file: "vendors/cuda/classes", name }, adapter: "inSingle" },
  ]),
];
