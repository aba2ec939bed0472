/** How far a formula in f32 is from the same formula in f64, on the same f32 inputs. */
import { fuse } from "../src/fuse.ts";
import { REFERENCES } from "./catalogue.ts";
import { samplesOf } from "./curve.ts";
import { compile, type View } from "./view.ts";

export interface Rounding {
  /** The error in ULP of an f32, with its sign, wherever there is one to measure. */
  points: [x: number, error: number][];
  worst: number;
  /** The count of samples whose x or true value is not a finite f32. */
  beyond: number;
  /** The count of samples whose true value is a finite f32, but for which f32 gives NaN or an infinity. */
  lost: number;
}

const errorOf = fuse<Float64Array>("(narrow - wide) / exp2(max(logb(wide), -126) - 23)");

export function measureRounding(view: View): Rounding {
  const rounded = Object.entries(view.parameters).map(([name, value]) => [name, Math.fround(value)]);
  const inSingles = { ...view, parameters: Object.fromEntries(rounded) };
  const samples = samplesOf(view);
  const x = Float32Array.from(samples);
  const wide = compile(inSingles, REFERENCES)(Float64Array.from(x));
  const errors = errorOf({ narrow: compile(inSingles)(x), wide });

  const comparable = [...x.keys()].filter((i) => [x[i], Math.fround(wide[i])].every(Number.isFinite));
  const measured = comparable.filter((i) => Number.isFinite(errors[i]));
  return {
    points: measured.map((i) => [samples[i], errors[i]]),
    worst: Math.max(0, ...measured.map((i) => Math.abs(errors[i]))),
    beyond: x.length - comparable.length,
    lost: comparable.length - measured.length,
  };
}
