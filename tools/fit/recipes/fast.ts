import { call, pi, real, type Real } from "../../reference/real.ts";
import { constant, polynomial, splitConstant, type Polynomial } from "../emit.ts";

const fit = (spec: Polynomial): string => polynomial({ ...spec, lane: "f32", scheme: "horner" });

function exponential(name: "exp" | "exp2" | "exp10", base: string, reach: number, degree: number): string {
  return fit({
    name: `${name}Slope`,
    doc: `(${base}^r - 1) / r, with the error relative to ${base}^r.`,
    f: (r) => call(name, r).sub(1).div(r),
    weight: (r) => r.div(call(name, r)),
    interval: [-reach, reach],
    degree,
  });
}

function logarithm(name: "log" | "log2" | "log10"): string {
  return fit({
    name: `${name}Slope`,
    doc: `${name}(1 + f) / f, with relative error.`,
    f: (f) => call(name, f.add(1)).div(f),
    interval: [-0.2929, 0.4143],
    degree: 8,
  });
}

/** Three pieces of 12 bits and the rest. Each is rounded down: all are then positive, which keeps a -0. */
function piecesOfPi(): string[] {
  let rest = pi();
  return [1, 2, 3, 4].map((n) => {
    if (n === 4) return constant("PI_4", "The rest of π.", rest, "f32");
    const unit = rest.exponent() - 11;
    const piece = call("rint_floor", rest.scale(-unit)).scale(unit);
    rest = rest.sub(piece);
    return constant(`PI_${n}`, `Piece ${n} of π, of 12 bits.`, piece, "f32");
  });
}

/** 1 - erf² r, for z = r². */
const erfShortfall = (z: Real): Real => real(1).sub(call("erf", z.sqrt()).sqr());

export default function recipe(): string[] {
  return [
    splitConstant("LOG10_2", "log10 2", call("log10", real(2)), 16, "f32"),
    exponential("exp", "e", 0.3467, 5),
    exponential("exp2", "2", 0.5, 4),
    exponential("exp10", "10", 0.1506, 5),
    fit({
      name: "expm1Excess",
      doc: "(e^r - 1 - r) / r², with the error relative to r.",
      f: (r) => call("expm1", r).sub(r).div(r.sqr()),
      weight: (r) => r,
      interval: [-0.3467, 0.3467],
      degree: 4,
    }),
    logarithm("log"),
    logarithm("log2"),
    logarithm("log10"),
    ...piecesOfPi(),
    fit({
      name: "sineExcess",
      doc: "(sin r - r) / r³ for x = r², with the error relative to sin r.",
      f: (z) => call("sin", z.sqrt()).div(z.sqrt()).sub(1).div(z),
      weight: (z, excess) => z.div(excess.mul(z).add(1)),
      interval: [0, 2.47],
      degree: 3,
    }),
    fit({
      name: "cotangentExcess",
      doc: "(r / tan r - 1) / r² for x = r², with absolute error in r / tan r.",
      f: (z) => z.sqrt().div(call("tan", z.sqrt())).sub(1).div(z),
      weight: (z) => z,
      interval: [0, 0.618],
      degree: 3,
    }),
    fit({
      name: "erfTangentExcess",
      doc: "tan(asin(erf r)) / r - 1 for x = r², with the error relative to erf r.",
      f: (z) => call("erf", z.sqrt()).div(erfShortfall(z).mul(z).sqrt()).sub(1),
      weight: (z, excess) => erfShortfall(z).div(excess.add(1)),
      interval: [0, 14],
      degree: 9,
    }),
  ];
}
