import { call, pi, real } from "../../reference/real.ts";
import { cellTable, sixteenthCells } from "../cells.ts";
import { polynomial } from "../emit.ts";

export default function recipe(): string[] {
  return [
    polynomial({
      name: "closeExpExcessf",
      doc: "(e^r - 1 - r - r²/2) / r³, with the error relative to 1.",
      f: (r) => call("expm1", r).sub(r).sub(r.sqr().scale(-1)).div(r.pow(3)),
      weight: (r) => r.pow(3),
      interval: [-0.347, 0.347],
      degree: 4,
      lane: "f32",
      scheme: "horner",
    }),
    polynomial({
      name: "farAtanhExcessf",
      doc: "(2·atanh(s) - 2s) / s³ for x = s², with the error relative to 2s.",
      f: (z) => call("atanh", z.sqrt()).div(z.sqrt()).sub(1).scale(1).div(z),
      weight: (z) => z.scale(-1),
      interval: [0, 0.1112],
      degree: 3,
      lane: "f32",
      scheme: "horner",
    }),
    cellTable({
      name: "sincCell",
      doc: "sin(πx) / πx on [0, 1/2]. Cell j is centred on j/16.",
      f: (t) => (t.eq(0) ? real(1) : call("sin", pi().mul(t)).div(pi().mul(t))),
      cells: sixteenthCells(),
      layout: "headed",
      degree: 9,
      tolerance: -56,
    }),
  ];
}
