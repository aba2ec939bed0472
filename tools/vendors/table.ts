/** Every vendor name that is an alias. The build writes their code, types and doc comments from this. */
import { DIGITS, THIRD_EXTREME } from "../../src/functions/refusals.ts";
import { VENDORS } from "../facts/vendors.ts";
import { words, type Alias, type Source } from "./alias.ts";
import { directed, flushing, TYPES } from "./directed.ts";
import { intrinsics } from "./intrinsics.ts";

const root = (name: string): Source => ({ file: "index", name });
const fast = (name: string): Source => ({ file: "fast", name });

/** Written by hand in src/vendors/cuda/own.ts: in every spelling, and in the overloaded one alone. */
const CUDA_OWN = words("nan norm rnorm");
const CUDA_AMENDED = words("jn yn");

/** Written by hand in src/vendors/opencl/own.ts. */
const OPENCL_OWN = words("fmax fmin ilogb lgamma_r maxmag minmag nan");

const cudaMath = [...VENDORS].flatMap(([ours, { cuda }]): Alias[] => {
  if (!cuda || CUDA_OWN.includes(ours)) return [];
  const of = CUDA_AMENDED.includes(ours) ? { file: "vendors/cuda/own", name: ours } : root(ours);
  const overloaded: Alias = { name: cuda.f64, of, adapter: cuda.f64 === ours ? undefined : "renamed" };
  return [
    ...(CUDA_AMENDED.includes(ours) ? [] : [overloaded]),
    { name: cuda.f32, of, adapter: "inSingle" },
    { name: `__nv_${cuda.f64}`, of, adapter: "inDouble" },
    { name: `__nv_${cuda.f32}`, of, adapter: "inSingle" },
  ];
});

const kernel = (
  name: string,
  family: string,
  of: string,
  doc: string,
  refuses?: Alias["refuses"],
): Alias => ({
  name,
  of: { family, kernel: of },
  doc,
  refuses,
});

/** The same under libdevice's name, which has `__nv_` and maybe a word in place of `__`. */
const inLibdevice = (alias: Alias, word = ""): Alias => ({
  ...alias,
  name: alias.name.replace("__", `__nv_${word}`),
});

const cudaFast: Alias[] = [
  ...words("exp exp10 log log2 log10 cos tanh").map((name): Alias => ({
    name: `__${name}f`,
    of: fast(name),
    adapter: "renamed",
  })),
  { name: "__powf", of: fast("powr"), adapter: "renamed", doc: "2^(y·log2 x), so a negative x gives NaN." },
];

/** Written by hand in src/vendors/cuda/fast.ts. */
const cudaFastAmended = words("__fdividef __sincosf __sinf __tanf").map((name): Alias => ({
  name,
  of: { file: "vendors/cuda/fast", name },
  adapter: "renamed",
}));

const cudaRounded: Alias[] = [
  ...directed("cuda"),
  kernel("__saturatef", "directed", "saturate_f", "x clamped to [0, 1]. NaN and -0 give +0."),
  kernel("__frsqrt_rn", "directed", "rsqrt_rn_f", "1/√x in f32, correctly rounded."),
  kernel("__half2float", "half", "fromHalf", "The value of a half, exactly."),
];

const cuda: Alias[] = [
  ...cudaMath,
  ...intrinsics,
  ...cudaFast,
  ...[...cudaFast, ...cudaFastAmended].map((alias) => inLibdevice(alias, "fast_")),
  ...cudaRounded,
  // Libdevice rounds to a half only to nearest.
  ...cudaRounded.filter(({ name }) => !/half_r[zdu]$/.test(name)).map((alias) => inLibdevice(alias)),
  kernel(
    "__nv_rcp64h",
    "vendor",
    "rcp64h",
    "A rough 1/x: the low words of x and of the result count as zero, and subnormals are flushed.",
  ),
  ...words("ceil cos exp exp2 exp10 floor log log2 log10 rint rsqrt sin sqrt tanh trunc").map(
    (name): Alias => ({ name: `h${name}`, of: root(name), adapter: "onHalfBits" }),
  ),
  {
    name: "hrcp",
    of: { family: "vendor", kernel: "reciprocal" },
    adapter: "onHalfBits",
    doc: "1/x of a half, correctly rounded.",
  },
  kernel(
    "__float2half",
    "conversion",
    "f2h_rn",
    "f32 to the bits of a half, rounded to nearest, ties to even.",
  ),
  kernel(
    "__double2half",
    "conversion",
    "d2h_rn",
    "f64 to the bits of a half, rounded once to nearest, ties to even.",
  ),
];

const NVVM_EXACT: [stem: string, what: string, refuses?: Alias["refuses"]][] = [
  ["ceil", "The least integer that is not below x", DIGITS],
  ["floor", "The greatest integer that is not above x", DIGITS],
  ["trunc", "The integer part of x", DIGITS],
  ["round", "The nearest integer, with ties to even unlike C's `round`", DIGITS],
  ["saturate", "x clamped to [0, 1], with +0 for NaN and -0"],
  ["fabs", "The absolute value"],
];

const nvvmExtremes = Object.entries({ fmin: "smaller", fmax: "larger" }).flatMap(([stem, which]) =>
  words(
    "d f ftz_f nan_f ftz_nan_f xorsign_abs_f ftz_xorsign_abs_f nan_xorsign_abs_f ftz_nan_xorsign_abs_f",
  ).map((suffix) => {
    const what = suffix.includes("xorsign") ? "size with the sign of x·y" : "operand, with -0 below +0";
    const nan = suffix.includes("nan") ? "Any NaN gives NaN" : "A lone NaN is ignored";
    const doc = `The ${which} ${what}, in ${suffix === "d" ? "f64" : "f32"}. ${nan}.${flushing(suffix)}`;
    return kernel(`${stem}_${suffix}`, "directed", `${stem}_${suffix}`, doc, THIRD_EXTREME);
  }),
);

const nvvm: Alias[] = [
  ...directed("nvvm"),
  ...NVVM_EXACT.flatMap(([stem, what, refuses]) =>
    Object.entries(TYPES).map(([suffix, type]) =>
      kernel(
        `${stem}_${suffix}`,
        "directed",
        `${stem}_${suffix}`,
        `${what}, in ${type}.${flushing(suffix)}`,
        refuses,
      ),
    ),
  ),
  ...nvvmExtremes,
  { name: "fabs", of: root("fabs") },
  kernel("fabs_ftz", "directed", "fabs_ftz_f", "The same as `fabs_ftz_f`."),
  kernel("sqrt_f", "directed", "sqrt_rn_f", "The same as `sqrt_rn_f`."),
];

/** OpenCL's `half_` forms of these must hold on a wider domain than the fast tier is quick on. */
const HALF_FROM_ROOT = words("cos powr sin tan");

const opencl: Alias[] = [
  ...[...VENDORS].flatMap(([name, row]) =>
    row.opencl && !OPENCL_OWN.includes(name) ? [{ name, of: root(name) }] : [],
  ),
  ...words("cos divide exp exp2 exp10 log log2 log10 powr recip rsqrt sin sqrt tan").flatMap(
    (name): Alias[] => [
      { name: `native_${name}`, of: fast(name), adapter: "inSingleOrHalf" },
      {
        name: `half_${name}`,
        of: (HALF_FROM_ROOT.includes(name) ? root : fast)(name),
        adapter: "inSingleOrHalf",
      },
    ],
  ),
];

export const ALIASES: Record<string, Alias[]> = { cuda, nvvm, opencl };
