/** Arithmetic and conversions in each rounding mode, which NVVM and CUDA spell differently. */
import type { Alias } from "./alias.ts";

const MODES = [
  { nvvm: "rn", cuda: "rn", how: "to nearest, ties to even" },
  { nvvm: "rz", cuda: "rz", how: "toward zero" },
  { nvvm: "rm", cuda: "rd", how: "down" },
  { nvvm: "rp", cuda: "ru", how: "up" },
];

type Mode = (typeof MODES)[number];
type Vendor = "nvvm" | "cuda";

/** NVVM's suffixes for a type. */
export const TYPES = { d: "f64", f: "f32", ftz_f: "f32" };

export const flushing = (name: string): string => (name.includes("ftz") ? " Flushes subnormals." : "");

/** The kernel's stem, what it gives, and CUDA's stems in f64 and in f32. NVVM has no subtraction. */
const ARITHMETIC = [
  ["add", "x + y", ["dadd"], ["fadd"]],
  ["sub", "x - y", ["dsub"], ["fsub"]],
  ["mul", "x·y", ["dmul"], ["fmul"]],
  ["div", "x/y", ["ddiv"], ["fdiv"]],
  ["rcp", "1/x", ["drcp"], ["frcp"]],
  ["sqrt", "The square root", ["dsqrt"], ["fsqrt"]],
  ["fma", "x·y + z", ["fma"], ["fmaf", "fmaf_ieee"]],
] as const;

/** The kernel's stem, CUDA's, the two types, and what NaN gives if the result is an integer. */
const CONVERSIONS = [
  ["d2f", "double2float", "f64", "f32"],
  ["f2h", "float2half", "f32", "the bits of a half"],
  ["f2i", "float2int", "f32", "i32", "0"],
  ["f2ui", "float2uint", "f32", "u32", "0"],
  ["f2ll", "float2ll", "f32", "i64", "-2^63"],
  ["f2ull", "float2ull", "f32", "u64", "2^63"],
  ["d2i", "double2int", "f64", "i32", "-2^31"],
  ["d2ui", "double2uint", "f64", "u32", "2^31"],
  ["d2ll", "double2ll", "f64", "i64", "-2^63"],
  ["d2ull", "double2ull", "f64", "u64", "2^63"],
  ["i2f", "int2float", "i32", "f32"],
  ["ui2f", "uint2float", "u32", "f32"],
  ["ll2f", "ll2float", "i64", "f32"],
  ["ull2f", "ull2float", "u64", "f32"],
  ["ll2d", "ll2double", "i64", "f64"],
  ["ull2d", "ull2double", "u64", "f64"],
];

/** A narrower `out` would round to nearest, and so undo the mode. */
function refusals(vendor: Vendor, mode: Mode, type: string): Alias["refuses"] {
  if (mode.nvvm === "rn" || !type.startsWith("f")) return undefined;
  const toSingle = vendor === "nvvm" ? `d2f_${mode.nvvm}` : `__double2float_${mode.cuda}`;
  return { narrowerOut: `narrow it with ${type === "f64" ? toSingle : `__float2half_${mode.cuda}`}` };
}

function arithmetic(vendor: Vendor, mode: Mode): Alias[] {
  return ARITHMETIC.flatMap(([stem, what, inDouble, inSingle]) =>
    Object.entries(TYPES).flatMap(([suffix, type]) => {
      const kernel = `${stem}_${mode.nvvm}_${suffix}`;
      const stems = suffix === "d" ? inDouble : suffix === "f" ? inSingle : [];
      const names =
        vendor === "cuda" ? stems.map((each) => `__${each}_${mode.cuda}`) : stem === "sub" ? [] : [kernel];
      return names.map((name) => ({
        name,
        of: { family: "directed", kernel },
        doc: `${what} in ${type}, rounded once ${mode.how}.${flushing(kernel)}`,
        refuses: refusals(vendor, mode, type),
      }));
    }),
  );
}

function conversions(vendor: Vendor, mode: Mode): Alias[] {
  return CONVERSIONS.flatMap(([stem, cuda, from, to, nan]) => {
    const kernel = `${stem}_${mode.nvvm}`;
    const alias = (name: string, of: string): Alias => ({
      name,
      of: { family: "conversion", kernel: of },
      doc: `${from} to ${to}, rounded ${mode.how}${nan ? `, then clamped. NaN gives ${nan}` : ""}.${flushing(name)}`,
      refuses: refusals(vendor, mode, to),
    });
    if (vendor === "cuda") return [alias(`__${cuda}_${mode.cuda}`, kernel)];
    // An f32 subnormal gives a half of zero anyway.
    if (stem === "f2h")
      return mode.nvvm === "rn" ? [alias(kernel, kernel), alias(`${kernel}_ftz`, kernel)] : [];
    const names = from === "f32" || stem === "d2f" ? [kernel, `${kernel}_ftz`] : [kernel];
    return names.map((name) => alias(name, name));
  });
}

export const directed = (vendor: Vendor): Alias[] =>
  MODES.flatMap((mode) => [...arithmetic(vendor, mode), ...conversions(vendor, mode)]);
