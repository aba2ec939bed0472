import { real, scoped, type Real } from "./real.ts";

/**
 * Where lgamma takes the value `level`, near its zero number `index` on the negative axis. There are two zeros
 * between each pair of integers from -2 down: -2.457 and -2.748, -3.144 and -3.955, and so on.
 */
export function lgammaCrossing(index: number, level = 0): Real {
  return scoped(() => {
    const whole = -2 - (index >> 1);
    let [pole, valley] = [real(whole - (index & 1)), real(whole - 0.6)];
    for (let step = 0; step < 130; step++) {
      const middle = pole.add(valley).scale(-1);
      if (middle.lgamma().gt(level)) pole = middle;
      else valley = middle;
    }
    return valley;
  });
}
