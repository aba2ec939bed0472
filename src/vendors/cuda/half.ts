/** CUDA's half functions. A lone half is its bits, so `hexp(h[i]) === hexp(h)[i]`. */
import halfKernels from "../../../build/kernels/half.ts";
import vendorKernels from "../../../build/kernels/vendor.ts";
import type { HalfBits } from "../../engine/arrays.ts";
import { defineFixed, publish, routineOf } from "../../engine/define.ts";
import type { FixedUnary, Floats, HalfOperand } from "../../engine/fixed-types.ts";
import { halfSlot, padded } from "../../engine/memory.ts";
import { fixedRoutine, kernelOf, Precision } from "../../engine/routine.ts";
import * as root from "../../index.ts";

type OfHalf = FixedUnary<HalfBits, HalfOperand>;

/** From bits to bits, through the function's f64 kernel and one rounding. */
function onBits(fn: object, name: string): OfHalf {
  const [unpack, pack] = [kernelOf(halfKernels, "widenHalf"), kernelOf(halfKernels, "toHalf")];
  const { loop, one, tileLength } = routineOf(fn)!.kernels[Precision.HALF];
  const wide = halfSlot.address;
  return publish(
    fixedRoutine(
      {
        operands: unpack.operands,
        results: pack.results,
        tileLength,
        loop(count, bits, result) {
          unpack.loop(padded(count), bits, wide);
          loop(count, wide, wide);
          return pack.loop(count, wide, result);
        },
        one: (bits) => pack.one(one(unpack.one(bits))),
      },
      name,
    ),
  );
}

/** The value of a half, exactly. */
export const __half2float: FixedUnary<Floats, HalfOperand> = /*#__PURE__*/ defineFixed(
  halfKernels,
  "fromHalf",
  { name: "__half2float" },
);

/** 1/x of a half, correctly rounded. */
export const hrcp: OfHalf = /*#__PURE__*/ onBits(
  /*#__PURE__*/ defineFixed(vendorKernels, "reciprocal"),
  "hrcp",
);

/** {@link root.ceil | ceil} of a half, correctly rounded. */
export const hceil: OfHalf = /*#__PURE__*/ onBits(root.ceil, "hceil");

/** {@link root.cos | cos} of a half, correctly rounded. */
export const hcos: OfHalf = /*#__PURE__*/ onBits(root.cos, "hcos");

/** {@link root.exp | exp} of a half, correctly rounded. */
export const hexp: OfHalf = /*#__PURE__*/ onBits(root.exp, "hexp");

/** {@link root.exp2 | exp2} of a half, correctly rounded. */
export const hexp2: OfHalf = /*#__PURE__*/ onBits(root.exp2, "hexp2");

/** {@link root.exp10 | exp10} of a half, correctly rounded. */
export const hexp10: OfHalf = /*#__PURE__*/ onBits(root.exp10, "hexp10");

/** {@link root.floor | floor} of a half, correctly rounded. */
export const hfloor: OfHalf = /*#__PURE__*/ onBits(root.floor, "hfloor");

/** {@link root.log | log} of a half, correctly rounded. */
export const hlog: OfHalf = /*#__PURE__*/ onBits(root.log, "hlog");

/** {@link root.log2 | log2} of a half, correctly rounded. */
export const hlog2: OfHalf = /*#__PURE__*/ onBits(root.log2, "hlog2");

/** {@link root.log10 | log10} of a half, correctly rounded. */
export const hlog10: OfHalf = /*#__PURE__*/ onBits(root.log10, "hlog10");

/** {@link root.rint | rint} of a half, correctly rounded. */
export const hrint: OfHalf = /*#__PURE__*/ onBits(root.rint, "hrint");

/** {@link root.rsqrt | rsqrt} of a half, correctly rounded. */
export const hrsqrt: OfHalf = /*#__PURE__*/ onBits(root.rsqrt, "hrsqrt");

/** {@link root.sin | sin} of a half, correctly rounded. */
export const hsin: OfHalf = /*#__PURE__*/ onBits(root.sin, "hsin");

/** {@link root.sqrt | sqrt} of a half, correctly rounded. */
export const hsqrt: OfHalf = /*#__PURE__*/ onBits(root.sqrt, "hsqrt");

/** {@link root.tanh | tanh} of a half, correctly rounded. */
export const htanh: OfHalf = /*#__PURE__*/ onBits(root.tanh, "htanh");

/** {@link root.trunc | trunc} of a half, correctly rounded. */
export const htrunc: OfHalf = /*#__PURE__*/ onBits(root.trunc, "htrunc");
