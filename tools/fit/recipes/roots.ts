import { call, real, type Real } from "../../reference/real.ts";
import { polynomial } from "../emit.ts";

const inverseCubeRoot = (x: Real): Real => call("cbrt", x).inverse();

const REFINEMENT = {
  doc: "x^(-1/3), with relative error, over the cubes of the first guess's error.",
  f: inverseCubeRoot,
  interval: [0.99, 1.25] as [number, number],
};

const CORRECTION = {
  doc: "((1 - h)^(-1/3) - 1) / h, with absolute error in the power.",
  f: (h: Real) => inverseCubeRoot(real(1).sub(h)).sub(1).div(h),
  weight: (h: Real) => h,
  degree: 2,
  scheme: "horner" as const,
};

export default function recipe(): string[] {
  return [
    polynomial({ ...REFINEMENT, name: "cubeRefinement", degree: 3 }),
    polynomial({ ...REFINEMENT, name: "cubeRefinementf", degree: 1, lane: "f32" }),
    polynomial({ ...CORRECTION, name: "cubeCorrection", interval: [-0.00001, 0.00006] }),
    polynomial({ ...CORRECTION, name: "cubeCorrectionf", interval: [-0.005, 0.029], lane: "f32" }),
  ];
}
