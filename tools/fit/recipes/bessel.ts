import { bessel, phaseLead, type Kind, type LowOrder } from "../../reference/bessel.ts";
import { call, pi, real, withPrecision, type Real } from "../../reference/real.ts";
import { besselCells, FAR, seriesEnd, WAVES_START } from "../bessel-cells.ts";
import { cellTable } from "../cells.ts";
import { constant, polynomial, splitConstant } from "../emit.ts";

const ORDERS = [0, 1] as const;
const twoOverPi = (): Real => real(2).div(pi());

function cells(kind: Kind, order: LowOrder): string[] {
  const shared = {
    doc: `${kind.toUpperCase()}${order}(x), in the cells of tools/fit/bessel-cells.ts.`,
    f: (x: Real): Real => withPrecision(96, () => bessel(kind, order, x)),
    cells: besselCells(kind, order),
    compact: true,
  };
  return [
    cellTable({ ...shared, name: `${kind}${order}Cell`, layout: "split", degree: 18, tolerance: -54 }),
    cellTable({ ...shared, name: `${kind}${order}CellWide`, layout: "plain", degree: 10, tolerance: -26 }),
  ];
}

/** Y(w) = w^order·(ln w·A + B) - order·2/πw, where A and B are smooth in w². */
function nearZero(order: LowOrder): string[] {
  const logFactor = (z: Real): Real => bessel("j", order, z.sqrt()).mul(twoOverPi()).div(z.sqrt().pow(order));
  const rest = (z: Real): Real => {
    const w = z.sqrt();
    const withoutPole = bessel("y", order, w).add(twoOverPi().mul(order).div(w));
    return withoutPole.div(w.pow(order)).sub(w.log().mul(logFactor(z)));
  };
  const shared = {
    interval: [0, seriesEnd(order) * seriesEnd(order)] as [number, number],
    scheme: "horner",
  } as const;
  return [
    constant(
      `Y${order}_WAVES_START`,
      `Where the cells of Y${order} become half turns.`,
      real(WAVES_START[order]),
    ),
    polynomial({
      ...shared,
      name: `y${order}LogFactor`,
      doc: order === 0 ? "(2/π)·(J0(w) - 1)/w² for x = w²." : "(2/π)·J1(w)/w for x = w².",
      f: order === 0 ? (z) => logFactor(z).sub(twoOverPi()).div(z) : logFactor,
      degree: 3 + order,
    }),
    polynomial({
      ...shared,
      name: `y${order}Rest`,
      doc:
        order === 0
          ? "Y0(w) - (2/π)·ln w·J0(w) for x = w²."
          : "(Y1(w) - (2/π)·(ln w·J1(w) - 1/w))/w for x = w².",
      f: rest,
      degree: 4,
    }),
  ];
}

function farOut(order: LowOrder): string[] {
  const polar = (z: Real): { amplitude: Real; lag: Real } => {
    const w = z.sqrt().inverse();
    const [j, y] = [bessel("j", order, w), bessel("y", order, w)];
    const lag = call("atan2", y, j)
      .sub(w)
      .sub(pi().mul(phaseLead("y", order)));
    return { amplitude: call("hypot", j, y).mul(w.sqrt()), lag: call("remainder", lag, pi()) };
  };
  const shared = { interval: [0, 0.000101] as [number, number], degree: 3, scheme: "horner" } as const;
  return [
    polynomial({
      ...shared,
      name: `amplitude${order}`,
      doc: `(sqrt(w·(J${order}² + Y${order}²)) - √(2/π)) / x at w, for x = 1/w², with absolute error in the root.`,
      f: (z) => polar(z).amplitude.sub(twoOverPi().sqrt()).div(z),
      weight: (z) => z,
    }),
    polynomial({
      ...shared,
      name: `phase${order}`,
      doc: `w times the phase of order ${order} at w less its linear part, for x = 1/w², with absolute error in the phase.`,
      f: (z) => polar(z).lag.div(z.sqrt()),
      weight: (z) => z.sqrt(),
    }),
  ];
}

export default function recipe(): string[] {
  return [
    constant("FAR", "Where the cells give way to amplitude and phase.", real(FAR)),
    constant("TWO_OVER_PI", "2/π", twoOverPi()),
    splitConstant("AMPLITUDE", "√(2/π)", twoOverPi().sqrt(), 26),
    ...ORDERS.flatMap((order) => [
      ...nearZero(order),
      ...farOut(order),
      ...cells("j", order),
      ...cells("y", order),
    ]),
  ];
}
