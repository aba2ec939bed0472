/** What each reduction computes, from folds. All give f64. */
import { F64 } from "../../engine/formats.ts";
import { exp, log1p } from "../../index.ts";
import type { Reduction } from "../language/names.ts";
import type { Axis } from "../language/scope.ts";
import { asFloat } from "./conversions.ts";
import { FOLDS } from "./folds.ts";
import { callRoot, OPERATORS } from "./operators.ts";
import { ONE } from "./shapes.ts";
import type { Value, Values } from "./values.ts";

type Meaning = (values: Values, x: Value, axis: Axis, ddof: number) => Value;

const count = (v: Values, { shape }: Value, axis: Axis): Value =>
  v.size({ rows: axis === 1 ? ONE : shape.rows, columns: axis === 0 ? ONE : shape.columns });

const mean: Meaning = (v, x, axis) => v.apply("div", [v.fold(FOLDS.sum, axis, [x]), count(v, x, axis)]);

/** From the deviations d about the computed mean: Σd² - (Σd)²/n, whose second term takes out that mean's error. */
const variance: Meaning = (v, x, axis, ddof) => {
  const operands = [x, mean(v, x, axis, 0)];
  const [sum, squares] = [0, 1].map((result) => v.fold(FOLDS.deviations, axis, operands, result));
  const n = count(v, x, axis);
  const zero = v.literal(0, F64);
  // Where the squares overflow the second term may too, and must not make them NaN.
  const excess = v.apply("pmin", [
    v.apply("mul", [sum, v.apply("div", [sum, n])]),
    v.literal(Number.MAX_VALUE, F64),
  ]);
  const freedom = ddof === 0 ? n : v.apply("pmax", [v.apply("sub", [n, v.literal(ddof, F64)]), zero]);
  return v.apply("div", [v.apply("pmax", [v.apply("sub", [squares, excess]), zero]), freedom]);
};

/**
 * top + log1p(Σ e^(x - top)), over all but one of the greatest elements. Those are counted apart, which keeps the
 * digits of a small sum, and keeps an infinite top from meeting itself.
 */
const logsumexp: Meaning = (v, x, axis) => {
  const top = v.fold(FOLDS.max, axis, [x]);
  const wide = asFloat(v, x, F64);
  const isTop = OPERATORS["=="](v, wide, top);
  const term = v.apply("select", [
    v.literal(0, F64),
    callRoot(v, exp, v.apply("sub", [wide, top])),
    v.isTrue(isTop),
  ]);
  const ties = v.apply("sub", [v.fold(FOLDS.sum, axis, [isTop]), v.literal(1, F64)]);
  return v.apply("add", [top, callRoot(v, log1p, v.apply("add", [v.fold(FOLDS.sum, axis, [term]), ties]))]);
};

export const REDUCERS: Record<Reduction, Meaning> = {
  sum: (v, x, axis) => v.fold(FOLDS.sum, axis, [x]),
  min: (v, x, axis) => v.fold(FOLDS.min, axis, [x]),
  max: (v, x, axis) => v.fold(FOLDS.max, axis, [x]),
  argmin: (v, x, axis) => v.fold(FOLDS.argmin, axis, [x], 1),
  argmax: (v, x, axis) => v.fold(FOLDS.argmax, axis, [x], 1),
  size: count,
  mean,
  var: variance,
  std: (v, x, axis, ddof) => v.apply("sqrt", [variance(v, x, axis, ddof)]),
  logsumexp,
};
